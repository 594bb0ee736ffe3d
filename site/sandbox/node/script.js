// Turns a CommonJS script or an ES module into one function, with every line in its place.

/** @import { ImportDeclaration, Node } from "acorn" */

import { parse } from "acorn";

const PARAMETERS = "exports, require, module, __filename, __dirname";

/** The name that stack traces give the script. */
export const SCRIPT_NAME = "learner-script.js";

/** @param {string} text @returns {string} An expression. It throws acorn's error for a script that does not parse. */
export function asFunction(text) {
  const code = text.replace(/^#!/, "//");
  const isModule = /^\s*(import|export)(\s+\w|\s*[{*"'])/m.test(code) && !parses(code, "commonjs");
  const { body } = parse(code, { ecmaVersion: "latest", sourceType: isModule ? "module" : "commonjs" });
  const end = `\n})\n//# sourceURL=${SCRIPT_NAME}`;
  if (!isModule) return `(function (${PARAMETERS}) {${code}${end}`;

  let [imports, rest, done] = ["", "", 0];
  /** @param {Node} node @param {number} until @param {string} [replacement] */
  const remove = (node, until, replacement = "") => {
    rest += code.slice(done, node.start) + replacement + code.slice(node.start, until).replace(/[^\n]/g, "");
    done = until;
  };
  for (const node of body) {
    if (node.type === "ImportDeclaration") imports += asRequire(node);
    if (node.type === "ExportDefaultDeclaration") remove(node, node.declaration.start, ";");
    else if (node.type === "ExportNamedDeclaration") remove(node, node.declaration?.start ?? node.end, ";");
    else if (node.type === "ImportDeclaration") remove(node, node.end, ";");
  }
  // A function cannot have `import.meta`. The name that stands for it is as long.
  const own = (rest + code.slice(done)).replaceAll(/\bimport\.meta\b/g, "import_meta");
  const meta = 'const import_meta = { url: "file:///main.js", dirname: ".", filename: "./main.js" };';
  return `(async function (_, require_) {"use strict";${meta}${imports}${own}${end}`;
}

/** @param {string} code @param {"commonjs"} sourceType */
function parses(code, sourceType) {
  try {
    return Boolean(parse(code, { ecmaVersion: "latest", sourceType }));
  } catch {
    return false;
  }
}

/** @param {ImportDeclaration} node */
function asRequire({ source, specifiers }) {
  const declarations = specifiers.map((it) => {
    const member =
      it.type === "ImportSpecifier" && it.imported.type === "Identifier" ? `.${it.imported.name}` : "";
    return `const ${it.local.name} = require_(${source.raw})${member};`;
  });
  return declarations.join("");
}
