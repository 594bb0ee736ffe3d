// The program to judge: pasted, dropped or chosen, with its language and problem.

/** @import { Draft } from "./drafts.js" */

import * as api from "../api.js";
import { byId, html, onClick, setChildren } from "../dom.js";
import { labelOf, listProblems, problems, usualProblem } from "../problems.js";
import { words } from "../settings.js";
import { recall, remember } from "../storage.js";
import { CodeBox } from "./code-box.js";
import { isOtherProgram, keepVersion, loadDraft, saveDraft } from "./drafts.js";
import { listenForFiles, readFile } from "./files.js";
import { Languages } from "./languages.js";
import { versionsMenu } from "./versions.js";

const GUESSED_LENGTH = 10_000;

export class SourceForm {
  box = new CodeBox();
  languages = new Languages();
  draft = loadDraft();
  #problem = byId("problem", HTMLSelectElement);
  /** The last guess that was asked for. An earlier one may answer later, and does not count. */
  #guessing = Promise.resolve();
  /** A language that was chosen just before a paste is meant for it. */
  #isChoiceUnused = false;
  /** What the Undo button brings back, and what it says. @type {{ draft: Draft, told: () => string } | null} */
  #replaced = null;
  #isSaved = true;
  #onChange;

  /** @param {() => void} onChange @param {(message: string) => void} complain */
  constructor(onChange, complain) {
    this.#onChange = onChange;
    const language = byId("source-language", HTMLSelectElement);
    language.addEventListener("change", () => this.chooseLanguage(language.value));
    this.#problem.addEventListener("change", () => this.chooseProblem(this.#problem.value));
    byId("source", HTMLElement).addEventListener("input", () => this.#edited());
    onClick("undo-replace", () => this.undo());
    listenForFiles((file) =>
      this.#open(file).then(
        () => complain(""),
        (error) => complain(api.asRefusal(error).message),
      ),
    );
    versionsMenu(
      (id) => this.languages.withId(id)?.label ?? id,
      (draft) => this.replace(draft, () => words.restored),
    );
    this.#draw();
  }

  /** Also after a change of the page's language. */
  show() {
    this.#draw();
    // Submitting will say what is wrong.
    this.#list().catch(api.asRefusal);
  }

  /** The draft, once its language is settled. */
  async ready() {
    await Promise.all([this.#guessing, this.#list()]);
    this.#isChoiceUnused = false;
    return this.draft;
  }

  /** What the compiler's messages call the program. */
  fileName() {
    const { name, language } = this.draft;
    const suits = this.languages.takes(language, this.languages.ofFile(name));
    return suits ? name : (this.languages.withId(language)?.file_name ?? "");
  }

  /** @param {string} language */
  chooseLanguage(language) {
    this.#isChoiceUnused = true;
    this.#change({ language, isLanguageSettled: true });
  }

  /** @param {string} problem */
  chooseProblem(problem) {
    remember("problem", problem);
    this.#change({ problem });
  }

  /** Puts other work in the form, in a way that can be undone. @param {Draft} draft @param {() => string} told */
  replace(draft, told) {
    keepVersion(this.draft);
    this.#replaced = this.draft.source.trim() === "" ? null : { draft: this.draft, told };
    this.#guessing = Promise.resolve();
    this.#isChoiceUnused = false;
    this.#change(draft);
  }

  undo() {
    const { draft } = this.#replaced ?? {};
    if (!draft) return;
    keepVersion(this.draft);
    this.#replaced = null;
    this.#change(draft);
    byId("source", HTMLElement).focus({ preventScroll: true });
  }

  async #list() {
    await listProblems();
    this.draft.problem ||= usualProblem();
    this.#drawProblems();
    await this.languages.list();
  }

  /** New options would close a list that is open, so they are made only for new words. */
  #drawProblems() {
    if (this.#problem.textContent !== problems.map(labelOf).join("")) {
      setChildren(
        this.#problem,
        ...problems.map((one) => html("option", { value: one.number }, labelOf(one))),
      );
    }
    this.#problem.value = this.draft.problem;
  }

  #edited() {
    const source = this.box.value;
    const isOther = isOtherProgram(this.draft.source, source);
    if (isOther) keepVersion(this.draft);
    // What a file's name said of one program says nothing of the next.
    const fresh = { name: "", problem: chosenProblem(), isLanguageSettled: this.#isChoiceUnused };
    [this.#replaced, this.#isChoiceUnused] = [null, false];
    this.#change({ source, ...(isOther && fresh) });
    if (!this.draft.isLanguageSettled) this.#guess();
  }

  #guess() {
    const start = new Blob([this.draft.source.slice(0, GUESSED_LENGTH)]);
    const own = Promise.all([api.readSource(start), this.#list()]).then(
      ([read]) => {
        if (own !== this.#guessing || this.draft.isLanguageSettled) return;
        const language = this.languages.suiting(this.languages.withId(read.language), this.draft.language);
        if (language !== this.draft.language) this.#change({ language });
      },
      (error) => void api.asRefusal(error),
    );
    this.#guessing = own;
  }

  /** @param {File} file */
  async #open(file) {
    const [read] = await Promise.all([readFile(file), this.#list()]);
    const byName = this.languages.ofFile(file.name);
    const draft = {
      source: byName ? read.text : (read.code ?? read.text),
      name: file.name,
      language: this.languages.suiting(byName ?? this.languages.withId(read.language), this.draft.language),
      isLanguageSettled: byName !== undefined,
      problem: `${problems.find(({ number }) => file.name.includes(`${number}`))?.number ?? chosenProblem()}`,
    };
    this.replace(draft, () => words.opened(file.name));
  }

  /** @param {Partial<Draft>} changes */
  #change(changes) {
    this.draft = { ...this.draft, ...changes };
    this.draft.problem ||= usualProblem();
    this.#isSaved = saveDraft(this.draft);
    this.#draw();
    this.#onChange();
  }

  #draw() {
    const { source, name, language } = this.draft;
    if (this.box.value !== source) this.box.value = source;
    byId("source-name", HTMLElement).textContent = name;
    this.languages.show(language);
    this.#drawProblems();
    byId("replaced", HTMLElement).hidden = this.#replaced === null;
    byId("replaced-text", HTMLElement).textContent = this.#replaced?.told() ?? "";
    byId("unsaved", HTMLElement).hidden = this.#isSaved;
  }
}

/** The last one that was chosen by hand. */
function chosenProblem() {
  return `${recall("problem") ?? usualProblem()}`;
}
