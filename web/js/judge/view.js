// The Judge view: what its buttons do.

/** @import { Page, View } from "../main.js" */
/** @import { Judging, Submission } from "../types.js" */

import * as api from "../api.js";
import { byId, isInField, onClick, undoKey } from "../dom.js";
import { listenForChoice } from "../files.js";
import { fromContest, toContest } from "../grid.js";
import { asked, markSolved } from "../problems.js";
import { words } from "../settings.js";
import { showByHand } from "./by-hand.js";
import { keepVersion } from "./drafts.js";
import { Options } from "./options.js";
import { Replay } from "./replay/view.js";
import { Results } from "./results.js";
import { complain, Running } from "./running.js";
import { SourceForm } from "./source.js";

/** In seconds, for a second try when nothing tells how long is needed. Each further try doubles it. */
const LONGER_BUDGET = 180;

/** @param {Page} page @returns {View & { chooseProblem: (problem: string) => void, openFile: (file: File) => Promise<void> }} */
export function judgeView(page) {
  const running = new Running();
  const replay = new Replay();
  const form = new SourceForm(() => {
    results.draw();
    showByHand(form.languages.withId(form.draft.language)?.unavailable ? form.draft.problem : null);
  });
  const options = new Options(
    () => results.showHints(options.hints),
    () => results.draw(),
  );
  /** @type {Results} */
  const results = new Results(form, options, {
    play: (input) => page.open("play", fromContest(input), results.judged?.judging.report?.directions),
    replay: (playback) => results.judged && replay.open(playback, results.judged.submission),
    takeStep(problem) {
      form.chooseProblem(`${problem}`);
      page.read(`${problem}`);
    },
    keep: (input) => options.addBoard(input),
    showLine: (line) => form.box.goTo(line),
    canRun: (language) => !form.languages.withId(language)?.unavailable,
    judge: () => judge(),
    judgeLonger: (seconds) => judge(seconds ?? longer(results.judged?.submission)),
    judgeAs(problem) {
      form.chooseProblem(`${problem}`);
      judge();
    },
    judgeIn(language) {
      form.chooseLanguage(language);
      judge();
    },
    findFix: () => findFix(results.judged?.submission.budget),
    fixLonger: () => findFix(longer(results.fixed?.submission)),
  });

  /** @param {(submission: Submission) => Promise<Judging>} send @param {number | undefined} budget @param {() => void} again */
  async function run(send, budget, again) {
    try {
      const draft = await form.ready();
      if (running.isBusy) return null;
      const { source, language, problem, mentions } = draft;
      if (source.trim() === "") throw new api.Refusal({ message: words.noSource });
      const unavailable = form.languages.withId(language)?.unavailable;
      if (unavailable) throw new api.Refusal({ message: unavailable });
      const { hints, boards } = options;
      const submission = {
        name: form.fileName(),
        source,
        language,
        ...asked(problem),
        mentions,
        hints,
        boards,
        budget,
      };
      const judging = await running.follow(() => send(submission));
      return judging.state === "done" ? { draft, submission, judging, wordedIn: words } : null;
    } catch (error) {
      const refusal = api.asRefusal(error);
      complain(
        refusal.field === "boards" ? options.blame(refusal) : refusal.message,
        refusal.canRetry ? again : null,
      );
      return null;
    }
  }

  /** @param {number} [budget] */
  async function judge(budget) {
    const send = (/** @type {Submission} */ submission) => {
      results.showReport(null);
      return api.submit(submission);
    };
    const ended = await run(send, budget, () => judge(budget));
    if (!ended?.judging.report) return;
    const { verdict, problem } = ended.judging.report;
    keepVersion(ended.draft, verdict === "incomplete" ? undefined : verdict);
    if (verdict === "accepted") markSolved(ended.draft.problem || `${problem}`);
    results.showReport(ended);
    bringForward("report");
  }

  /** @param {number | undefined} budget */
  async function findFix(budget) {
    const ended = await run(api.fix, budget, () => findFix(budget));
    if (!ended) return;
    results.fixed = ended;
    results.draw();
    bringForward("fix");
  }

  /** @param {File} file */
  function openFile(file) {
    if (/\.toml$/i.test(file.name)) return page.openTask(file);
    return form.open(file).then(
      () => complain(""),
      (error) => complain(api.asRefusal(error).message),
    );
  }

  onClick("submit", () => judge());
  onClick("add-drawn", () => options.addBoard(toContest(page.ownBoard.grid)));
  listenForChoice("choose-file", "source-file", openFile);
  addEventListener("keydown", (event) => {
    if (byId("judge-view", HTMLElement).hidden || replay.isOpen) return;
    const isJudging = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    // After a fix or a drop, the focus is not in the box.
    const way = isInField(event) && !(event.target instanceof HTMLSelectElement) ? null : undoKey(event);
    if (isJudging || way) event.preventDefault();
    if (isJudging) judge();
    if (way) form.box.step(way);
  });
  return {
    chooseProblem: (problem) => form.chooseProblem(problem),
    openFile,
    hide: () => replay.close(),
    show() {
      form.show();
      options.show();
      results.reword();
    },
  };
}

/** @param {Submission | undefined} last */
function longer(last) {
  return last?.budget ? 2 * last.budget : LONGER_BUDGET;
}

/** Someone who has gone on typing is left where they are. @param {string} id */
function bringForward(id) {
  const element = document.getElementById(id);
  if (!element || element.offsetParent === null) return;
  if (!document.activeElement?.closest(".text-box")) element.focus({ preventScroll: true });
  const { top, bottom } = element.getBoundingClientRect();
  if (top < 0 || (bottom > innerHeight && top > innerHeight / 4)) element.scrollIntoView({ block: "start" });
}
