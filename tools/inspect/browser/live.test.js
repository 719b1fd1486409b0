import assert from "node:assert/strict";
import { test } from "node:test";
import { downloaded, enter, field, goTo, holds, open, shows, stepping } from "./browser.js";
import { launch, stage } from "./game.js";

/**
 * @param {import("node:test").TestContext} t
 * @param {{ memory?: number }} [options]
 */
async function watch(t, options) {
  const game = await stage(t, options);
  const page = await open(t, game.address);
  await game.run("spawn Ada", "step 10");
  await shows(page, "#status, #frame", "Live", "9");
  return { game, page };
}

test("the boss fight runs", async (t) => {
  const page = await open(t, (await launch(t, "inspect", "0")).address);
  await shows(page, "#lane-names li", "Ogre", "melee", "Knight");
  await page.fill("#search", "Recover");
  await shows(page, "#search-count", /^[1-9]/);
});

test("a paused page keeps its frame, even when the game has forgotten it", async (t) => {
  const { game, page } = await watch(t, { memory: 100_000 });
  await page.keyboard.press("Space");
  await game.run("step 30");
  await page.waitForSelector("#scrubber[max='39']");
  await shows(page, "#status, #frame", "Paused", "9");
  await goTo(page, 3);
  await game.run("step 5000");
  await page.waitForTimeout(400);
  await shows(page, "#frame, .leaf.current > .name", "Ready", "Dash", "3");

  await page.keyboard.press("Space");
  await shows(page, "#status, #frame", "Live", "5039");
  await page.waitForFunction(
    () => Number(document.querySelector("#scrubber")?.getAttribute("min")) > 4000,
  );
  await goTo(page, 5002);
  await shows(page, "#why .steps .changed", "Stand → Dash");
});

test("it says when it is cut off, and goes on when the game is back", async (t) => {
  const { game, page } = await watch(t);
  await game.quit();
  await shows(page, "#status, #banner:visible", "Cut off", /does not answer/);
  await goTo(page, 2);
  await shows(page, "#why .steps .changed", "Stand → Dash");

  const again = await stage(t, { port: new URL(game.address).port });
  await again.run("spawn Bo", "step 3");
  await shows(page, "#status, #chosen-name, #frame", "Live", "Bo", "2");
});

test("characters come and go", async (t) => {
  const { game, page } = await watch(t);
  await game.run("spawn Bo", "step 1", "despawn");
  await shows(page, ".choose span", "Ada", "Stand", "Bo", "Stand · gone");
  await shows(page, "#lane-names li", "Ada", "weapon", "Bo", "weapon");
  await page.locator(".pin").last().click();
  await shows(page, "#lane-names li", "Ada", "weapon");
});

test("settings are edited at the game's next step, and saved as a file", async (t) => {
  const { game, page } = await watch(t);
  await page.click("#settings-tab");
  await shows(page, ".setting .name", "height", "is_floaty", "sound", "steps");
  await shows(
    page,
    ".setting .range, .setting .doc",
    "0.5..=4",
    "In metres, <b>not</b> feet.",
    "1..=9",
  );

  const says = (/** @type {string | RegExp} */ text) => shows(page, "#settings .status", text);
  await field(page, "jump.height slider").fill("2.5");
  await says("jump.height is waiting for the next call…");
  await stepping(game, says("Set jump.height to 2.5 for Ada."));
  await field(page, "jump.is_floaty").check();
  await stepping(game, says("Set jump.is_floaty to true for Ada."));
  await enter(page, "jump.sound", "boing");
  await stepping(game, says('Set jump.sound to "boing" for Ada.'));
  await enter(page, "weapon.swing.steps", "50");
  await stepping(game, says(/^Set weapon.swing.steps to 9, not 50/));
  await stepping(game, holds(page, "weapon.swing.steps", "9"));
  await enter(page, "weapon.swing.steps", "-1");
  await says("Not changed: weapon.swing.steps takes a whole number from 0 to 255.");
  await holds(page, "weapon.swing.steps", "9");
  await enter(page, "jump.height", "tall");
  await says("Not changed: jump.height takes a number, such as 2.5.");
  await page.getByTitle("Back to false").click();
  await stepping(game, says("Set jump.is_floaty to false for Ada."));

  const { text } = await stepping(
    game,
    downloaded(t, page, () => page.click("text=JSON")),
  );
  assert.deepEqual(JSON.parse(text), {
    jump: { height: 2.5, is_floaty: false, sound: "boing" },
    weapon: { swing: { steps: 9 } },
  });
});

test("the live page saves one that needs no game", async (t) => {
  const { game, page } = await watch(t);
  const { address } = await downloaded(t, page, () => page.click("text=Save recording"));
  await game.quit();
  await shows(await open(t, address), "#status, #chosen-name, #frame", "Saved", "Ada", "9");
});
