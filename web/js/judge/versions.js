// The menu of earlier versions.

/** @import { Draft, Version } from "./drafts.js" */

import { button, byId, html, setChildren } from "../dom.js";
import { nameOf } from "../problems.js";
import { words } from "../settings.js";
import { versions } from "./drafts.js";

/** @param {(language: string) => string} labelOf @param {(draft: Draft) => void} restore */
export function versionsMenu(labelOf, restore) {
  const menu = byId("versions", HTMLDetailsElement);
  const opener = byId("versions-opener", HTMLElement);

  /** @param {Version} version */
  function item({ time, verdict, ...draft }) {
    const format = /** @type {const} */ ({
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    const when = new Date(time).toLocaleString(document.documentElement.lang, format);
    const facts = [when, nameOf(draft.problem), words.lineCount(draft.source.trimEnd().split("\n").length)];
    const choose = () => {
      close();
      restore(draft);
    };
    const isPassed = verdict === "accepted";
    return html(
      "li",
      {},
      button(
        {},
        choose,
        html("b", {}, draft.name || labelOf(draft.language)),
        verdict &&
          html("em", { class: isPassed ? "right" : "wrong" }, isPassed ? words.passed : words.failed),
        html("span", {}, facts.filter(Boolean).join(" · ")),
      ),
    );
  }

  function close() {
    menu.open = false;
    opener.focus();
  }

  opener.addEventListener("click", () => {
    const items = versions().map(item);
    const none = items.length === 0 && html("li", { class: "help" }, words.noVersions);
    setChildren(byId("version-list", HTMLElement), ...items, none);
  });
  menu.addEventListener("keydown", (event) => event.key === "Escape" && close());
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) menu.open = false;
  });
}
