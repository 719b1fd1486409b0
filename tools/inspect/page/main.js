// Puts the views together, and draws them at most once for each frame of the screen.

import { ChartView } from "#chart/view";
import { Session } from "#data/session";
import { Tuning } from "#data/tuning";
import { byId, hint, setChildren, setText } from "#dom";
import { Header } from "#panels/header";
import { Notices } from "#panels/notices";
import { Roster } from "#panels/roster";
import { SettingsPanel } from "#panels/settings";
import { values } from "#panels/values";
import { WaysPanel } from "#panels/ways";
import { why } from "#panels/why";
import { Lanes } from "#timeline/lanes";
import { Search } from "#timeline/search";
import { Transport } from "#timeline/transport";

let isScheduled = false;

function changed() {
  if (!isScheduled) requestAnimationFrame(render);
  isScheduled = true;
}

const session = new Session(changed);
const tuning = new Tuning(session);
const notices = new Notices(session, tuning);
const header = new Header(changed);
const roster = new Roster(session);
const ways = new WaysPanel(changed);
const chart = new ChartView(changed, (state) => {
  ways.choose(state);
  if (ways.chosen) open("ways");
});
const search = new Search(session);
const transport = new Transport(session, search);
const lanes = new Lanes(session, search);
const settings = new SettingsPanel(session, tuning);

let openTab = "why";

/** @param {string} tab */
function open(tab) {
  byId(`${openTab}-tab`, HTMLElement).ariaSelected = "false";
  byId(openTab, HTMLElement).hidden = true;
  openTab = tab;
  byId(`${tab}-tab`, HTMLElement).ariaSelected = "true";
  byId(tab, HTMLElement).hidden = false;
  changed();
}

for (const tab of ["why", "ways", "values", "settings"]) {
  byId(`${tab}-tab`, HTMLElement).addEventListener("click", () => open(tab));
}

function render() {
  isScheduled = false;
  transport.advance();
  tuning.advance();
  const { history, absence } = session;
  const moment = history?.at(session.frame);

  header.render(session);
  notices.render();
  roster.render();
  search.render();
  transport.render();
  lanes.render();
  ways.offer(history);
  const isMarked = openTab === "ways" && history && moment;
  // The lanes decide how much room the chart is laid out for.
  chart.render(history, moment, {
    absence,
    ways: isMarked ? [...ways.lights(history, moment)] : [],
    subject: isMarked ? ways.chosen : "",
  });
  setText(byId("caveats", HTMLElement), moment?.caveats.join(" ") ?? "");

  settings.render(openTab === "settings");
  if (openTab === "settings") return;
  const panel = byId(openTab === "ways" ? "ways-list" : openTab, HTMLElement);
  if (!history || !moment) setChildren(panel, [hint(absence)]);
  else if (openTab === "ways") ways.render(history, moment, session.frame);
  else {
    const parts = openTab === "why" ? why(history, moment) : values(moment, changed);
    setChildren(panel, [...moment.caveats.map(hint), ...parts]);
  }
}

session.poll();
