// Which parts of the chart a frame lights.

/** @import { History, Moment } from "#data/history" */
import { covering, holds, lineage } from "#data/charts";
import { located } from "#data/story";

/**
 * Pairs of a key in a `Drawing` and a class.
 * @param {History} history
 * @param {Moment} moment
 * @returns {Generator<[string, string]>}
 */
export function* lights({ machines }, { stories, after }) {
  const charts = new Map(machines.map(({ path, chart }) => [path, chart]));
  for (const { path, leaf, watching, following, active } of after?.places ?? []) {
    const chart = charts.get(path);
    if (!active) yield [`${path} `, "asleep"];
    if (!active || !chart) continue;
    for (const name of lineage(chart, leaf)) yield [`${path} ${name}`, "current"];
    for (const start of [watching, following]) {
      for (let name = start; name && name !== leaf;) {
        const multi = chart.multis.find((multi) => multi.name === name);
        const member =
          multi?.members.find((member) => holds(chart, member.name, leaf))?.name ?? null;
        yield [`${path} ${name}`, "current"];
        yield [`${path} ${name}>${member}`, "taken"];
        name = member;
      }
    }
  }

  /** Where the machine stood when each arm matched. */
  const leaves = /** @type {Map<string, string>} */ (new Map());
  for (const [path, note] of stories.flatMap((story) => [...located(story)])) {
    const chart = charts.get(path);
    if (note.note === "guard" && !note.answer) yield [`${path} ${note.state}`, "refusing"];
    else if (note.note === "cooling" || note.note === "reentry")
      yield [`${path} ${note.state}`, "refusing"];
    else if (note.note === "arm") leaves.set(`${path} ${note.index}`, note.leaf);
    else if (note.note === "changed" && note.from) yield [`${path} ${note.from}`, "left"];
    else if (note.note === "acted" && chart) {
      // An arm has a line from each name in its pattern, and only one of them was the way.
      const from = covering(
        chart,
        chart.arms[note.index],
        leaves.get(`${path} ${note.index}`) ?? "",
      );
      yield [`${path} ${note.index} ${from}`, "taken"];
    }
  }
}
