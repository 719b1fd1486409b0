// What the live page and the saved page both do. The script is in tests/support/hero.rs.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { goTo, open, shows } from "./browser.js";
import { recorded } from "./game.js";

for (const form of ["live", "saved"]) {
  /** @param {import("node:test").TestContext} t */
  const openScript = async (t) => {
    const page = await open(t, await recorded(t, form, "spawn Ada", "step 80"));
    await shows(page, "#frame", "79");
    await page.waitForSelector(".box");
    return page;
  };

  describe(`the ${form} page`, () => {
    test("draws every kind of state, and lights those of the chosen frame", async (t) => {
      const page = await openScript(t);
      await shows(page, ".box.parent > .name", "Grounded");
      await shows(page, ".box.multi > .name", "Leap", "Trick");
      await shows(page, ".region .box > .name", "Ready", "Swing", "Rest", "Strike");
      await shows(page, "#lane-names li", "Ada", "weapon");
      await goTo(page, 12);
      await shows(page, ".current > .name", "Grounded", "Swing", "Strike", "Stand");
      await shows(page, ".edge.arm.taken title", "on Attack { Ready => Strike }");
      await goTo(page, 17);
      await shows(page, ".current > .name", "Jump");
      await shows(page, ".region.asleep > .title", "weapon: Weapon");
    });

    test("says why", async (t) => {
      const page = await openScript(t);
      const event = "#why .call:first-child";
      await goTo(page, 25);
      await shows(page, `${event} h3 span`, "Event", "JumpPressed", "kept");
      await shows(page, `${event} .arm`, "_ => Leap");
      await shows(
        page,
        `${event} .candidate.no > *`,
        "WallJump",
        "WallJump.can_enter",
        "Jump",
        "Jump.can_enter",
      );
      await shows(page, ".refusing > .name", "WallJump", "Jump");
      await goTo(page, 27);
      await shows(page, "#why .expired", "JumpPressed has expired");
      await goTo(page, 13);
      await shows(page, `${event} .guard.no`, "weapon: Swing.can_exit", "weapon: Swing.can_exit");
      await goTo(page, 8);
      await shows(page, "#why .guard.no", "Dash is cooling down");
      await shows(page, ".badge:not(:empty)", "cooldown 7");
      await goTo(page, 32);
      await shows(page, "#why .figure > *", "WallJump", "weight 0.0", "Jump", "weight 2.5");
      await shows(page, "#why .passed code", '_ if words == "panic" => { .. }');
      await shows(page, "#why .draw", "Draws Jump");
      await shows(page, "#why dl .changed:has-text('jump.') > *", "jump.count", "1 → 2");
      await page.click("#values-tab");
      await shows(page, "#values h3", "jump", "weapon.swing");
      await shows(
        page,
        "#values section:has(h3:text-is('jump')) dd",
        "1.1",
        "false",
        '"hop"',
        "1 → 2",
      );
    });

    test("steps and scrubs by keyboard and mouse", async (t) => {
      const page = await openScript(t);
      const keys = { Home: 0, ArrowRight: 1, "Shift+ArrowRight": 2, ArrowLeft: 1, End: 79 };
      for (const [key, frame] of Object.entries(keys)) {
        await page.keyboard.press(key);
        await shows(page, "#frame", `${frame}`);
      }
      const lanes = await page.locator("#lanes").boundingBox();
      assert(lanes);
      const x = (/** @type {number} */ frame) => lanes.x + ((frame + 0.5) / 80) * lanes.width;
      await page.mouse.move(x(50), lanes.y + 15);
      await page.mouse.down();
      await shows(page, "#frame", "50");
      await page.mouse.move(x(11), lanes.y + 15);
      await page.mouse.up();
      const buttons = { "#back": 10, "#previous-change": 8, "#forward": 9, "#next-change": 12 };
      for (const [button, frame] of Object.entries(buttons)) {
        await page.click(button);
        await shows(page, "#frame", `${frame}`);
      }
      await page.mouse.move(x(34), lanes.y + 15);
      assert.match(`${await page.getAttribute("#lanes", "title")}`, /^Jump/);
    });

    test("finds a state, an event and a refusal", async (t) => {
      const page = await openScript(t);
      /** @type {[string, string, number[]][]} */
      const searches = [
        ["state", "dash", [2, 42, 2]],
        ["state", "swing", [12, 52]],
        ["event", "dash", [2, 8, 42]],
        ["refusal", "dash", [8, 48]],
        ["refusal", "jump.can_enter", [25, 26, 27, 65]],
        ["", "expired", [27, 67]],
      ];
      for (const [kind, words, frames] of searches) {
        await goTo(page, 0);
        await page.selectOption("#search-kind", kind);
        await page.fill("#search", words);
        for (const frame of frames) {
          await page.press("#search", "Enter");
          await shows(page, "#frame", `${frame}`);
        }
      }
      await shows(page, "#search-count", "2 of 2");
      await page.fill("#search", "nothing like it");
      await shows(page, "#search-count", "0 found");
    });

    test("keeps names and values as text", async (t) => {
      const text = `</script><img src=x onerror="document.title=1"> & '😀`;
      const commands = [`spawn ${text}`, "step 1", `say ${text}`];
      const page = await open(t, await recorded(t, form, ...commands));
      await shows(page, ".choose .name, #chosen-name, #why .subject", text, text, text);
      await shows(page, "#why dl .changed dd", `"hop" → ${JSON.stringify(text)}`);
      assert.equal(await page.locator("img").count(), 0);
    });

    test("says so when it is empty", async (t) => {
      const page = await open(t, await recorded(t, form));
      await shows(page, "#empty-title:visible", /^Nothing (is|was) recorded/);
    });
  });
}
