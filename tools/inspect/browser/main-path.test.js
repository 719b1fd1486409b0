// One sitting from end to end. `npm run test:firefox` runs it in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";
import { downloaded, enter, open, shows, stepping, watching } from "./browser.js";

test("watch, rewind, search, see the ways, tune, and save with the game gone", async (t) => {
  const { game, page } = await watching(t, ["spawn Ada", "step 40"]);
  await shows(page, "#status, .leaf.current > .name, #frame", "Live", "Ready", "Stand", "39");
  await page.keyboard.type("/cooling");
  await page.keyboard.press("Escape");
  await page.keyboard.press("n");
  await shows(page, "#status, #why .guard.no, #frame", "Paused", "Dash is cooling down", "8");
  await page.click("#ways-tab");
  await shows(page, ".ways-out .last.no", "Frame 8: refused: Dash is cooling down");

  await page.click("#settings-tab");
  await enter(page, "jump.height", "2");
  await stepping(game, shows(page, "#settings .status", "Set jump.height to 2.0 for Ada."));
  const { text } = await stepping(
    game,
    downloaded(t, page, () => page.click("text=JSON")),
  );
  assert.equal(JSON.parse(text).jump.height, 2);

  await game.quit();
  await shows(page, "#status", "Cut off");
  const saved = await open(t, (await downloaded(t, page, () => page.click("#save"))).address);
  await shows(saved, "#status, .refusing > .name, #frame", "Saved", "Dash", "8");
});
