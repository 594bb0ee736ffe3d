// The last report and fix, shown only for as long as they speak of the code in the form.

/** @import { Judging, Submission } from "../types.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Options } from "./options.js" */
/** @import { ReportActions } from "./report.js" */
/** @import { SourceForm } from "./source.js" */

import * as api from "../api.js";
import { byId, setChildren } from "../dom.js";
import { words } from "../settings.js";
import { isOtherProgram } from "./drafts.js";
import { addedLines, fixCard } from "./fix.js";
import { reportCards, suspectLines } from "./report.js";
import { staleCard, verdictCard } from "./verdict.js";

/** @typedef {{ draft: Draft, submission: Submission, judging: Judging, wordedIn: typeof words }} Ended */
/** @typedef {Omit<ReportActions, "moreHints" | "showOthers"> & { judge: () => void, fixLonger: () => void }} Actions */

export class Results {
  /** @type {Ended | null} */
  judged = null;
  /** @type {Ended | null} */
  fixed = null;
  /** Which of the judging's reports is shown: a later one gives more away. */
  #level = 0;
  /** Whether the mistakes after the first are shown in full. */
  #showsAll = false;
  /** What the cards were made from, so that typing does not make them again. @type {unknown[]} */
  #drawn = [];
  #form;
  #options;
  #actions;

  /** @param {SourceForm} form @param {Options} options @param {Actions} actions */
  constructor(form, options, actions) {
    this.#form = form;
    this.#options = options;
    this.#actions = {
      ...actions,
      moreHints: () => this.#showMore(() => this.#showLevel(this.#level + 1)),
      showOthers: () =>
        this.#showMore(() => {
          this.#showsAll = true;
          this.draw();
        }),
    };
  }

  /** @param {Ended | null} judged */
  showReport(judged) {
    [this.judged, this.fixed, this.#showsAll] = [judged, null, false];
    this.#showLevel(0);
  }

  /** A level below the one that was judged at applies from the next judging. @param {string} hints */
  showHints(hints) {
    this.#showLevel(
      Math.max(
        0,
        this.#reports().findIndex((report) => report.hints === hints),
      ),
    );
  }

  /** Asks for them again in the page's language. Those that are forgotten stay as they are. */
  async reword() {
    this.draw();
    for (const ended of [this.judged, this.fixed]) {
      const wordedIn = words;
      if (!ended || ended.wordedIn === wordedIn) continue;
      const judging = await api.judging(ended.judging.id).catch(api.asRefusal);
      if (judging instanceof api.Refusal || wordedIn !== words) continue;
      Object.assign(ended, { judging, wordedIn });
      this.draw();
    }
  }

  draw() {
    const { source, language, problem } = this.#form.draft;
    const asked = this.judged?.submission;
    const isAlike =
      asked !== undefined && asked.language === language && this.judged?.draft.problem === problem;
    const isCurrent = isAlike && asked.source === source && asked.boards === this.#options.boards;
    const report = asked && !isOtherProgram(asked.source, source) ? this.#reports()[this.#level] : undefined;
    const found = isAlike ? this.fixed?.judging.fix : undefined;
    const isApplied = Boolean(found?.rows.length) && found?.text === source;
    const fix = isApplied || this.fixed?.submission.source === source ? found : undefined;

    const from = [report, this.#showsAll, words, fix, isCurrent, isApplied];
    if (from.every((one, index) => one === this.#drawn[index])) return;
    const isSameReport = from.slice(0, 3).every((one, index) => one === this.#drawn[index]);
    this.#drawn = from;

    const head =
      report &&
      (isCurrent ? verdictCard(report, Boolean(fix), this.#actions) : staleCard(this.#actions.judge));
    const fixActions = {
      apply: () => this.#apply(),
      undo: () => this.#undo(),
      searchLonger: this.#actions.fixLonger,
    };
    setChildren(byId("report-head", HTMLElement), head, fix && fixCard(fix, isApplied, fixActions));
    const body = byId("report-body", HTMLElement);
    if (!isSameReport)
      setChildren(body, ...(report ? reportCards(report, this.#showsAll, this.#actions) : []));
    body.classList.toggle("outdated", !isCurrent);
    if (fix && isApplied) this.#form.box.mark(addedLines(fix), fix.text, "mended");
    else
      this.#form.box.mark(report ? suspectLines(report, this.#showsAll) : [], asked?.source ?? "", "suspect");
  }

  #reports() {
    const { report, fuller_reports: fuller = [] } = this.judged?.judging ?? {};
    return report ? [report, ...fuller] : [];
  }

  /** @param {number} level */
  #showLevel(level) {
    const hadFocus = byId("report", HTMLElement).contains(document.activeElement);
    this.#level = level;
    this.draw();
    const report = this.#reports()[level];
    const [line] = report ? suspectLines(report, false) : [];
    if (line && !this.#form.box.view.hasFocus) this.#form.box.reveal(line);
    if (hadFocus) byId("report", HTMLElement).focus({ preventScroll: true });
  }

  /** Brings the first card that is new into sight. @param {() => void} show */
  #showMore(show) {
    const cards = () => [...byId("report-body", HTMLElement).children];
    const before = cards().map((card) => card.textContent);
    show();
    byId("report", HTMLElement).focus({ preventScroll: true });
    cards()
      .find((card) => !before.includes(card.textContent))
      ?.scrollIntoView({ block: "nearest" });
  }

  #apply() {
    const fix = this.fixed?.judging.fix;
    if (!fix) return;
    this.#form.replace({ ...this.#form.draft, source: fix.text }, () => words.fixApplied);
    const [line] = addedLines(fix);
    if (line) this.#form.box.reveal(line);
    document.getElementById("judge-again")?.focus();
  }

  #undo() {
    if (!this.fixed) return;
    this.#form.replace({ ...this.#form.draft, source: this.fixed.submission.source }, () => words.fixUndone);
    document.getElementById("apply-fix")?.focus();
  }
}
