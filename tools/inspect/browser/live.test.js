import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { goTo, open, shows } from "./browser.js";
import { launch, stage, temporary } from "./game.js";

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
  assert(Number(await page.getAttribute("#scrubber", "min")) > 4000);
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
  assert.equal(
    await page.getAttribute(".setting", "title"),
    "In metres, <b>not</b> feet.\nRange: 0.5..=4",
  );

  /**
   * @param {() => Promise<void>} edit
   * @param {string | RegExp} result
   */
  const apply = async (edit, result = "Applied.") => {
    await edit();
    await shows(page, "#settings .status", "Waiting for the game's next step…");
    await game.run("step 1");
    await shows(page, "#settings .status", result);
  };
  const field = (/** @type {string} */ name) => page.getByLabel(name, { exact: true });
  const type = (/** @type {string} */ name, /** @type {string} */ text) => async () => {
    await field(name).fill(text);
    await field(name).press("Enter");
  };
  await apply(() => field("jump.height slider").fill("2.5"));
  await apply(() => field("jump.is_floaty").check());
  await apply(type("jump.sound", "boing"));
  await apply(type("weapon.swing.steps", "50"));
  assert.equal(await field("weapon.swing.steps").inputValue(), "9");
  await apply(type("weapon.swing.steps", "-1"), /^Not changed: .*-1/);
  assert.equal(await field("weapon.swing.steps").inputValue(), "9");
  await type("jump.height", "tall")();
  await shows(page, "#settings .status", /^Not changed: `tall`/);
  await apply(() => page.getByTitle("Back to false").click());

  const [download] = await Promise.all([page.waitForEvent("download"), page.click("text=JSON")]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")), {
    jump: { height: 2.5, is_floaty: false, sound: "boing" },
    weapon: { swing: { steps: 9 } },
  });
});

test("the live page saves one that needs no game", async (t) => {
  const { game, page } = await watch(t);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click("text=Save recording"),
  ]);
  const { path, address } = temporary(t, download.suggestedFilename());
  await download.saveAs(path);
  await game.quit();
  await shows(await open(t, address), "#status, #chosen-name, #frame", "Saved", "Ada", "9");
});
