// Opens pages in Chromium, and fails a test whose page reports an error or reaches for the network.

/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/**
 * @param {TestContext} test
 * @param {string} address
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function open(test, address, options) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 860 }, ...options });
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
    if (!url.startsWith("data:") && !url.startsWith(address)) problems.push(`fetched ${url}`);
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
  const deadline = Date.now() + 30_000;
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
