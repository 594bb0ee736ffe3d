// A real server and a real browser, for the tests.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium, firefox } from "playwright-core";

export const THREE = "board=xxxxx-x...x-xBROx-xxxxx";
/** Its answer is 20, and its search is too wide for the frame. */
export const WIDE =
  "board=xxxxxxxxxx-x.......xx-x.x...x..x-x..x...x.x-x.x......x-xx......xx-x.x..x...x-x.Bx...xOx-xxR....x.x-xxxxxxxxxx";
export const PYTHON = "import sys\nboard = sys.stdin.read()\nprint(-1)\n";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const JUDGING_MS = 180_000;
const LAPTOP = { width: 1366, height: 650 };

/** One browser and one server for a file's tests. */
export async function setUp(start = startBrowser) {
  const [browser, server] = await Promise.all([start(), startServer()]);
  after(() => Promise.all([browser.close(), server.stop()]));
  const open = (test, fragment, options) => visit(test, browser, `${server.address}#${fragment}`, options);
  return { browser, open };
}

/** Starts the binary that `MARBLES` names. */
export async function startServer(port = 0, ...flags) {
  const child = spawn(process.env.MARBLES, ["serve", "--no-open", "--port", `${port}`, ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const failed = exited.then(([code]) => Promise.reject(new Error(`the server exited with ${code}`)));
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const stop = () => {
    child.kill();
    return exited;
  };
  return { address, port: Number(new URL(address).port), stop };
}

/** The program that an environment variable names, or else the first of these on the path. */
function installed(variable, ...names) {
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `install ${names[0]}, or set ${variable}`);
  return path;
}

export function startBrowser() {
  const executablePath = installed("CHROMIUM", "chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** This channel drives an ordinary Firefox, over WebDriver BiDi. Later Playwrights send a command that the ESR lacks. */
export function startFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: installed("FIREFOX", "firefox-esr", "firefox"),
  });
}

/** A fresh visitor. A script error, a breach of the policy or a request elsewhere fails the test. */
export async function visit(test, browser, address, options = {}) {
  const context = await browser.newContext({
    locale: "en-US",
    viewport: LAPTOP,
    permissions: browser.browserType() === chromium ? ["clipboard-read", "clipboard-write"] : [],
    ...options,
  });
  const page = await context.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (line) => /Content.Security.Policy/.test(line.text()) && problems.push(line.text()));
  page.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    // A blob is in the browser's own memory.
    if (protocol !== "blob:" && origin !== new URL(address).origin) problems.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(address);
  return page;
}

/** The same address, in a second tab. */
export async function otherTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

/** Waits until the element is visible with that text. */
export function shows(page, selector, hasText, timeout = 20_000) {
  return page.locator(selector, { hasText }).first().waitFor({ timeout });
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** A box draws only the lines that are in sight, so its editor is asked. */
export function textOf(page, selector) {
  return page.$eval(selector, async (field) => {
    if (!field.isContentEditable) return field.value ?? field.textContent;
    const { EditorView } = await import("/js/vendor/codemirror.js");
    return EditorView.findFromDOM(field).state.doc.toString();
  });
}

/** Waits until a box or a field holds just that. */
export async function holds(page, selector, text) {
  for (let tries = 0; tries < 200 && (await textOf(page, selector)) !== text; tries++)
    await page.waitForTimeout(50);
  assert.equal(await textOf(page, selector), text);
}

/** Types over all that a box holds. */
export async function write(page, selector, text) {
  await page.focus(selector);
  await press(page, "Control+a");
  await (text ? page.keyboard.insertText(text) : press(page, "Delete"));
}

/** The file's name, the code, the problem and the language. */
export const formOf = (page) =>
  Promise.all(["#source-name", "#source", "#problem", "#source-language"].map((one) => textOf(page, one)));

export const hasLanguage = (page, id) => page.waitForSelector(`#source-language:has([value=${id}]:checked)`);

export const rowsOf = async (page) => (await textOf(page, "#board-text")).split("\n").slice(1).join("-");

export async function drop(page, name, text) {
  const make = ([name, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  };
  await page.dispatchEvent("main", "drop", { dataTransfer: await page.evaluateHandle(make, [name, text]) });
}

/** The middle of a cell of the board that is being drawn. */
export async function cellPoint(page, row, col) {
  const { x, y, width } = await page.locator("#editor > svg").boundingBox();
  const side = width / Number(await page.inputValue("#cols"));
  return [x + (col + 0.5) * side, y + (row + 0.5) * side];
}

/** Pastes into whatever has the focus. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, "Control+V");
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Moves a finger in a straight line. */
export async function swipe(page, [x, y], [toX, toY]) {
  const touch = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x, y }]);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await send("touchMove", [{ x: x + (toX - x) * share, y: y + (toY - y) * share }]);
  }
  await send("touchEnd", []);
}

/** Whether all of each match lies inside the frame, or else inside the window. */
export function isInSight(page, selector, frame) {
  return page.$$eval(
    selector,
    (elements, frame) => {
      const outer =
        document.querySelector(frame)?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
      const isInside = ({ left, right, top, bottom, width }) =>
        width > 0 && left >= outer.left && right <= outer.right && top >= outer.top && bottom <= outer.bottom;
      return elements.length > 0 && elements.every((element) => isInside(element.getBoundingClientRect()));
    },
    frame ?? ":not(*)",
  );
}

export const goTo = (page, view) => page.click(`nav [data-view=${view}]`);

/** A file of this repository, as text. */
export const projectFile = (path) => readFile(new URL(`../../${path}`, import.meta.url), "utf8");

export async function openFile(page, name, contents) {
  await page.setInputFiles("#source-file", { name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  await shows(page, "#source-name", name);
}

/** Presses a button that judges, and gives the verdict's id. */
export async function judge(page, button = "#submit") {
  await page.click(button);
  await page.waitForSelector("#judge-view[data-busy=false] #verdict", { timeout: JUDGING_MS });
  return page.getAttribute("#verdict", "data-verdict");
}
