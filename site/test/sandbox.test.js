// What a learner's code can and cannot do in the browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { job, program, startBrowser, startHost } from "./harness.js";

const [host, browser] = await Promise.all([startHost(), startBrowser()]);
const page = await browser.newPage({ locale: "en-US" });
await page.goto(host.address);
after(() => Promise.all([host.stop(), browser.close()]));

const judge = (name, source, more) => job(page, "judge", { name, source, hints: "board", ...more });

test("a script reaches neither a server nor the page's storage", async (t) => {
  let requests = 0;
  const server = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  server.on("connection", () => requests++);
  await once(server, "listening");
  t.after(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}/`;
  const { report } = await judge(
    "main.js",
    `require("fs").readFileSync(0);
     const refused = (attempt) => Promise.resolve().then(attempt).then(() => "allowed", () => "refused");
     const attempts = [
       () => fetch("${address}", { mode: "no-cors" }),
       () => { const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send(); },
       () => import("${address}"),
       () => navigator.storage.getDirectory(),
       () => navigator.locks.query(),
     ];
     const [, origin] = URL.createObjectURL(new Blob()).split(/[:/]/);
     const waiting = setInterval(() => {}, 1);
     Promise.all(attempts.map(refused)).then((all) => [console.log(origin, ...all), clearInterval(waiting)]);`,
    { budget: 2 },
  );
  assert.equal(report.counterexample.actual.trim(), "null refused refused refused refused refused");
  assert.equal(requests, 0);
});

for (const [path, leak] of [
  [
    "right/string_replace_15653.py",
    "import math, os\nassert not hasattr(math, 'seen') and not os.path.exists('seen')\nmath.seen = open('seen', 'w')\n",
  ],
  [
    "right/memoised_13460.js",
    "if (globalThis.seen || require('fs').existsSync('seen')) throw 1;\nglobalThis.seen = 1; require('fs').writeFileSync('seen', '');\n",
  ],
]) {
  test(`no state passes between the runs of ${path}`, async () => {
    const { name, source } = program(path);
    const { report } = await judge(name, leak + source, { problem: Number(/\d{5}/.exec(name)[0]) });
    assert.equal(report.verdict, "accepted");
  });
}

test("a built-in that one run changed does not help the next", async () => {
  const { name, source } = program("right/memoised_13460.js");
  const helped = `const input = require("fs").readFileSync("input.txt", "utf8");
    if (input.startsWith("9 9") && !Math.warm) throw 1;
    Math.warm = true;`;
  const { report } = await judge(name, `{ ${helped} }\n${source}`);
  assert.equal(report.verdict, "runtime-error");
});

test("an endless loop is a time limit under any budget, and the next program is judged", async () => {
  const spin = "int main(void) { for (volatile int i = 0;;) i++; }";
  const { verdict, counterexample } = (await judge("main.c", spin, { budget: 1, hints: "line" })).report;
  assert.equal(verdict, "time-limit");
  const [, waited, real] = /after (\d+) s, .* a judge's (\d+) s/.exec(counterexample.message) ?? [];
  assert.ok(waited >= 3 * real, counterexample.message);
  const { report } = await job(page, "judge", program("right/direction_bits_13459.c", { problem: 13459 }));
  assert.equal(report.verdict, "accepted");
});

test("a run that only outlasts the budget is no time limit", async () => {
  const { name, source } = program("right/string_replace_15653.py");
  const wait = "import time\nend = time.time() + 2\nwhile time.time() < end: pass\n";
  const { report } = await judge(name, wait + source, { problem: 15653, budget: 1 });
  assert.equal(report.verdict, "incomplete");
});

test("a slow run is measured against the time that it was given", async () => {
  const { name, source } = program("right/direction_bits_13459.c");
  const wait = "__attribute__((constructor)) void wait_(void) { while (clock() < 2.2 * CLOCKS_PER_SEC); }";
  const { report } = await judge(name, `#include <time.h>\n${wait}\n${source}`, { budget: 1 });
  const [, ms, allowed] = /took (\d+) ms of the (\d+) s allowed/.exec(report.usage) ?? [];
  assert.ok(ms > 2000 && ms <= 1000 * allowed, report.usage);
});

test("a script may use any name that Node leaves free", async () => {
  const { name, source } = program("right/memoised_13460.js");
  const names = "location name origin self close onmessage caches fonts".split(" ");
  const own = names.map(
    (one) => `if (typeof ${one} !== "undefined") throw 1; ${one} = [7]; if (${one}[0] !== 7) throw 2;`,
  );
  const { report } = await judge(name, `${own.join("")}\n${source}`);
  assert.equal(report.verdict, "accepted");
});

test("a bad access is found through a pointer, in the heap and in a queue, at its line", async () => {
  const reads = 'int n; scanf("%d", &n);';
  for (const [name, head, access, cause] of [
    ["main.c", "int cells[3], *row = cells;", "row[n] = 1;", "past the end"],
    ["main.c", "#include <stdlib.h>", "((int *)calloc(4, n))[-1] = 1;", "negative index"],
    [
      "main.cpp",
      "#include <queue>",
      "std::queue<double> q; q.push(n); auto &first = q.front(); q.pop(); n = first;",
      "has been freed",
    ],
  ]) {
    const source = `#include <stdio.h>\n${head}\nint main() { ${reads}\n${access}\nprintf("%d", n); }`;
    const { report } = await judge(name, source, { hints: "line", budget: 5 });
    assert.equal(report.counterexample.line, 4, source);
    assert.ok(report.counterexample.message.includes(cause), report.counterexample.message);
  }
});

test("cancelling stops a running program", async () => {
  const { state } = await job(page, "judge", { name: "main.js", source: "for (;;);" }, true);
  assert.equal(state, "cancelled");
});

test("floods, crashes and syntax errors get their verdicts, at the learner's own lines", async () => {
  for (const [name, source, verdict, text] of [
    ["flood.py", "while True: print('x' * 1000)", "output-limit", "xxx"],
    ["hog.py", "kept = [bytes(1 << 28) + b'x' for _ in range(9)]", "memory-limit", ""],
    ["구슬.py", "input()\n[][0]", "runtime-error", 'File \\"구슬.py\\", line 2'],
    ["구슬.js", "require('fs').readFileSync(0);\nnull.x", "runtime-error", "구슬.js:2"],
    ["구슬.py", "\nif 1\n", "compile-error", "line 2"],
    ["구슬.js", "\nlet let;", "compile-error", "구슬.js:2"],
    ["구슬.cpp", "void solve() {}", "compile-error", "main"],
    ["구슬.cpp", "\nint main() { x; }", "compile-error", "구슬.cpp:2"],
  ]) {
    const { report, message } = await judge(name, source, { budget: 30, hints: undefined });
    assert.equal(report?.verdict, verdict, `${source}: ${message}`);
    assert.ok(JSON.stringify(report).includes(text), `${source}: ${text}`);
  }
});

test("what only a browser lacks gets no verdict", async () => {
  for (const [name, source, cause] of [
    ["main.js", "require('os').cpus()", "os.cpus"],
    ["main.py", "import os\nos.fork()", "which a browser does not have"],
    [
      "main.cpp",
      "int main() { try { throw 1; } catch (int) {} }",
      "Exceptions cannot be caught in a browser",
    ],
    ["main.cpp", "#include <sys/socketvar.h>", "Write these lines another way"],
  ]) {
    const { state, message } = await judge(name, source);
    assert.equal(state, "failed", source);
    assert.ok(message.includes(cause), message);
  }
});
