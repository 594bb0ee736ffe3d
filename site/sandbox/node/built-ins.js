// Puts back what a run changed in the globals, so that the next one starts as in a new process.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

const CLASSES = [Array, Function, Map, Number, Object, Set, String];
const SAVED = [globalThis, JSON, Math, ...CLASSES, ...CLASSES.map((it) => it.prototype)].map((object) => ({
  object,
  properties: new Map(ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key) ?? {}])),
}));

export function restoreBuiltIns() {
  for (const { object, properties } of SAVED) {
    for (const key of ownKeys(object)) {
      if (!properties.has(key)) deleteProperty(object, key);
    }
    for (const [key, saved] of properties) {
      const now = getOwnPropertyDescriptor(object, key);
      if (!now || !Object.is(now.value, saved.value)) defineProperty(object, key, saved);
    }
  }
}
