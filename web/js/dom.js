// Making and finding elements. Text only ever enters the page as text nodes.

/** @typedef {Record<string, string | number | boolean>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {string} id
 * @param {new () => E} kind
 * @returns {E}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`#${id} is not a ${kind.name}`);
  return found;
}

/** @param {string} selector @returns {HTMLElement[]} */
export function all(selector) {
  return [...document.querySelectorAll(selector)].filter((one) => one instanceof HTMLElement);
}

/** @param {string} id @param {() => void} action */
export function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener("click", action);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A `div` of these classes. @param {string} classes @param {Child[]} children */
export const box = (classes, ...children) => html("div", { class: classes }, ...children);

/** @param {Attributes} attributes @param {() => void} action @param {Child[]} children */
export function button(attributes, action, ...children) {
  const made = html("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", action);
  return made;
}

/** @param {string} name The id of a symbol in index.html. */
export function icon(name) {
  return svg("svg", { "aria-hidden": true }, svg("use", { href: `#${name}` }));
}

/** @param {Element} parent @param {Child[]} children Those that are absent are skipped. */
export function setChildren(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** Whether a key is meant for a field, and not for the view. @param {Event} event */
export function isInField({ target }) {
  return target instanceof Element && target.closest("input, select, .text-box") !== null;
}

/** Letters go by their place on the keyboard, so that they work while typing Korean too. @param {KeyboardEvent} event */
export function undoKey({ code, ctrlKey, metaKey, shiftKey }) {
  if (!(ctrlKey || metaKey) || (code !== "KeyZ" && code !== "KeyY")) return null;
  return code === "KeyY" || shiftKey ? "redo" : "undo";
}

/** @param {number} milliseconds @returns {Promise<void>} */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  setChildren(element, ...children);
  return element;
}
