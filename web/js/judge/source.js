// The program to judge: pasted, dropped or chosen, with its language and problem.

/** @import { Edit } from "../text-box.js" */
/** @import { Draft } from "./drafts.js" */

import * as api from "../api.js";
import { byId, onClick } from "../dom.js";
import { readFile } from "../files.js";
import { isAssigned, listProblems } from "../problems.js";
import { words } from "../settings.js";
import { recall, remember } from "../storage.js";
import { CodeBox } from "./code-box.js";
import {
  isOtherProgram,
  isSameProgram,
  keepVersion,
  keptDraftOf,
  loadDraft,
  removesMuch,
  saveDraft,
} from "./drafts.js";
import { Languages } from "./languages.js";
import { drawProblemList } from "./problem-list.js";
import { versionsMenu } from "./versions.js";

const GUESSED_LENGTH = 10_000;

export class SourceForm {
  box = new CodeBox("source", (edit) => this.#edited(edit));
  languages = new Languages();
  draft = loadDraft();
  /** The last reading that was asked for. An earlier one may answer later, and does not count. */
  #reading = Promise.resolve();
  /** What is said beside the Undo button. @type {(() => string) | null} */
  #told = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    const [language, problem] = [
      byId("source-language", HTMLSelectElement),
      byId("problem", HTMLSelectElement),
    ];
    language.addEventListener("change", () => this.chooseLanguage(language.value));
    problem.addEventListener("change", () => this.chooseProblem(problem.value));
    onClick("undo-replace", () => {
      this.box.step("undo");
      this.box.view.focus();
    });
    versionsMenu(
      (id) => this.languages.withId(id)?.label ?? id,
      (draft) => this.replace({ mentions: [], ...draft }, () => words.restored),
    );
    this.box.begin(this.draft.source);
    this.#draw();
  }

  /** Also after a change of the page's language. */
  show() {
    this.#draw();
    // Submitting will say what is wrong.
    this.#list().then(this.#onChange, api.asRefusal);
  }

  /** The draft, once its language is settled. */
  async ready() {
    await Promise.all([this.#reading, this.#list()]);
    remember("chosen", {});
    return this.draft;
  }

  /** What the compiler's messages call the program. It keeps what the file's name says of its problem. */
  fileName() {
    const { name, language } = this.draft;
    if (this.languages.takes(language, this.languages.ofFile(name))) return name;
    const usual = this.languages.withId(language)?.file_name ?? "";
    return name ? name.replace(/\.[a-z][a-z0-9+]*$/i, "") + usual.replace(/^\w+/, "") : usual;
  }

  /** @param {string} language */
  chooseLanguage(language) {
    this.#choose({ language, isLanguageSettled: true });
  }

  /** A step or a task holds for later programs too, and a number for one alone. @param {string} problem */
  chooseProblem(problem) {
    remember("problem", problem);
    this.#choose({ problem });
  }

  /** Puts other work in the form, in a way that can be undone. @param {Draft} draft @param {() => string} told */
  replace(draft, told) {
    keepVersion(this.draft);
    this.#told = this.draft.source.trim() === "" ? null : told;
    this.#reading = Promise.resolve();
    remember("chosen", {});
    this.box.replace(draft.source, [this.draft, draft]);
    this.#change(draft);
  }

  /** @param {File} file */
  async open(file) {
    const [read, named] = await Promise.all([readFile(file), api.named(file.name), this.#list()]);
    const byName = this.languages.ofFile(file.name);
    const source = byName ? read.text : (read.code ?? read.text);
    const { name, problem } = this.draft;
    const isRevised = file.name === name && (isAssigned(problem) || isSameProgram(this.draft.source, source));
    const draft = {
      source,
      name: file.name,
      language: this.languages.suiting(byName ?? this.languages.withId(read.language), this.draft.language),
      isLanguageSettled: byName !== undefined,
      problem: isRevised ? problem : problemOfFile(named.problem),
      mentions: read.mentions ?? [],
    };
    this.replace(draft, () => words.opened(file.name));
  }

  /** @param {Partial<Draft>} choice */
  #choose(choice) {
    remember("chosen", { ...justChosen(), ...choice });
    this.#change(choice);
  }

  async #list() {
    await listProblems();
    drawProblemList(this.draft.problem);
    await this.languages.list();
  }

  /** @param {Edit} edit */
  #edited({ isUndo, note }) {
    const [before, source] = [this.draft.source, this.box.value];
    const [isGone, isNew] = [isOtherProgram(before, source), isOtherProgram(source, before)];
    if (isGone || note || removesMuch(before, source)) keepVersion(this.draft);
    // What a file's name said of one program says nothing of the next, unless that was cut from here.
    const fresh = { name: "", problem: assigned(), isLanguageSettled: false, mentions: [] };
    const known = (isNew && keptDraftOf(source)) || (isGone && fresh);
    this.#told = null;
    this.#change({
      .../** @type {Draft | undefined} */ (note ?? (known ? { ...known, ...justChosen() } : {})),
      source,
    });
    const isPasted = !isUndo && (isNew || removesMuch(source, before));
    if (isPasted || !this.draft.isLanguageSettled) this.#read(isPasted);
    else this.#reading = Promise.resolve();
  }

  /** Guesses the language. @param {boolean} isPasted It may be Markdown or a notebook, and then only its code stays. */
  #read(isPasted) {
    const { source } = this.draft;
    const own = Promise.all([
      api.readSource(new Blob([isPasted ? source : source.slice(0, GUESSED_LENGTH)])),
      this.#list(),
    ]).then(
      ([{ text, language: found, mentions = [] }]) => {
        if (own !== this.#reading) return;
        const { language: present, isLanguageSettled } = this.draft;
        const language = isLanguageSettled
          ? present
          : this.languages.suiting(this.languages.withId(found), present);
        if (isPasted && text.trim() !== source.trim()) {
          this.replace({ ...this.draft, source: text, language, mentions }, () => words.codeTaken);
        } else if (language !== present) this.#change({ language });
      },
      (error) => void api.asRefusal(error),
    );
    this.#reading = own;
  }

  /** @param {Partial<Draft>} changes */
  #change(changes) {
    this.draft = { ...this.draft, ...changes };
    saveDraft(this.draft);
    this.#draw();
    this.#onChange();
  }

  #draw() {
    const { name, language, problem } = this.draft;
    byId("source-name", HTMLElement).textContent = name;
    this.box.describe(words.yourCode, words.pasteHere);
    this.box.language = language;
    this.languages.show(language);
    drawProblemList(problem);
    byId("replaced", HTMLElement).hidden = this.#told === null;
    byId("replaced-text", HTMLElement).textContent = this.#told?.() ?? "";
  }
}

/** The step or the task that was last chosen by hand, unless a number was chosen since. */
function assigned() {
  const chosen = `${recall("problem") ?? ""}`;
  return isAssigned(chosen) ? chosen : "";
}

/** What was chosen by hand since the last judging. It is meant for the code that is judged next. @returns {Partial<Draft>} */
const justChosen = () => recall("chosen") ?? {};

/** A program for a step or a task is often named after the problem that it leads to. @param {number | null} named */
function problemOfFile(named) {
  const { problem } = justChosen();
  return named === null || isAssigned(problem ?? "") ? (problem ?? assigned()) : `${named}`;
}
