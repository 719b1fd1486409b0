// Reads the flat notes of a call.

/** @import { Chart, Note, Story } from "#data/format" */

/**
 * An event that was recorded without its payload is named by its arm.
 * @param {string} json
 * @param {Chart} chart
 * @returns {Story}
 */
export function readStory(json, chart) {
  /** @type {Story} */
  const story = JSON.parse(json);
  if (story.call !== "event" || story.subject) return story;
  const arm = story.notes.find((note) => "index" in note);
  return { ...story, subject: arm ? chart.arms[arm.index].trigger : "" };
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
 * What a note holds against a candidate, if anything.
 * @param {Note} note
 */
export function objection(note) {
  if (note.note === "guard" && !note.answer) return `${note.state}.${note.hook}`;
  return note.note === "cooling" ? `${note.state} is cooling down` : null;
}

const LOST = ["expired", "replaced", "dropped"];

/** @typedef {{ kind: "state" | "event" | "refusal", path: string, text: string }} Happening */

/**
 * What can be searched for in a call.
 * @param {Story} story
 */
export function happenings(story) {
  /** @type {Happening[]} */
  const found = [];
  if (story.call !== "tick")
    found.push({ kind: "event", path: "", text: story.subject || story.call });
  /** @type {Set<string>} */
  const objections = new Set();
  for (const [path, note] of located(story)) {
    const reason = objection(note);
    if (reason) objections.add(reason);
    else if (note.note === "aim") objections.clear();
    else if (note.note === "changed") found.push({ kind: "state", path, text: note.to });
    else if (note.note === "panicked") found.push({ kind: "refusal", path: "", text: "panicked" });
    else if (note.note === "refused") {
      const text = [`${note.target} refused`, ...objections].join(", ");
      found.push({ kind: "refusal", path, text });
    } else if (note.note === "buffer" && LOST.includes(note.fate)) {
      found.push({ kind: "refusal", path, text: `${note.event} ${note.fate}` });
    }
  }
  return found;
}
