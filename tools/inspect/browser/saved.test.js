import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { goTo, open, shows } from "./browser.js";
import { recorded, stage, temporary } from "./game.js";

test("a saved page plays to its end, and offers nothing that needs a game", async (t) => {
  const page = await open(t, await recorded(t, "saved", "spawn Ada", "step 40"));
  await shows(page, "#frame", "39");
  await goTo(page, 20);
  await page.keyboard.press("Space");
  await shows(page, "#frame", "39");
  await page.waitForSelector("#play[aria-label=Play]");
  await shows(page, ".live-only:visible");
});

test("a checker's trace opens at its end", async (t) => {
  const { path, address } = temporary(t, "trace.html");
  await (await stage(t)).run(`trace ${path}`);
  const page = await open(t, address);
  await shows(page, "#why .steps .changed, #why .remark", "Stand → WallJump", /no wall jump/);
  await page.keyboard.press("ArrowLeft");
  await shows(
    page,
    "#why .subject, #why dl .changed > *",
    "reaches a wall",
    "context.is_at_wall",
    "false → true",
  );
});

test("a file that was cut short says so", async (t) => {
  const address = await recorded(t, "saved", "spawn Ada", "step 40");
  writeFileSync(new URL(address), readFileSync(new URL(address)).subarray(0, -500));
  await shows(await open(t, address), "#empty-title:visible", "This recording is damaged");
});

test("a chart of 200 states opens on the current one, and pans and zooms", async (t) => {
  const page = await open(t, await recorded(t, "saved", "quest"));
  await shows(page, ".current > .name", "Mines", "K3");
  const leaves = await page
    .locator(".box.leaf > rect")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  assert.equal(leaves.length + (await page.locator(".box.parent").count()), 200);
  for (const a of leaves) {
    const touching = leaves.filter(
      (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    );
    assert.equal(touching.length, 1);
  }

  const place = async (selector = ".leaf.current > rect") => {
    const box = await page.locator(selector).boundingBox();
    assert(box);
    return box;
  };
  const chart = await page.locator("#stage").boundingBox();
  assert(chart);
  const isInSight = (/** @type {typeof chart} */ { x, y, width, height }) =>
    x >= chart.x &&
    y >= chart.y &&
    x + width <= chart.x + chart.width &&
    y + height <= chart.y + chart.height;
  const first = await place();
  assert(isInSight(first) && first.height > 20);

  await page.mouse.move(500, 300);
  await page.mouse.down();
  await page.mouse.move(560, 340);
  await page.mouse.up();
  const panned = await place();
  assert.deepEqual([panned.x - first.x, panned.y - first.y].map(Math.round), [60, 40]);
  await page.mouse.wheel(0, -120);
  await page.waitForFunction(
    (height) =>
      (document.querySelector(".leaf.current > rect")?.getBoundingClientRect().height ?? 0) >
      height * 1.2,
    first.height,
  );
  await page.keyboard.press("f");
  assert(isInSight(await place("#chart-content")));
});

test("it follows the system's theme, and can be switched", async (t) => {
  const page = await open(t, await recorded(t, "saved"), { colorScheme: "dark" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
  assert.equal(await scheme(), "dark");
  await page.click("#theme");
  assert.equal(await scheme(), "light");
});
