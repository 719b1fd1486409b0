// Reads the flat notes of a call.

/** @import { Chart, Note, Story } from "#data/format" */
/** @import { Machine } from "#data/charts" */
import { isEvent, lineage } from "#data/charts";

/**
 * @param {string} json
 * @param {Machine[]} machines
 * @returns {Story}
 */
export function readStory(json, machines) {
  /** @type {Story} */
  const story = JSON.parse(json);
  if (story.call !== "event" || story.subject) return story;
  return { ...story, subject: eventName(story, machines) };
}

/**
 * An event that was recorded without its payload is named by the first block that names it.
 * @param {Story} story
 * @param {Machine[]} machines
 */
function eventName(story, machines) {
  let name = "";
  for (const [path, note] of located(story)) {
    if (note.note === "buffer" && note.fate === "kept") return note.event;
    if (note.note === "buffer" && note.fate === "retried") break;
    if (note.note !== "arm") continue;
    const { trigger, action } = chartAt(machines, path).arms[note.index];
    if (!isEvent(trigger)) break;
    if (trigger !== "_") return trigger;
    name = "on _";
    // `pass(legs.Stumble)` makes up another event.
    if (!/^pass\([^.]*\)$/.test(action)) break;
  }
  return name;
}

/**
 * @param {Machine[]} machines
 * @param {string} path
 */
export function chartAt(machines, path) {
  return (machines.find((machine) => machine.path === path) ?? machines[0]).chart;
}

/**
 * Each note, with the path of the machine that it is about.
 * @param {Story} story
 * @returns {Generator<[string, Note]>}
 */
export function* located(story) {
  let path = "";
  for (const note of story.notes) {
    if (note.note === "in") path += `.${note.name}`;
    else if (note.note === "out") path = path.slice(0, path.lastIndexOf("."));
    else yield [path, note];
  }
}

/**
 * What a note holds against a change, if anything.
 * @param {Note} note
 */
export function objection(note) {
  if (note.note === "guard" && !note.answer) return `${note.state}.${note.hook}`;
  if (note.note === "reentry") return `${note.state} has a cooldown, so it cannot be re-entered`;
  if (note.note === "refused" && note.cause === "data") {
    return `${note.target} holds data, so only an arm can enter it`;
  }
  return note.note === "cooling" ? `${note.state} is cooling down` : null;
}

const LOST = ["expired", "replaced", "dropped"];

/**
 * @typedef {{
 *   kind: "state" | "event" | "refusal" | "marker" | "window" | "frozen",
 *   path: string, text: string, also?: string,
 * }} Happening `also` has more names by which a search finds it.
 */

/**
 * What can be searched for in a call.
 * @param {Story} story
 * @param {Machine[]} machines
 * @returns {Generator<Happening>}
 */
export function* happenings(story, machines) {
  for (const { place, from, to, first } of story.found ?? []) {
    const { path, chart } = machines[place];
    if (to && to !== from) yield { kind: "state", path, text: to, also: entered(chart, from, to) };
    if (!first) yield { kind: "event", path, text: "changed outside the recorder" };
  }
  if (story.call !== "tick") yield { kind: "event", path: "", text: story.subject || story.call };
  /** @type {Set<string>} */
  const objections = new Set();
  for (const [path, note] of located(story)) {
    const chart = chartAt(machines, path);
    if (note.note === "aim" || note.note === "arm") objections.clear();
    const reason = objection(note);
    if (reason) objections.add(reason);

    if (note.note === "changed") {
      const also = [entered(chart, note.from, note.to), note.target, note.sequence].join(" ");
      yield { kind: "state", path, text: note.to, also };
    } else if (note.note === "arm") {
      const { trigger, timer } = chart.arms[note.index];
      const isNamed = isEvent(trigger) && trigger !== "_" && path !== "";
      if (isNamed || trigger.includes(".")) yield { kind: "event", path, text: trigger };
      if (timer && !timer.startsWith("after")) {
        const kind = timer.startsWith("during") ? "window" : "marker";
        yield { kind, path, text: `${note.leaf} ${timer}` };
      }
    } else if (note.note === "refused") {
      yield { kind: "refusal", path, text: [`${note.target} refused`, ...objections].join(", ") };
    } else if (note.note === "buffer" && (LOST.includes(note.fate) || note.fate === "spent")) {
      const kind = note.fate === "spent" ? "event" : "refusal";
      yield { kind, path, text: `${note.event} ${note.fate}` };
    } else if (note.note === "panicked") {
      yield { kind: "refusal", path: "", text: `panicked: ${story.panic}` };
    } else if (note.note === "frozen") yield { kind: "frozen", path, text: "frozen by time_scale" };
    else if (note.note === "done") yield { kind: "event", path, text: "done" };
  }
}

/**
 * @param {Chart} chart
 * @param {string | null} from
 * @param {string} to
 */
function entered(chart, from, to) {
  const active = lineage(chart, from);
  return lineage(chart, to)
    .filter((name) => !active.includes(name))
    .join(" ");
}
