// The page shows only what was recorded, and says where something is missing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { choose, enter, goTo, holds, open, shows, stepping, watching } from "./browser.js";
import { example, restart, temporary } from "./game.js";

const CURRENT = ".leaf.current > .name";

test("after a call that went past the recorder, only the arm that was tried is blamed", async (t) => {
  const { page } = await watching(t, ["scene diver"]);
  await goTo(page, 3);
  await shows(page, "#why .passed code", /^Swim if/);
  await shows(page, "#why .unrecorded", /outside the recorder.*Stand → Swim/);
  await goTo(page, 2);
  await shows(page, "#caveats", /not known.*between frames 0 and 3/);
  await shows(page, CURRENT);
});

test("an arm that fails in the first call is named", async (t) => {
  const { page } = await watching(t, ["scene diver"]);
  await goTo(page, 0);
  await shows(page, "#why .passed code", /^Stand if/);
});

test("a refusal has its true cause", async (t) => {
  const { page } = await watching(t, ["scene diver"]);
  await goTo(page, 4);
  await shows(page, "#why .steps .refused", /Carry holds data, so only an arm can enter it/);
  await goTo(page, 5);
  await shows(page, "#why .guard.no", "Dash has a cooldown, so it cannot be re-entered");
});

test("a paused page has the truth about late frames, or says that they are forgotten", async (t) => {
  const { game, page } = await watching(t, ["spawn Ada", "step 123"], { memory: 65_536 });
  await goTo(page, 122);
  // The page must not fetch while the game runs, or it could keep up.
  await page.context().setOffline(true);
  await shows(page, "#status", "Cut off");
  await game.run("step 5000");
  await page.context().setOffline(false);
  await page.waitForSelector("#scrubber[max='5122']");
  await goTo(page, 5082);
  await shows(page, "#why .steps .changed", "Stand → Dash");
  await goTo(page, 3000);
  await shows(page, "#caveats, #why > *", /has forgotten this frame/, /has forgotten this frame/);
  await shows(page, CURRENT);
  await goTo(page, 82);
  await shows(page, "#why .steps .changed", "Stand → Dash");
});

test("a paused frame outlasts a visit to another character, which says what it has lost", async (t) => {
  const crowd = ["Ada", "Bo", "Cy", "Di", "Ed"].map((name) => `spawn ${name}`);
  const { game, page } = await watching(t, [...crowd, "step 123"], { memory: 400_000 });
  await goTo(page, 82);
  await game.run("step 3000");
  await choose(page, "Bo");
  await shows(page, "#caveats, #frame", /has forgotten this frame/, "82");
  await choose(page, "Ada");
  await shows(page, "#why .steps .changed, #frame", "Stand → Dash", "82");
});

test("a frame that is half forgotten says so", async (t) => {
  const { page } = await watching(
    t,
    [
      "spawn Ada",
      ...Array(400)
        .fill(`say ${"la".repeat(40)}`)
        .map((it, at) => it + at),
    ],
    { memory: 1 },
  );
  await shows(page, "#caveats", /may be missing calls/);
});

test("with the game gone, a character that was not loaded has no chart", async (t) => {
  const crowd = ["Ada", "Bo", "Cy", "Di"].map((name) => `spawn ${name}`);
  const { game, page } = await watching(t, [...crowd, "scene door", "step 3"]);
  await game.quit();
  await shows(page, "#status", "Cut off");
  await choose(page, "Door");
  await shows(page, "#chart-notice, #why", /was not loaded/, /was not loaded/);
  await shows(page, ".box");
});

test("time goes on while a machine that only gets events is chosen", async (t) => {
  const { game, page } = await watching(t, ["scene door", "spawn Ada", "step 1"]);
  await shows(page, "#chosen-name", "Door");
  await game.run("step 3");
  await shows(page, "#status, .choose .state, #frame", "Live", "Open", "Dash", "3");
  await shows(page, "#caveats", "No call was recorded in this frame. This is how frame 0 left it.");
});

test("an edit says what it set, and refuses a number that is too large", async (t) => {
  const { game, page } = await watching(t, ["wizard Mim", "step 1"]);
  await page.click("#settings-tab");
  await enter(page, "cast.steps", "500");
  const clamped = "Set cast.steps to 90, not 500, for Mim. Its range is 5..=90.";
  await stepping(game, shows(page, "#settings .status .wait", clamped));
  await enter(page, "cast.speed", "1e39");
  await shows(page, "#settings .status", /^Not changed: 1e39 is too large for an f32/);
  await game.run("step 1");
  await holds(page, "cast.speed", "50.0");
});

test("an edit of a suspended game does what the page said", async (t) => {
  const { game, page } = await watching(t, ["wizard Mim", "step 1"]);
  await page.click("#settings-tab");
  await holds(page, "cast.steps", "36");
  game.child.kill("SIGSTOP");
  try {
    await enter(page, "cast.steps", "7");
    await shows(page, "#settings .status", /If it goes on, it will still change cast.steps/);
  } finally {
    game.child.kill("SIGCONT");
  }
  await stepping(game, shows(page, "#settings .status", "Set cast.steps to 7 for Mim."));
});

test("an edit does not reach whoever has the id after a restart", async (t) => {
  const { game, page } = await watching(t, ["wizard Mim", "step 1"]);
  await page.click("#settings-tab");
  await holds(page, "cast.steps", "36");
  await page.route("**/api/overview", (route) => route.abort());
  await shows(page, "#status", "Cut off");
  const again = await restart(t, game);
  await again.run("wizard Stranger", "step 1");
  await enter(page, "cast.steps", "7");
  await shows(page, "#settings .status", /not changed: The game has been started again/);
  await again.run("step 1");
  await page.unroute("**/api/overview");
  await shows(page, "#chosen-name", "Stranger");
  await page.click("#values-tab");
  await shows(page, "#values div:has(> dt:text-is('steps')) dd, #frame", "36", "1");
});

test("the scores of a best multi come with its margin", async (t) => {
  const { path, address } = temporary(t, "fight.html");
  execFileSync(example("inspect"), [path]);
  const page = await open(t, address);
  await page.waitForSelector(".box");
  await goTo(page, 1400);
  await shows(page, "#why .margin", /Urge adds margin\(20\)/);
});

test("a machine with no fields says so", async (t) => {
  const { page } = await watching(t, ["scene door", "scene diver"]);
  await page.click("#values-tab");
  await shows(page, "#values .hint:last-child", "This machine's states have no fields.");
  await choose(page, "Diver");
  await shows(page, "#values .hint:last-child", /Record with .with_values/);
  assert.equal(await page.locator("#values dl").count(), 0);
});
