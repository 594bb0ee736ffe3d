// Takes the place of web/js/transport.js: the same routes, answered inside the browser.

/** @import { Lang, Reply, Runtime } from "../types.js" */

import { Judging } from "./judging.js";
import { answer } from "./questions.js";
import { Trouble } from "./trouble.js";
import { WORDS } from "./words.js";

const MOST_KEPT = 8;

/** @type {Record<string, Runtime>} */
const RUNTIMES = { c: "wasm", cpp: "wasm", python: "python", node: "node" };

/** @type {Map<number, Judging>} */
const judgings = new Map();
/** A judging that was begun before a reload must not be mistaken for a new one. */
let lastId = Date.now();

/** @param {string} method @param {string} route @param {Blob | null} body @returns {Promise<Reply>} */
export async function send(method, route, body) {
  const lang = document.documentElement.lang === "ko" ? "ko" : "en";
  const [name = "", id] = route.split("/");
  try {
    if (id !== undefined) return read(Number(id), method === "DELETE", lang);
    const reply = await answer(name, lang, body);
    if (reply.status !== 200) return reply;
    if (name === "judge" || name === "fix") return read(begin(name, body), false, lang);
    return name === "languages" ? { ...reply, answer: reply.answer.map(annotator(lang)) } : reply;
  } catch (error) {
    return refusal(503, Trouble.from(error).word(WORDS[lang]));
  }
}

/** One runs at a time, so that they do not disturb each other's timing. @param {string} route @param {Blob | null} body */
function begin(route, body) {
  const judging = new Judging();
  void judging.run(route, body, Promise.all([...judgings.values()].map((earlier) => earlier.ended)));
  judgings.set(++lastId, judging);
  judgings.delete(lastId - MOST_KEPT);
  return lastId;
}

/** @param {number} id @param {boolean} cancels @param {Lang} lang @returns {Reply} */
function read(id, cancels, lang) {
  const judging = judgings.get(id);
  if (!judging) return refusal(404, WORDS[lang].forgotten);
  if (cancels) judging.cancel();
  return { status: 200, answer: { id, ...judging.describe(lang) } };
}

/** Says of a language how it runs here, or that it does not. @param {Lang} lang */
function annotator(lang) {
  const words = WORDS[lang];
  return (/** @type {{ id: string, label: string }} */ language) => {
    const runtime = RUNTIMES[language.id];
    if (runtime) return { ...language, notice: words.notices[runtime] };
    const why = language.id === "pypy" ? words.noPyPy : words.unavailable(language.label);
    return { ...language, unavailable: why };
  };
}

/** @param {number} status @param {string} message @returns {Reply} */
const refusal = (status, message) => ({ status, answer: { error: { message } } });

// Without a service worker, as on a plain-HTTP host, the site still works while it is online.
addEventListener("load", () => navigator.serviceWorker?.register("offline.js").catch(() => {}));
