// The Play view, and what the page remembers of its settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  goTo,
  isInSight,
  PHONE,
  press,
  setUp,
  shows,
  startServer,
  swipe,
  THREE,
  visit,
  write,
} from "./harness.js";

const { browser, open } = await setUp();

test("a finished game outlasts a change of language or view, and a reload", async (t) => {
  const page = await open(t, `view=play&${THREE}`);
  await press(page, "ArrowUp", "ArrowRight", "ArrowDown");
  await shows(page, "#commentary", "Won in 3 tilts");
  await page.click("#language");
  await shows(page, "#commentary", "3번 만에 성공");
  await goTo(page, "board");
  await goTo(page, "play");
  await page.reload();
  await shows(page, "#commentary", "3번 만에 성공");
  await shows(page, "#history", /^URD$/);
  await page.click("#undo-tilt");
  await shows(page, "#history", /^UR$/);
});

test("a Korean phone has its buttons in sight, and a new puzzle leaves its board alone", async (t) => {
  const page = await open(t, `view=play&${THREE}`, { ...PHONE, locale: "ko-KR" });
  await shows(page, "#shortest", "최단 3번");
  await swipe(page, [180, 300], [185, 200]);
  await shows(page, "#history", /^U$/);
  await page.selectOption("#difficulty", "hard");
  await page.click("#new-puzzle");
  await shows(page, "#shortest", /최단 1[0-4]번/);
  assert.ok(await isInSight(page, "#table > svg, .pad button, #undo-tilt, #hint"));

  await page.reload();
  await goTo(page, "board");
  await shows(page, "#answer", /^3$/);
  await goTo(page, "play");
  await shows(page, "#shortest", /최단 1[0-4]번/);
  await page.click(".guest [data-open=play]");
  await shows(page, "#history", /^U$/);
  for (const [view, ready] of [
    ["problem", ".sample"],
    ["board", "#answered"],
    ["play", "#table > svg"],
    ["search", ".node"],
    ["judge", "#source"],
  ]) {
    await goTo(page, view);
    await page.waitForSelector(ready);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
  }
});

test("a switch of language outlasts a reload, even under --lang", async (t) => {
  const korean = await startServer(0, "--lang", "ko");
  t.after(korean.stop);
  const page = await visit(t, browser, korean.address);
  await shows(page, "h1", "구슬 탈출");
  await page.click("#language");
  await page.reload();
  await shows(page, "h1", "Marble Escape");
});

test("a bookmark plays after a restart, and says why it cannot judge", async (t) => {
  const first = await startServer();
  t.after(first.stop);
  const page = await visit(t, browser, `${first.address}#view=play&${THREE}`);
  await shows(page, "#shortest", "3");
  await first.stop();
  await press(page, "ArrowUp");
  await shows(page, "#commentary", "does not answer");

  t.after((await startServer(first.port)).stop);
  await page.reload();
  await page.click("#solution");
  await shows(page, "#commentary", "Won in 3 tilts");
  await page.click("nav [data-view=judge]");
  await write(page, "#source", "print(1)");
  await page.click("#submit");
  await shows(page, "#judge-status", "needs the token");
});
