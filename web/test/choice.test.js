// A program is judged as the problem that the command would choose, and as the same code.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  goTo,
  holds,
  judge,
  openFile,
  otherTab,
  paste,
  projectFile,
  setUp,
  shows,
  THREE,
  textOf,
  write,
} from "./harness.js";

const { open } = await setUp();

const PATHS = await projectFile("tests/programs/right/parent_links_15644.cpp");
const UNLIMITED = await projectFile("tests/programs/right/string_replace_15653.py");

/** A verdict needs no trace, and so comes sooner. */
async function openForm(t) {
  const page = await open(t, "view=judge");
  await page.selectOption("#hints", "verdict");
  return page;
}

test("a title in a file's name sets the problem, however it is saved", async (t) => {
  const page = await open(t, "view=judge");
  for (const [name, problem] of [
    ["구슬 탈출 3.cpp", "15644"],
    ["구슬탈출4.cpp".normalize("NFD"), "15653"],
    ["2021134590.cpp", ""],
  ]) {
    await openFile(page, name, "int main() {}");
    assert.equal(await page.inputValue("#problem"), problem, name);
  }
});

test("a bare title, or a number in a write-up, leaves it to the program's answers", async (t) => {
  const page = await openForm(t);
  await openFile(page, "구슬탈출.md", `\`\`\`py\n${UNLIMITED}\`\`\``);
  assert.equal(await judge(page), "accepted");
  await shows(page, "#judged-as", "problem 15653 (as it has no limit");
  await openFile(page, "README.md", `# 15644\n\n\`\`\`cpp\n${PATHS}\`\`\``);
  await judge(page);
  await shows(page, "#judged-as", "problem 15644 (from the file's text");
});

test("Judge as holds for that program alone", async (t) => {
  const page = await open(t, "view=judge");
  await openFile(page, "a.py", UNLIMITED);
  await judge(page);
  assert.equal(await judge(page, "#judge-as"), "accepted");
  await openFile(page, "a.py", `${UNLIMITED}# revised\n`);
  await holds(page, "#source", `${UNLIMITED}# revised\n`);
  assert.equal(await page.inputValue("#problem"), "15653");
  await openFile(page, "b.py", "def (:\n");
  await judge(page);
  assert.match(await page.textContent("#judged-as"), /problem 13460$/);
});

test("a sibling of an earlier program, or one whose comment is gone, is not held to its problem", async (t) => {
  const page = await openForm(t);
  await openFile(page, "15653.py", UNLIMITED);
  await write(page, "#source", "");
  await write(page, "#source", `# another\n${UNLIMITED}`);
  assert.equal(await page.inputValue("#problem"), "");
  await openFile(page, "main.py", `# https://www.acmicpc.net/problem/15653\n${UNLIMITED}`);
  await write(page, "#source", `#\n${UNLIMITED}`);
  assert.equal(await judge(page), "wrong-answer");
});

test("a problem that one tab chooses leaves another tab's program alone", async (t) => {
  const page = await open(t, "view=judge");
  await openFile(page, "15653.py", UNLIMITED);
  const other = await otherTab(page);
  await other.selectOption("#problem", "13459");
  await page.focus("#source");
  await page.keyboard.type("#");
  await holds(page, "#source", `#${UNLIMITED}`);
  assert.equal(await page.inputValue("#problem"), "15653");
});

test("pasted code is taken out of its fences, which Undo puts back", async (t) => {
  const page = await openForm(t);
  await page.selectOption("#problem", "15653");
  const post = `제 코드입니다.\n\n\`\`\`python\n${UNLIMITED}\`\`\`\n`;
  await page.focus("#source");
  await paste(page, post);
  assert.equal(await judge(page), "accepted");
  assert.equal(await textOf(page, "#source"), UNLIMITED);
  await page.click("#undo-replace");
  assert.equal(await textOf(page, "#source"), post);
  await write(page, "#source", post.replace("python", "py").replace(/```\n$/, "# revised\n```"));
  await holds(page, "#source", `${UNLIMITED}# revised\n`);
});

test("a board that the contest would never give is marked so", async (t) => {
  const page = await open(t, "board=xxxxxx-xRRBOx-xxxxxx");
  await shows(page, "#board-view", "never gives a board like this");
  await goTo(page, "play");
  await shows(page, "#play-view", "never gives a board like this");
  await page.goto(page.url().replace(/#.*/, `#${THREE}`));
  await shows(page, "#answer", /^3$/);
  assert.equal(await page.isVisible("#board-notice"), false);
});
