// The built site, on a plain file server and under a sub-path.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";

export { shows, startBrowser, visit } from "../../web/test/harness.js";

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
