// Opens pages in Chromium or Firefox, and fails a test whose page reports an error or reaches for the network.

/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium, firefox } from "playwright-core";
import { stage, temporary } from "./game.js";

/** In milliseconds. Only a test that fails waits so long. */
const PATIENCE = Number(process.env.PATIENCE ?? 30_000);
const isFirefox = process.env.BROWSER_TO_TEST === "firefox";
const which = (/** @type {string} */ name) =>
  execFileSync("which", [name], { encoding: "utf8" }).trim();
const downloadsPath = mkdtempSync(join(tmpdir(), "multistate-"));
// This channel drives an ordinary Firefox, and not Playwright's own build.
const browser = isFirefox
  ? await firefox.launch({
      channel: "moz-firefox",
      downloadsPath,
      executablePath: process.env.FIREFOX ?? which("firefox-esr"),
    })
  : await chromium.launch({
      executablePath: process.env.CHROMIUM ?? which("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    });
after(async () => {
  await browser.close();
  rmSync(downloadsPath, { recursive: true, force: true });
});

/**
 * @param {TestContext} test
 * @param {string} address
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function open(test, address, options) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 860 }, ...options });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  /** @type {string[]} */
  const problems = [];
  page.on("pageerror", (error) => problems.push(`${error.stack}`));
  page.on("console", (message) => {
    // Chromium logs each request that fails, and some tests mean one to.
    const isExpected = message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !isExpected) problems.push(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    if (!/^(data|blob):/.test(url) && !url.startsWith(address)) problems.push(`fetched ${url}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(address);
  return page;
}

/**
 * Waits until the matching elements have just these texts, and says what they had if they never do.
 * @param {import("playwright-core").Page} page
 * @param {string} selector
 * @param {(string | RegExp)[]} wanted
 */
export async function shows(page, selector, ...wanted) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const texts = await page.locator(selector).allTextContents();
    const fits = (/** @type {string | RegExp} */ text, /** @type {number} */ at) =>
      text instanceof RegExp ? text.test(texts[at]) : text === texts[at];
    if (texts.length === wanted.length && wanted.every(fits)) return;
    if (Date.now() > deadline)
      assert.deepEqual(texts, wanted, `${selector} has ${JSON.stringify(texts)}`);
    await page.waitForTimeout(30);
  }
}

/**
 * @param {import("playwright-core").Page} page
 * @param {number} frame
 */
export async function goTo(page, frame) {
  await page.fill("#scrubber", `${frame}`);
  await shows(page, "#frame", `${frame}`);
}

/**
 * A live page, on a game that has run these commands.
 * @param {TestContext} test
 * @param {string[]} commands
 * @param {{ memory?: number }} [options]
 */
export async function watching(test, commands, options) {
  const game = await stage(test, options);
  await game.run(...commands);
  const page = await open(test, game.address);
  await page.waitForSelector(".box");
  return { game, page };
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export function choose(page, name) {
  return page.click(`.choose[title^="${name} ("]`);
}

/**
 * @param {import("playwright-core").Page} page
 * @returns {Promise<{ name: string, moveTo: (path: string) => unknown }>}
 */
async function nextDownload(page) {
  if (!isFirefox) {
    const download = await page.waitForEvent("download");
    return { name: download.suggestedFilename(), moveTo: (path) => download.saveAs(path) };
  }
  // Playwright does not hear of a file that a page in Firefox makes itself.
  for (
    const deadline = Date.now() + PATIENCE;
    Date.now() < deadline;
    await page.waitForTimeout(30)
  ) {
    const [name, ...others] = readdirSync(downloadsPath);
    if (!name || others.length > 0 || name.endsWith(".part")) continue;
    const file = join(downloadsPath, name);
    if (statSync(file, { throwIfNoEntry: false })?.size)
      return { name, moveTo: (path) => renameSync(file, path) };
  }
  throw new Error("no file was saved");
}

/**
 * The file that a page saves when `act` is done.
 * @param {TestContext} test
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} act
 */
export async function downloaded(test, page, act) {
  const [{ name, moveTo }] = await Promise.all([nextDownload(page), act()]);
  const file = temporary(test, name);
  await moveTo(file.path);
  return { ...file, text: readFileSync(file.path, "utf8") };
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} label
 */
export function field(page, label) {
  return page.getByLabel(label, { exact: true });
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} label
 * @param {string} text
 */
export async function enter(page, label, text) {
  await field(page, label).selectText();
  await field(page, label).pressSequentially(text);
  await field(page, label).press("Enter");
}

/**
 * Steps the game until the wait is over, since an edit needs a call to be applied.
 * @template T
 * @param {Awaited<ReturnType<typeof stage>>} game
 * @param {Promise<T>} wait
 */
export async function stepping(game, wait) {
  const over = wait.then(
    () => true,
    () => true,
  );
  const pause = () => new Promise((resolve) => setTimeout(resolve, 30, false));
  while (!(await Promise.race([over, pause()]))) await game.run("step 1");
  return wait;
}

/**
 * Waits until a control has this value.
 * @param {import("playwright-core").Page} page
 * @param {string} label
 * @param {string} wanted
 */
export async function holds(page, label, wanted) {
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline && (await field(page, label).inputValue()) !== wanted) {
    await page.waitForTimeout(30);
  }
  assert.equal(await field(page, label).inputValue(), wanted);
}
