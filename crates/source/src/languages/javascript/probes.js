// What the probes in a JavaScript program call. recording.rs describes the format.

/**
 * @param {number} sites @param {number} events
 * @param {string} letters @param {string} name
 */
// biome-ignore lint/correctness/noUnusedVariables: the driver is started with it
function startProbes(sites, events, letters, name) {
  const [MOST_ELEMENTS, MOST_DEPTH, LAST_PASSES] = [10, 3, 256];
  const left = new Array(sites).fill(events);
  /** @type {string[]} */
  let lines = [];
  /** @type {number[]} */
  let last = [];
  let [passes, current] = [0, 0];

  /** @param {string} text @param {number} letter */
  function place(text, letter) {
    const at = text.indexOf(letters.charAt(letter));
    return at === text.lastIndexOf(letters.charAt(letter)) ? at : -2;
  }

  /** @param {any[]} rows */
  function spellTable(rows) {
    const text = rows.map((row) => (Array.isArray(row) ? row.map((it) => `${it} `[0]).join("") : row)).join("\n");
    const [first, second] = [1, 2].map((letter) => {
      const at = place(text, letter);
      return at < 0 ? [at, at] : [text.slice(0, at).split("\n").length - 1, at - text.lastIndexOf("\n", at) - 1];
    });
    return `( @0 ${first?.[0]} @1 ${first?.[1]} @2 ${second?.[0]} @3 ${second?.[1]} )`;
  }

  /** @param {any} value @param {number} depth @returns {string} */
  function spell(value, depth) {
    if (Number.isSafeInteger(value)) return `${value}`;
    if (typeof value === "boolean") return `=${+value}`;
    if (typeof value === "string") {
      if (value.length === 1) return `'${value.charCodeAt(0)}`;
      if (value.length > 14 && value[0] === letters[0]) return `( @a ${place(value, 1)} @b ${place(value, 2)} )`;
      return `( # ${value.length} )`;
    }
    if (typeof value !== "object" || value === null || depth === MOST_DEPTH) return "?";
    if (Array.isArray(value)) {
      const row = value[1];
      if (value.length > 2 && row?.length > 2 && (row[0] === letters[0] || row[1] === letters[0])) return spellTable(value);
      if (value.length > MOST_ELEMENTS || (value.length > 4 && value[0]?.[2]?.length > 2)) return `( # ${value.length} )`;
      return `( # ${value.length} ${Array.from(value, (it) => spell(it, depth + 1)).join(" ")} )`;
    }
    if (ArrayBuffer.isView(value)) return "?";
    const keys = Object.keys(value).filter((key) => /^\w+$/.test(key));
    return keys.length > 2 * MOST_ELEMENTS ? "?" : `( ${keys.map((key) => `.${key} ${spell(value[key], depth + 1)}`).join(" ")} )`;
  }

  /** @param {number} site */
  function begin(site) {
    last[passes++ % LAST_PASSES] = site;
    current = site;
    return left[site]-- > 0;
  }

  return {
    sites,
    begin,
    /** @param {number} site */
    first: (site) => left[site] === events && begin(site),
    /** @param {boolean} isStopped */
    endRun(isStopped) {
      const all = [...lines, ...(isStopped ? ["!", ...last] : []), ";\n"];
      if (sites) require("node:fs").appendFileSync(name, all.join("\n"));
      [lines, last, passes] = [[], [], 0];
      left.fill(events);
    },
    /** @param {unknown[]} values */
    record(values) {
      lines.push(`${current} ${values.map((value) => spell(value, 0)).join(" ")}`);
    },
    /** @param {number} site @param {unknown} value */
    test(site, value) {
      if (begin(site)) lines.push(`${site} =${value ? 1 : 0}`);
      return value;
    },
    /** @param {() => unknown} variable */
    read(variable) {
      try {
        return variable();
      } catch {
        return undefined;
      }
    },
  };
}
