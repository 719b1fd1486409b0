// The times here are printed for the manual. Nothing is asserted of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, open, shows } from "./browser.js";
import { stage } from "./game.js";

test("100 characters for ten minutes: memory stays flat, and the page keeps up", async (t) => {
  const game = await stage(t);
  await game.run(...Array.from({ length: 100 }, (_, at) => `spawn Hero ${at}`), "step 1");
  const page = await open(t, game.address);
  await page.waitForSelector(".box");
  const tools = await page.context().newCDPSession(page);

  const heaps = { game: /** @type {number[]} */ ([]), page: /** @type {number[]} */ ([]) };
  for (let minute = 1; minute <= 10; minute++) {
    for (let part = 0; part < 6; part++) await game.run("step 600");
    await shows(page, "#frame", `${minute * 3600}`);
    await tools.send("HeapProfiler.collectGarbage");
    heaps.game.push(await game.run("step 0"));
    heaps.page.push((await tools.send("Runtime.getHeapUsage")).usedSize);
  }
  for (const [whose, sizes] of Object.entries(heaps)) {
    t.diagnostic(
      `the ${whose}'s heap each minute, MiB: ${sizes.map((it) => (it / 2 ** 20).toFixed(1)).join(" ")}`,
    );
    assert(Math.max(...sizes) < sizes[1] + 2 ** 21, `the ${whose}'s heap grew`);
  }
  assert(Math.max(...heaps.game) < 40 << 20);
  t.diagnostic(`the oldest frame kept: ${await page.getAttribute("#scrubber", "min")} of 36000`);

  await page.fill("#filter", "hero 73");
  // The list is filtered at the next drawing. A click before it would go to the first of all rows.
  await shows(page, ".choose:visible .name", "Hero 73");
  await page.click(".choose:visible");
  await shows(page, "#chosen-name, #lane-names li", "Hero 73", "Hero 73", "weapon");
  await page.fill("#filter", "");
  await goTo(page, 35_985);
  await shows(page, "#why .call:first-child h3 span", "Event", "JumpPressed", "kept");

  const times = await page.evaluate(async () => {
    const taken = [];
    for (let step = 0; step < 200; step++) {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      await new Promise(requestAnimationFrame);
      taken.push(performance.now() - start);
    }
    return taken.sort((a, b) => a - b).map(Math.round);
  });
  await shows(page, "#frame", "35785");
  t.diagnostic(
    `from a key to the next frame drawn: median ${times[100]} ms, worst ${times[199]} ms`,
  );
});
