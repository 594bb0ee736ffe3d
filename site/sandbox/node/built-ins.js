// The globals, as a new Node process has them.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

const CLASSES = [Array, Function, Map, Number, Object, Set, String];
/** The globals that Node shares with a worker, less those that start with a capital. */
const SHARED =
  /^([A-Z]|(atob|btoa|(clear|set)(Interval|Timeout)|console|crypto|(de|en)codeURI(Component)?|(un)?escape|eval|fetch|globalThis|is(Finite|NaN)|navigator|parse(Float|Int)|performance|queueMicrotask|structuredClone|undefined|constructor)$)/;

/** @type {{ object: object, properties: Map<PropertyKey, PropertyDescriptor> }[] | undefined} */
let saved;

/** A worker's own, such as `location` and `name`, would swallow what a script assigns to those names. */
function removeWorkerGlobals() {
  for (let scope = globalThis; scope !== EventTarget.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const key of ownKeys(scope))
      if (typeof key === "string" && !SHARED.test(key)) deleteProperty(scope, key);
  }
}

function save() {
  removeWorkerGlobals();
  return [globalThis, JSON, Math, ...CLASSES, ...CLASSES.map((it) => it.prototype)].map((object) => ({
    object,
    properties: new Map(ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key) ?? {}])),
  }));
}

/** Puts back what the last run changed. */
export function restoreBuiltIns() {
  saved ??= save();
  for (const { object, properties } of saved) {
    for (const key of ownKeys(object)) {
      if (!properties.has(key)) deleteProperty(object, key);
    }
    for (const [key, first] of properties) {
      const now = getOwnPropertyDescriptor(object, key);
      if (!now || !Object.is(now.value, first.value)) defineProperty(object, key, first);
    }
  }
}
