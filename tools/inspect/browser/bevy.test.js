// The Bevy plugin's test `a_game_is_saved_as_a_page` writes the file. `.ci/inspector` runs it first.

import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { choose, goTo, open, shows } from "./browser.js";

const target =
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(import.meta.resolve("../../bevy/target"));

test("a game that was recorded through the Bevy plugin", async (t) => {
  const page = await open(t, pathToFileURL(join(target, "tmp/sentries.html")).href);
  await shows(page, ".choose .name, #frame", /^South tower \d/, /^North tower \d/, "4");
  await shows(page, ".choose .state", /^\w+$/, /gone$/);
  await choose(page, `${await page.textContent(".gone .name")}`);
  await shows(page, "#caveats", /^It has gone.*frame 3/);
  await goTo(page, 0);
  await shows(page, "#why .kind", "Start", "Tick");
  await goTo(page, 2);
  await shows(
    page,
    "#why .call:first-child :is(.subject, li.changed)",
    "force_set(Search)",
    /→ Search$/,
  );
  await shows(page, "#why .unrecorded");
});
