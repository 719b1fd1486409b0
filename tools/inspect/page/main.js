// Puts the views together, and draws them at most once for each frame of the screen.

import { ChartView } from "#chart/view";
import { Session } from "#data/session";
import { byId, hint, setChildren } from "#dom";
import { Header } from "#panels/header";
import { Roster } from "#panels/roster";
import { SettingsPanel } from "#panels/settings";
import { values } from "#panels/values";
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
const header = new Header(changed);
const roster = new Roster(session);
const chart = new ChartView(changed);
const search = new Search(session);
const transport = new Transport(session, search);
const lanes = new Lanes(session, search);
const settings = new SettingsPanel();

let openTab = "why";
for (const tab of ["why", "values", "settings"]) {
  byId(`${tab}-tab`, HTMLElement).addEventListener("click", () => {
    byId(`${openTab}-tab`, HTMLElement).ariaSelected = "false";
    byId(openTab, HTMLElement).hidden = true;
    openTab = tab;
    byId(`${tab}-tab`, HTMLElement).ariaSelected = "true";
    byId(tab, HTMLElement).hidden = false;
    changed();
  });
}

function render() {
  isScheduled = false;
  transport.advance();
  const { history } = session;
  const moment = history?.at(session.frame);

  header.render(session);
  roster.render();
  search.render();
  transport.render();
  lanes.render();
  // The lanes decide how much room the chart is laid out for.
  chart.render(history, moment);

  const panel = byId(openTab, HTMLElement);
  if (openTab === "settings") settings.render(session);
  else if (!history || !moment) setChildren(panel, [hint("Loading…")]);
  else setChildren(panel, openTab === "why" ? why(history, moment) : values(moment));
}

session.poll();
