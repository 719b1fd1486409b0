// No work is lost: to a restart, a crash, a full memory or a reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  downloaded,
  enter,
  field,
  goTo,
  holds,
  open,
  shows,
  stepping,
  watching,
} from "./browser.js";
import { restart, stage, temporary } from "./game.js";

const CROWD = ["Ada", "Bo", "Cy", "Di", "Ed"].map((name) => `spawn ${name}`);

test("a restart is announced, and the old run, the tuning and the choice outlive it", async (t) => {
  const { game, page } = await watching(t, ["spawn Ada", "spawn Bo", "step 10"]);
  await choose(page, "Bo");
  await page.click("#settings-tab");
  await enter(page, "jump.height", "3");
  await stepping(game, shows(page, "#settings .status", "Set jump.height to 3.0 for Bo."));
  await goTo(page, 2);

  const again = await restart(t, game);
  await again.run("spawn Cy", "spawn Ada", "step 1");
  await shows(
    page,
    ".notice p",
    /started again/,
    /jump.height = 3 for Bo/,
    /^Bo is not in the game/,
  );
  await again.run("spawn Bo", "step 1");
  await shows(
    page,
    "#status, #chosen-name, .choose .state",
    "Live",
    "Stand",
    "Stand",
    "Stand",
    "Bo",
  );
  await holds(page, "jump.height", "1.1");
  await page.click("text=Apply again");
  await stepping(
    again,
    shows(page, ".notice p", /started again/, "Set jump.height to 3.0 for Bo."),
  );
  await stepping(again, holds(page, "jump.height", "3.0"));

  const { address } = await downloaded(t, page, () => page.click("text=Save the old run"));
  const old = await open(t, address);
  await shows(old, "#chosen-name, #why .steps .changed, #frame", "Bo", "Stand → Dash", "2");
});

test("with the game gone, the page saves what it holds", async (t) => {
  const { game, page } = await watching(t, [...CROWD, "step 10"]);
  await page.click("#settings-tab");
  await holds(page, "jump.height", "1.1");
  await game.quit();
  await shows(page, "#status, #settings .hint", "Cut off", /as of frame/);
  const { text } = await downloaded(t, page, () => page.click("text=JSON"));
  assert.equal(JSON.parse(text).jump.height, 1.1);

  const { address } = await downloaded(t, page, () => page.click("#save"));
  await shows(page, ".notice p", /no history for 4 of the 5 characters/);
  const saved = await open(t, address);
  await shows(saved, "#status, #chosen-name, #frame", "Saved", "Ada", "9");
  await choose(saved, "Bo");
  await shows(saved, "#status, #why", "Saved", /was not loaded when the page was saved/);
});

test("a file has the frame on the screen, and all that the game still has", async (t) => {
  const { game, page } = await watching(t, [...CROWD, "step 10"], { memory: 200_000 });
  await goTo(page, 2);
  await game.run("step 3000");
  await page.waitForSelector("#scrubber[max='3009']");
  const saved = await open(t, (await downloaded(t, page, () => page.click("#save"))).address);
  await shows(saved, "#why .steps .changed, #frame", "Stand → Dash", "2");
  await choose(saved, "Ed");
  await shows(saved, "#caveats", /has forgotten this frame/);
  await goTo(saved, 3002);
  await shows(saved, "#why .steps .changed", "Stand → Dash");
});

test("a settings file reads back, or the page names what it cannot hold", async (t) => {
  const { game, page } = await watching(t, ["wizard Mim", "step 1"]);
  await page.click("#settings-tab");
  await field(page, "cast.damage is set").uncheck();
  await enter(page, "cast.speed", "inf");
  for (const format of ["RON", "TOML", "JSON"]) {
    const { path } = await stepping(
      game,
      downloaded(t, page, () => page.click(`text=${format}`)),
    );
    await game.run(`reads-back ${path}`);
  }
  await page.click("#values-tab");
  await shows(page, "#values div:has(> dt:text-matches('^(speed|damage)$')) dd", /inf$/, /None$/);
  await page.click("#settings-tab");
  await field(page, "Add to cast.charges").click();
  await page.click("text=TOML");
  await stepping(game, shows(page, "#settings .status .no", /TOML cannot hold.*cast.charges/));
});

test("a value that has just been typed is in the file", async (t) => {
  const { game, page } = await watching(t, ["wizard Mim", "step 1"]);
  await page.click("#settings-tab");
  await field(page, "cast.steps").fill("44");
  const { text } = await downloaded(t, page, async () => {
    await page.click("text=JSON");
    await shows(page, "#settings .status", /The file is saved once that is done/);
    await stepping(game, shows(page, "#settings .status", "Set cast.steps to 44 for Mim."));
  });
  assert.equal(JSON.parse(text).cast.steps, 44);
});

for (const count of [2, 8, 120]) {
  test(`the file of a panic among ${count} opens on it, with its message`, async (t) => {
    const { path, address } = temporary(t, "failed.html");
    await (await stage(t)).run(`crash inside ${count} ${path}`);
    const page = await open(t, address);
    await shows(
      page,
      ".notice p, #character-count",
      "Hero 1 panicked in frame 20: as told",
      `${count}`,
    );
    await shows(
      page,
      "#chosen-name, #why .steps .refused, #frame",
      "Hero 1",
      /here: as told$/,
      "20",
    );
  });
}

test("the file of a failed assertion has its message, and opens on the last call", async (t) => {
  const { path, address } = temporary(t, "failed.html");
  await (await stage(t)).run(`crash outside 8 ${path}`);
  const page = await open(t, address);
  await shows(
    page,
    ".notice p, #chosen-name, #frame",
    /: 8 heroes are <b>too<\/b> many$/,
    "Hero 1",
    "20",
  );
});

test("the chosen character stays when the game forgets it", async (t) => {
  const { game, page } = await watching(t, ["spawn Ada", "spawn Bo", "step 3"]);
  await game.run("dismiss", "passers-by 101");
  await shows(page, ".notice p, #chosen-name", /has forgotten Ada/, "Ada");
  await shows(page, "#why .steps .changed", "Stand → Dash");
  await page.click("#settings-tab");
  await shows(page, "#settings .hint", /no longer has this character/);
});

test("a huge field is cut and folded, and the others stay", async (t) => {
  const { page } = await watching(t, ["spawn Ada", "shout", "step 1"]);
  await page.click("#values-tab");
  await shows(page, "#values dt", "height", "is_floaty", "sound Unfold", "count", "steps");
  await shows(page, "#values dd:has(.cut)", /^"} ho, .{60,90}…cut at 64 KiB$/);
  await page.click("text=Unfold");
  await shows(page, "#values dd:has(.cut)", /^.{65536}…cut at 64 KiB$/);
});

test("a reload keeps the choice, the theme and what the settings were at first", async (t) => {
  const { game, page } = await watching(t, ["spawn Ada", "spawn Bo", "step 1"]);
  await choose(page, "Bo");
  await page.click("#theme");
  await page.click("#settings-tab");
  await enter(page, "jump.height", "3");
  await stepping(game, shows(page, "#settings .status", /^Set/));
  await page.reload();
  await shows(page, "#chosen-name", "Bo");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await page.click("#settings-tab");
  await page.getByTitle("Back to 1.1").click();
  await stepping(game, shows(page, "#settings .status", "Set jump.height to 1.1 for Bo."));
});
