// Runs the Rust programs that the tests watch. `.ci/inspector` builds them first.

/** @import { TestContext } from "node:test" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

export const target =
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(import.meta.resolve("../../../target"));

/** @param {string} name */
export function example(name) {
  return join(target, "release/examples", name);
}

/**
 * Starts an example, and reads the address that it prints.
 * @param {TestContext} test
 * @param {string} name
 * @param {string[]} options
 */
export async function launch(test, name, ...options) {
  const child = spawn(example(name), options);
  test.after(() => child.kill());
  await once(child, "spawn");
  const [line] = await once(createInterface(child.stderr), "line");
  const address = /http:\S+/.exec(line)?.[0];
  if (!address) throw new Error(line);
  return { child, address };
}

/**
 * @param {TestContext} test
 * @param {string} name
 */
export function temporary(test, name) {
  const folder = mkdtempSync(join(tmpdir(), "multistate-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return { path: join(folder, name), address: pathToFileURL(join(folder, name)).href };
}

/**
 * The game in `stage/`.
 * @param {TestContext} test
 */
export async function stage(test, { port = "0", memory = 32 << 20 } = {}) {
  const { child, address } = await launch(test, "stage", port, `${memory}`);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    address,
    child,
    /**
     * Gives the size of the game's heap afterwards.
     * @param {string[]} commands
     */
    async run(...commands) {
      let heap = 0;
      for (const command of commands) {
        child.stdin.write(`${command}\n`);
        const { value, done } = await answers.next();
        if (done) throw new Error(`the game ended at: ${command}`);
        heap = Number(value);
      }
      return heap;
    },
    async quit() {
      child.stdin.end();
      await once(child, "exit");
    },
  };
}

/**
 * The address of a page that shows what these commands did. A saved one outlives its game.
 * @param {TestContext} test
 * @param {string} form
 * @param {string[]} commands
 */
export async function recorded(test, form, ...commands) {
  const game = await stage(test);
  await game.run(...commands);
  if (form === "live") return game.address;
  const { path, address } = temporary(test, "recording.html");
  await game.run(`save ${path}`);
  await game.quit();
  return address;
}

/**
 * Ends a game, and starts another on its port.
 * @param {TestContext} test
 * @param {Awaited<ReturnType<typeof stage>>} game
 */
export async function restart(test, game) {
  await game.quit();
  return stage(test, { port: new URL(game.address).port });
}
