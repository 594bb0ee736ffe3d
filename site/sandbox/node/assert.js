// Node's `assert`.

import inspection from "node-inspect-extracted";

/** @typedef {(actual: any, expected: any) => boolean} Comparison */

/** @param {unknown} value */
const spelt = (value) => inspection.inspect(value, { depth: null, sorted: true, maxArrayLength: null });

/** @type {Comparison} */
export const isDeepEqual = (actual, expected) => spelt(actual) === spelt(expected);

/** @type {Comparison} */
// biome-ignore lint/suspicious/noDoubleEquals: `assert.equal` is defined so
const isLooselyEqual = (actual, expected) => actual == expected;

/** @param {unknown} value @param {unknown} [message] */
function ok(value, message = "The expression evaluated to a falsy value") {
  if (value) return;
  if (message instanceof Error) throw message;
  throw Object.assign(new Error(String(message)), { name: "AssertionError", code: "ERR_ASSERTION" });
}

/** @param {Comparison} compare @param {boolean} isWanted */
const asserting =
  (compare, isWanted) =>
  (/** @type {unknown} */ actual, /** @type {unknown} */ expected, /** @type {unknown} */ message) =>
    compare(actual, expected) === isWanted ||
    ok(false, message ?? `${spelt(actual)} is ${isWanted ? "not " : ""}equal to ${spelt(expected)}`);

/** @param {Comparison} equal */
function made(equal) {
  return Object.assign(ok.bind(null), {
    ok,
    fail: (message = "Failed") => ok(false, message),
    equal: asserting(equal, true),
    notEqual: asserting(equal, false),
    strictEqual: asserting(Object.is, true),
    notStrictEqual: asserting(Object.is, false),
    deepStrictEqual: asserting(isDeepEqual, true),
    notDeepStrictEqual: asserting(isDeepEqual, false),
  });
}

export const strict = () => Object.assign(made(Object.is), { deepEqual: asserting(isDeepEqual, true) });
export const loose = () => Object.assign(made(isLooselyEqual), { strict: strict() });
