// Nothing that a person typed or drew may vanish without a way back.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cellPoint,
  drop,
  formOf,
  goTo,
  hasLanguage,
  holds,
  JUDGING_MS,
  judge,
  openFile,
  otherTab,
  PYTHON,
  press,
  projectFile,
  rowsOf,
  setUp,
  shows,
  THREE,
  textOf,
  write,
} from "./harness.js";

const { open } = await setUp();

const [FIRST, SECOND] = ["3 5\n#####\n#BOR#\n#####", "3 6\n######\n#BO.R#\n######"];
const JAVA = "import java.util.*;\npublic class Main {}\n";

const drawWall = async (page, row, col) => page.mouse.click(...(await cellPoint(page, row, col)));

test("own boards that one tab saves outlast what another adds", async (t) => {
  const older = await open(t, `view=judge&${THREE}`);
  const newer = await otherTab(older);
  await newer.click("#own summary");
  await write(newer, "#own-boards", FIRST);
  await older.click("#own summary");
  await older.click("#add-drawn");
  const both = `${FIRST}\n\n4 5\n#####\n#...#\n#BRO#\n#####\n`;
  await holds(newer, "#own-boards", both);
  await holds(await otherTab(newer), "#own-boards", both);
  await older.focus("#own-boards");
  await press(older, "Control+z");
  await holds(older, "#own-boards", FIRST);
});

test("an older tab takes up a newer drawing, even on a reload", async (t) => {
  const older = await open(t, THREE);
  const newer = await otherTab(older);
  await drawWall(newer, 1, 1);
  await goTo(older, "play");
  await older.goBack();
  await older.reload();
  await drawWall(older, 1, 3);
  await newer.reload();
  assert.equal(await rowsOf(newer), "#####-##.##-#BRO#-#####");
});

test("Back leaves the drawing alone, and a link replaces it with an offer to undo", async (t) => {
  const page = await open(t, THREE);
  await goTo(page, "play");
  await goTo(page, "board");
  await drawWall(page, 1, 1);
  await page.goBack();
  await page.goBack();
  await page.waitForSelector("#editor");
  assert.equal(await rowsOf(page), "#####-##..#-#BRO#-#####");

  await page.evaluate(() => location.assign("#view=board&board=xxxxx-xBORx-xxxxx"));
  await shows(page, "#told", "Your drawing was replaced");
  await page.click("#undo-told");
  assert.equal(await rowsOf(page), "#####-##..#-#BRO#-#####");
  await page.reload();
  await page.click("#redo-drawing");
  await holds(page, "#board-text", FIRST);
});

test("a board that is half typed outlasts a reload, a stroke and another tab", async (t) => {
  const page = await open(t, THREE);
  const half = "5 5\n#####\n#R..";
  await write(page, "#board-text", half);
  await page.reload();
  await holds(page, "#board-text", half);
  await drawWall(page, 1, 1);
  await page.reload();
  await page.click("#earlier-text");
  await holds(page, "#board-text", half);
  await write(await otherTab(page), "#board-text", "6 6");
  await page.reload();
  await page.click("#earlier-text");
  await holds(page, "#board-text", half);
  await drop(page, "board.txt", SECOND);
  await page.waitForURL(/xBO.Rx/);
});

test("Ctrl+Z after a dropped file brings back the code and its language, and Ctrl+Y the file", async (t) => {
  const page = await open(t, "view=judge");
  await write(page, "#source", PYTHON);
  await hasLanguage(page, "python");
  await page.keyboard.type("# mine");
  await drop(page, "boj15644.java", JAVA);
  await hasLanguage(page, "java");
  await press(page, "Control+z");
  assert.deepEqual(await formOf(page), ["", `${PYTHON}# mine`, "", "python"]);
  await page.focus("#submit");
  await press(page, "Control+y");
  assert.deepEqual(await formOf(page), ["boj15644.java", JAVA, "15644", "java"]);
});

test("Ctrl+Z after a fix brings back the code", async (t) => {
  const page = await open(t, "view=judge");
  const wrong = await projectFile("tests/programs/single/blue_ends_search_after_state.py");
  await write(page, "#source", wrong);
  await judge(page);
  await page.click("#find-fix");
  await page.click("#apply-fix", { timeout: JUDGING_MS });
  assert.notEqual(await textOf(page, "#source"), wrong);
  await press(page, "Control+z");
  assert.equal(await textOf(page, "#source"), wrong);
});

test("code that is cut and pasted again keeps its name and problem", async (t) => {
  const page = await open(t, "view=judge");
  await openFile(page, "15653.py", PYTHON);
  await page.focus("#source");
  await press(page, "Control+a", "Control+x");
  await holds(page, "#source", "");
  await page.reload();
  await page.focus("#source");
  await press(page, "Control+v");
  await holds(page, "#source", PYTHON);
  assert.deepEqual(await formOf(page), ["15653.py", PYTHON, "15653", "python"]);
});

test("what an older copy is pasted over is kept", async (t) => {
  const page = await open(t, "view=judge");
  const older = await projectFile("solutions/solution.py");
  const newer = `${older}def unjudged(board):\n    return [row[::-1] for row in board]\n`;
  await write(page, "#source", newer);
  await write(page, "#source", older);
  await page.reload();
  await page.click("#versions-opener");
  await page.click("#version-list button");
  await holds(page, "#source", newer);
});

test("many versions of one program do not push out another", async (t) => {
  const page = await open(t, "view=judge");
  await openFile(page, "Main.java", JAVA);
  for (let version = 0; version < 32; version++)
    await openFile(page, `a${version}.py`, `${PYTHON}# ${version}\n`);
  await page.click("#versions-opener");
  await shows(page, "#version-list", "Main.java");
});

test("the solution is shown beside the game in progress, and a restart can be undone", async (t) => {
  const page = await open(t, `view=play&${THREE}`);
  await press(page, "ArrowUp", "ArrowDown");
  await shows(page, "#history", /^UD$/);
  await page.click("#solution");
  await shows(page, "#commentary", "Won in 3 tilts");
  await page.reload();
  await shows(page, "#history", /^UD$/);
  await page.click("#solution");
  await shows(page, "#history", /^U$/);
  await page.click("#solution:has-text('My game')");
  await shows(page, "#history", /^UD$/);
  await press(page, "r");
  await shows(page, "#tilt-count", /^0$/);
  await page.reload();
  await shows(page, "#shortest", "3");
  await press(page, "z");
  await shows(page, "#history", /^UD$/);
});
