// Compares each frame on the page with the log of random machines. `SEED=7` plays others.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { choose, open, shows } from "./browser.js";
import { target, temporary } from "./game.js";
import { randomMachines } from "./random/machines.js";

const SEED = Number(process.env.SEED ?? 1);
const COUNT = 4;

/**
 * @typedef {{
 *   id: number, frame: number, recorded: boolean, before: string[], after: string[],
 *   log: string[], elapsed: number, states: string,
 * }} Call
 */

/**
 * Builds the game without the inspector's default features, and runs it.
 * @param {string} path Where it saves the page.
 * @returns {Call[]}
 */
function play(path) {
  const file = (/** @type {string} */ name) => fileURLToPath(import.meta.resolve(name));
  const folder = join(target, "tmp/random-game");
  mkdirSync(join(folder, "src"), { recursive: true });
  const manifest = `[package]
    name = "random-game"
    edition = "2024"
    [workspace]
    [dependencies]
    multistate.path = ${JSON.stringify(file("../../../runtime"))}
    multistate-inspect = { path = ${JSON.stringify(file("../"))}, default-features = false }`;
  writeFileSync(join(folder, "Cargo.toml"), manifest);
  writeFileSync(join(folder, "src/machines.rs"), randomMachines(SEED, COUNT));
  copyFileSync(file("./random/game.rs"), join(folder, "src/main.rs"));
  copyFileSync(file("../../../Cargo.lock"), join(folder, "Cargo.lock"));
  const command = ["run", "--quiet", "--offline", "--target-dir", target, "--", `${SEED}`, path];
  const log = execFileSync("cargo", command, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 64 << 20,
    stdio: "pipe",
  });
  return log
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map((call) => ({ ...call, log: byMachine(call.log) }));
}

/**
 * A leaf's `on_enter` runs after its parent's machine has started, though it became current before.
 * So the order is compared within each machine.
 * @param {string[]} log
 */
function byMachine(log) {
  return ["Outer", "Inner"].flatMap((name) => log.filter((line) => line.startsWith(name)));
}

/** Runs in the page. It reads every frame of the chosen character, in the words of the log. */
async function readEveryFrame() {
  const all = (/** @type {string} */ selector, /** @type {ParentNode} */ root = document) => [
    ...root.querySelectorAll(selector),
  ];
  const texts = (/** @type {string} */ selector) => all(selector).map((it) => it.textContent);
  const show = (/** @type {string} */ tab) => {
    document.getElementById(`${tab}-tab`)?.click();
    return new Promise(requestAnimationFrame);
  };
  const logged = (/** @type {Element} */ { textContent: text, classList: looks }) => {
    if (looks.contains("changed")) return `${text.split(" ").at(-1)} entered`;
    if (looks.contains("guard")) {
      const name = text.match(/\w+\.can_\w+/);
      return name ? `${name} ${looks.contains("yes")}` : [];
    }
    const [, machine, number] = text.match(/holds\("(\w+)", (\d+)\)/) ?? [];
    return machine ? `${machine} ${number} ${looks.contains("arm")}` : [];
  };
  const scrubber = /** @type {HTMLInputElement} */ (document.getElementById("scrubber"));
  const frames = [];
  for (let frame = Number(scrubber.min); frame <= Number(scrubber.max); frame++) {
    scrubber.value = `${frame}`;
    scrubber.dispatchEvent(new Event("input"));
    await show("why");
    const seen = {
      frame,
      caveat: texts("#caveats")[0],
      logs: all("#why .call").map((call) =>
        all(".arm, .passed, .guard, li.changed", call).flatMap(logged),
      ),
      moves: texts("#why .unrecorded").flatMap(
        (text) => text.match(/call: (Outer\w+ → \w+)/)?.[1] ?? [],
      ),
      leaves: texts(".leaf.current > .name").sort().reverse(),
      elapsed: all("#why dl div").find((it) => it.textContent.startsWith("time in Outer"))
        ?.lastChild?.textContent,
    };
    await show("values");
    frames.push({ ...seen, entries: texts("#values dd").map((text) => text.split(" ").at(-1)) });
  }
  return frames;
}

test(`the page agrees with the log of random machines, from seed ${SEED}`, async (t) => {
  const { path, address } = temporary(t, "random.html");
  const log = play(path);
  const page = await open(t, address);
  const counts = { forgotten: 0, unknown: 0, stale: 0, calls: 0, moves: 0, passed: 0 };
  for (let id = 0; id < COUNT; id++) {
    await choose(page, `Actor ${id}`);
    await shows(page, "#chosen-name, #chart-notice", "", `Actor ${id}`);
    const calls = log.filter((call) => call.id === id && call.recorded);
    let isWhole = false;
    for (const { frame, caveat, ...seen } of await page.evaluate(readEveryFrame)) {
      const where = `actor ${id}, frame ${frame}: ${caveat}`;
      seen.logs = seen.logs.map(byMachine);
      const nothing = { logs: [], moves: [], leaves: [], elapsed: undefined, entries: [] };
      const own = calls.filter((call) => call.frame === frame);
      if (/forgotten/.test(caveat)) {
        // Only the oldest frames may be forgotten, and what is left of one is its end.
        assert(!isWhole, where);
        assert.deepEqual(
          seen.logs,
          own.slice(own.length - seen.logs.length).map((it) => it.log),
          where,
        );
        if (seen.logs.length === 0) assert.deepEqual(seen, nothing, where);
        counts.forgotten++;
        continue;
      }
      isWhole = true;
      const at = calls.findLastIndex((call) => call.frame <= frame);
      const [last, next] = [calls[at], calls.at(at + 1)];
      if (own.length === 0 && next && `${next.before}` !== `${last.after}`) {
        assert.match(
          caveat,
          new RegExp(`not known.*frames ${last.frame} and ${next.frame}`),
          where,
        );
        assert.deepEqual(seen, nothing, where);
        counts.unknown++;
        continue;
      }
      const moves = own.flatMap((call) => {
        const [from, to] = [calls[calls.indexOf(call) - 1].after[0], call.before[0]];
        return from === to ? [] : `${from} → ${to}`;
      });
      const entries = [...last.states.matchAll(/entries: (\d+)/g)].map(([, count]) => count);
      const logs = own.map((call) => call.log);
      assert.deepEqual(
        seen,
        { logs, moves, leaves: last.after, elapsed: `${last.elapsed}`, entries },
        where,
      );
      assert.match(
        caveat,
        own.length > 0 ? /^$/ : new RegExp(`how frame ${last.frame} left it`),
        where,
      );
      counts.stale += Number(own.length === 0);
      counts.calls += own.length;
      counts.moves += moves.length;
      counts.passed += logs.flat().filter((line) => / \d+ false$/.test(line)).length;
    }
  }
  t.diagnostic(JSON.stringify(counts));
  for (const [what, count] of Object.entries(counts)) assert(count > 0, `no frame had any ${what}`);
});
