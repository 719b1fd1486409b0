// What a designer works with: the ways of a state, the controls, the search and the list.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, enter, field, goTo, holds, shows, stepping, watching } from "./browser.js";

/**
 * @param {import("playwright-core").Page} page
 * @param {string} words
 * @param {number[]} frames Where the search stops, from the last frame on.
 */
async function finds(page, words, ...frames) {
  await page.fill("#scrubber", `${await page.getAttribute("#scrubber", "max")}`);
  await page.fill("#search", words);
  for (const [at, frame] of frames.entries()) {
    await page.press("#search", "Enter");
    await shows(page, "#frame, #search-count", `${frame}`, `${at + 1} of ${frames.length}`);
  }
}

test("in a large chart each way out is listed and marked, and each label is on its line", async (t) => {
  const { page } = await watching(t, ["scene acrobat"]);
  await page.click("#ways-tab");
  await shows(page, ".ways-out h3", "Out of Stand (14)");
  const way = (/** @type {string} */ cause) => `.ways-out .way:has(.cause:text-is("on ${cause}"))`;
  await shows(
    page,
    `${way("Boost")} > *`,
    "on Boost→ Sprint",
    /^if \* ?stamina > 5$/,
    "Frame 0: did not hold",
  );
  await shows(page, `${way("Landed")} .last`, "Frame 1: went to Walk");
  await shows(page, `${way("Duck")} > *`, /Crouch/, /^during\(2 ?\.\. ?9\)$/, /^Not tried/);
  assert.equal(await page.locator(".box.leaf.way-out").count(), 13);
  assert.equal(await page.locator(".edge.way-out").count(), 13);
  assert.equal(await page.locator(".label.way-out").count(), 13);

  const furthest = await page.evaluate(() => {
    const distances = [...document.querySelectorAll(".edge")].map((edge) => {
      const [path, rect] = [edge.querySelector("path"), edge.querySelector("rect")?.getBBox()];
      if (!path || !rect) return Infinity;
      const length = path.getTotalLength();
      const points = Array.from({ length: length / 16 + 1 }, (_, at) =>
        path.getPointAtLength(at * 16),
      );
      const [x, y] = [rect.x + rect.width / 2, rect.y + rect.height / 2];
      return Math.min(...points.map((point) => Math.hypot(point.x - x, point.y - y)));
    });
    return Math.max(...distances);
  });
  assert(furthest < 20, `a label is ${furthest} from its line`);

  await page.click(`${way("Jumped")} .link`);
  await shows(page, ".ways-in h3, .ways-in .cause", "Into Leap (2)", "on Onward", "on Jumped");
});

test("a click on a state shows its ways, with what became of each up to that frame", async (t) => {
  const { page } = await watching(t, ["spawn Ada", "step 40"]);
  await page.click("#zoom-fit");
  await page.click(".box[data-name=Dash] > .name");
  await shows(
    page,
    ".ways-in .way > *",
    "on DashPressedfrom any state",
    "Frame 8: refused: Dash is cooling down",
  );
  await shows(
    page,
    ".ways-out .way:last-child > *",
    /^by default.*Stand$/,
    "Dash lasts(4)",
    "Frame 5: went to Stand",
  );
  await goTo(page, 7);
  await shows(page, ".ways-in .last", "Frame 2: went to Dash");
  await page.selectOption("#ways-state", "weapon: Swing");
  await goTo(page, 30);
  await shows(
    page,
    ".ways-out .way:first-child > *",
    /step 1 of Strike.*Rest$/,
    /^Frame 1\d: went to Rest$/,
  );
});

test("the chart follows at any zoom, until it is dragged", async (t) => {
  const { page } = await watching(t, ["scene acrobat"]);
  await page.setViewportSize({ width: 1366, height: 650 });
  for (let times = 0; times < 4; times++) await page.keyboard.press("+");
  for (const frame of [1, 3, 6]) {
    await goTo(page, frame);
    const [box, chart] = await Promise.all(
      [".leaf.current > rect", "#chart"].map((it) => page.locator(it).boundingBox()),
    );
    assert(box && chart && box.height > 60);
    assert(box.x >= chart.x - 2 && box.x + box.width <= chart.x + chart.width + 2);
    assert(box.y >= chart.y - 2 && box.y + box.height <= chart.y + chart.height + 2);
  }
  await shows(page, "#zoom-current", "Following");
  await page.mouse.move(500, 300);
  await page.mouse.down();
  await page.mouse.move(540, 330);
  await page.mouse.up();
  await shows(page, "#zoom-current", "Follow");
});

test("the search finds parents, sequences, the first state, spent presses and each refusal", async (t) => {
  const { page } = await watching(t, ["spawn Ada", "step 40"]);
  await page.selectOption("#search-kind", "state");
  await finds(page, "grounded", 0, 20, 36);
  await finds(page, "strike", 12, 14);
  await page.selectOption("#search-kind", "");
  await finds(page, "jumppressed spent", 15);
  await finds(page, "jump.can_enter", 25, 26, 27);
});

test("the search finds an event that went through `on _`", async (t) => {
  const { page } = await watching(t, ["scene puppet"]);
  await finds(page, "squat", 1);
  await shows(page, "#why .subject", "Squat");
  await finds(page, "on _", 0, 2);
});

test("the search keeps its words on Escape, and wraps at the oldest frame", async (t) => {
  const { game, page } = await watching(t, ["spawn Ada", "step 10"], { memory: 30_000 });
  await game.run("step 990");
  await shows(page, "#frame", "999");
  await page.keyboard.press("Home");
  await page.keyboard.type("/dashpressed");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+N");
  await shows(page, "#frame", "968");
  await page.keyboard.press("Shift+N");
  await page.keyboard.press("n");
  await shows(page, "#frame", "968");

  const presses = await page.evaluate(() => {
    let count = 0;
    document.getElementById("time-in")?.addEventListener("click", () => count++);
    dispatchEvent(new KeyboardEvent("keydown", { key: "]", altKey: true }));
    dispatchEvent(new KeyboardEvent("keydown", { key: "]", altKey: true, ctrlKey: true }));
    dispatchEvent(new KeyboardEvent("keydown", { key: "]", ctrlKey: true }));
    return count;
  });
  assert.equal(presses, 2);
});

test("each setting has a control that fits its type", async (t) => {
  const { game, page } = await watching(t, ["wizard Mim", "step 1"]);
  await page.click("#settings-tab");
  const sets = (/** @type {string} */ text) =>
    stepping(game, shows(page, "#settings .status", `Set cast.${text} for Mim.`));
  await field(page, "cast.element").selectOption("Ice");
  await enter(page, "cast.element.Ice.slow", ".5");
  await sets('element to {"Ice":{"slow":0.5}}');
  await field(page, "cast.element").selectOption("Bolt");
  await sets('element to {"Bolt":0}');
  await field(page, "cast.cry is set").check();
  await enter(page, "cast.cry", "null");
  await sets('cry to "null"');
  await field(page, "cast.cry is set").uncheck();
  await sets("cry to null");
  await enter(page, "cast.aim.0", "2");
  await sets("aim to [2.0,9007199254740993]");

  assert.equal(await field(page, "cast.speed slider").count(), 0);
  await field(page, "cast.reach slider").press("ArrowRight");
  await sets("reach to 51.0");
  await field(page, "cast.reach slider").press("End");
  await sets("reach to 99.5");
  await field(page, "cast.reach slider").press("Home");
  await sets("reach to 0.05");
  assert(
    await page
      .locator(".doc")
      .evaluate((doc) => doc.clientHeight > 30 && doc.scrollWidth <= doc.clientWidth),
  );
});

test("an edit can reach every character of a kind, and those spawned later", async (t) => {
  const { game, page } = await watching(t, ["wizard Mim", "wizard Nab", "spawn Ada", "step 1"]);
  await page.click("#settings-tab");
  await page.getByLabel("Edit every Wizard").check();
  await enter(page, "cast.steps", "7");
  const report = "Set cast.steps to 7 for Mim, Nab. Each Wizard that is spawned later gets it too.";
  await stepping(game, shows(page, "#settings .status", report));
  await game.run("wizard Oz", "step 1");
  await choose(page, "Oz");
  await shows(page, "#chosen-name", "Oz");
  await page.getByTitle("Back to 36").waitFor();
  await holds(page, "cast.steps", "7");
});

test("it shows news, results, data, markers, windows, several changes and time_scale", async (t) => {
  const { page } = await watching(t, ["scene quiz"]);
  await shows(page, "#chosen-machine", /time_scale\(\* ?speed\)/);
  await finds(page, "load.slow", 1);
  await finds(page, "load.done", 3);
  await shows(
    page,
    "#why .steps :is(.passed, .arm) code",
    /Slow after/,
    /^on load.done: _ if coins == 0/,
    /^on load.done: _ => Playing/,
  );
  await shows(page, "#why .inner .plain", /done, with a u32/, "Stops in Slow");
  await finds(page, "at(2)", 5);
  await shows(page, "#why dl .changed > *", "data of Playing.coins", "7 → 17");
  await finds(page, "during", 7);
  await goTo(page, 11);
  await shows(
    page,
    "#why .steps :is(.changed, .draw)",
    "Playing → Menu",
    "Menu → Credits",
    "Credits lasts 30 this time",
  );
  await finds(page, "frozen", 16);
  await goTo(page, 18);
  await shows(page, "#why .scaled", "time_scale makes the step 2");
});

test("the living come first, keep their numbers, and stay still under the pointer", async (t) => {
  const { game, page } = await watching(t, ["passers-by 100", "spawn Ada", "spawn Bo", "step 1"]);
  const rows = "#characters li:nth-child(-n + 3) .name";
  await shows(page, rows, "Ada", "Bo", /name 0$/);
  const [name, number] = await Promise.all(
    ["", " bdi:last-child"].map((it) => page.locator(`.gone .name${it}`).first().boundingBox()),
  );
  assert(name && number && number.x + number.width <= name.x + name.width + 1);

  await page.hover(".choose");
  await game.run("dismiss", "passers-by 5");
  await shows(
    page,
    "#characters li:nth-child(-n + 3) .state",
    "Stand · gone",
    "Stand",
    "forgotten",
  );
  await page.mouse.move(700, 300);
  await shows(page, rows, "Bo", /name 6$/, /name 7$/);
});
