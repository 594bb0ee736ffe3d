// The built site, on a plain file server and under a sub-path.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { shows } from "../../web/test/harness.js";

export {
  openFile,
  projectFile,
  shows,
  startBrowser,
  startFirefox,
  THREE,
  visit,
} from "../../web/test/harness.js";

const LONG_MS = 240_000;
/** 4 takes every fourth program, from the one that `PROGRAM_START` picks. */
export const STRIDE = Number(process.env.PROGRAM_STRIDE ?? 1);
const START = Number(process.env.PROGRAM_START ?? 0);

export const isInShare = (_, index, all) => (index + START) % Math.min(STRIDE, all.length) === 0;

export const PROGRAMS = join(import.meta.dirname, "../../tests/programs");

/** Serves the folder that `SITE` names. Python's server sets no header that a host would not. */
export async function startHost() {
  const root = mkdtempSync(join(tmpdir(), "marbles-site-"));
  mkdirSync(join(root, "study"));
  symlinkSync(resolve(process.env.SITE), join(root, "study/marbles"));
  const child = spawn("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"], {
    cwd: root,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit").then(() => rmSync(root, { recursive: true }));
  const [line] = await once(createInterface(child.stdout), "line");
  const stop = () => {
    child.kill();
    return exited;
  };
  return { address: `http://127.0.0.1:${/port (\d+)/.exec(line)[1]}/study/marbles/`, stop };
}

/** The same site, but each file that matches falls silent half way, the first time that it is asked for. */
export async function startStallingHost(address, pattern) {
  const stalled = new Set();
  const server = createServer(async ({ url }, response) => {
    const real = await fetch(new URL(url, address));
    const bytes = Buffer.from(await real.arrayBuffer());
    response.writeHead(real.status, { "content-type": real.headers.get("content-type") });
    if (!pattern.test(url) || stalled.has(url)) return response.end(bytes);
    stalled.add(url);
    response.write(bytes.subarray(0, bytes.length / 2));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: address.replace(/:\d+/, `:${server.address().port}`), stop };
}

/** The body that submits one of the test programs. */
export const program = (path, more) => ({
  name: basename(path),
  source: readFileSync(resolve(PROGRAMS, path), "utf8"),
  ...more,
});

/** Does a job through the site's transport, and gives its last state. It may cancel once the suite runs. */
export function job(page, route, body, cancels = false) {
  return page.evaluate(
    async ([route, body, cancels]) => {
      const { send } = await import(new URL("js/transport.js", location.href).href);
      let { answer } = await send("POST", route, new Blob([JSON.stringify(body)]));
      while (answer.state === "running") {
        await new Promise((resolve) => setTimeout(resolve, 20));
        const method = cancels && answer.total > 100 && !answer.unit ? "DELETE" : "GET";
        ({ answer } = await send(method, `${route}/${answer.id}`, null));
      }
      return answer;
    },
    [route, body, cancels],
  );
}

export async function judge(page, path) {
  await page.setInputFiles("#source-file", join(PROGRAMS, path));
  await shows(page, "#source-name", program(path).name);
  await page.click("#submit");
}

/** The attribute that the element gets when the job ends, or else what went wrong. */
export async function outcome(page, element, attribute) {
  const either = `#judge-view[data-busy=false] ${element}[${attribute}], #activity.failed`;
  const shown = await page.waitForSelector(either, { timeout: LONG_MS });
  return (await shown.getAttribute(attribute)) ?? shown.textContent();
}

export const verdictIs = async (page, id) =>
  assert.equal(await outcome(page, "#verdict", "data-verdict"), id);
