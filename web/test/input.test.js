// Korean input, fingers and small screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  goTo,
  holds,
  isInSight,
  judge,
  PHONE,
  PYTHON,
  press,
  projectFile,
  rowsOf,
  setUp,
  shows,
  THREE,
  textOf,
  WIDE,
  write,
} from "./harness.js";

const { open } = await setUp();

test("Korean is composed in the code, kept, and undone", async (t) => {
  const page = await open(t, "view=judge");
  await write(page, "#source", `${PYTHON}# `);
  const input = await page.context().newCDPSession(page);
  for (const stages of [
    ["ㄱ", "구"],
    ["ㅅ", "스", "슬"],
  ]) {
    for (const text of stages) {
      await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      // The guess of the language answers meanwhile.
      await page.waitForTimeout(100);
    }
    await input.send("Input.insertText", { text: stages.at(-1) });
  }
  await holds(page, "#source", `${PYTHON}# 구슬`);
  // With Korean on, the key of Z is named after its letter there.
  const undo = { type: "rawKeyDown", key: "ㅋ", code: "KeyZ", windowsVirtualKeyCode: 90, modifiers: 2 };
  await input.send("Input.dispatchKeyEvent", undo);
  assert.doesNotMatch(await textOf(page, "#source"), /[ㄱ-ㅎ스슬]/);
  await press(page, "Control+y");
  await page.reload();
  await holds(page, "#source", `${PYTHON}# 구슬`);
});

test("with Korean on, letters still draw and undo", async (t) => {
  const page = await open(t, THREE);
  const input = await page.context().newCDPSession(page);
  const type = (key, code) => input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code });
  await page.focus("#editor");
  await type("ㅈ", "KeyW");
  assert.equal(await rowsOf(page), "#####-##..#-#BRO#-#####");
  await goTo(page, "play");
  await press(page, "ArrowUp");
  await shows(page, "#history", /^U$/);
  await type("Process", "KeyZ");
  await shows(page, "#tilt-count", /^0$/);
});

test("arrows tilt after a difficulty is picked with the pointer", async (t) => {
  const page = await open(t, `view=play&${THREE}`);
  await page.focus("#difficulty");
  await page.dispatchEvent("#difficulty", "pointerdown");
  await page.selectOption("#difficulty", "hard");
  await press(page, "ArrowUp");
  await shows(page, "#history", /^U$/);
  await page.focus("#difficulty");
  await press(page, "ArrowDown");
  assert.equal(await page.inputValue("#difficulty"), "expert");
  assert.equal(await page.textContent("#history"), "U");
});

test("on a phone each board fits one screen with its controls", async (t) => {
  const page = await open(t, WIDE, { ...PHONE, viewport: { width: 360, height: 580 } });
  await shows(page, "#answer", "-1");
  assert.ok(await isInSight(page, "#tools, #editor > svg, .shape > *"));
  await page.tap("nav [data-view=play]");
  await shows(page, "#shortest", "20");
  assert.ok(await isInSight(page, "#table > svg, .pad button, .actions button"));
});

test("on a phone the verdict comes into sight, and so does each further hint", async (t) => {
  const page = await open(t, "view=judge", PHONE);
  await page.selectOption("#hints", "board");
  await page.tap("#source");
  await page.keyboard.insertText(await projectFile("tests/programs/single/blue_drop_ignored.py"));
  await judge(page);
  assert.ok(await isInSight(page, "#verdict"));
  await page.tap("#more-hints");
  await page.waitForSelector(".mistake");
  assert.ok(await isInSight(page, ".mistake h3"));
});
