// What became of each way that a call tried.

/** @import { Story } from "#data/format" */
/** @import { Machine } from "#data/charts" */
import { chartAt, located, objection } from "#data/story";

/** @typedef {{ key: string, look: "yes" | "no" | "", outcome: string }} Attempt */

/**
 * @param {string} path
 * @param {number | string} way An arm's number, or a target at which the machine itself aimed.
 * @param {string} leaf Where the machine stood.
 */
export function attemptKey(path, way, leaf) {
  return `${path} ${way} ${leaf}`;
}

/**
 * @param {Story} story
 * @param {Machine[]} machines
 */
export function attempts(story, machines) {
  /** @type {Attempt[]} */
  const all = [];
  /** For each machine, the way whose search has yet to end. */
  const open = /** @type {Map<string, Attempt>} */ (new Map());
  /** @type {Set<string>} */
  const objections = new Set();
  for (const [path, note] of located(story)) {
    /** @type {(look: Attempt["look"], outcome: string) => void} */
    const end = (look, outcome) => {
      Object.assign(open.get(path) ?? {}, { look, outcome });
      open.delete(path);
    };
    const { arms } = chartAt(machines, path);
    const reason = objection(note);
    if (reason) objections.add(reason);

    if (note.note === "passed") {
      const key = attemptKey(path, note.index, note.leaf);
      all.push({ key, look: "", outcome: "did not hold" });
    } else if (note.note === "arm" && !["enter", "exit"].includes(arms[note.index].trigger)) {
      /** @type {Attempt} */
      const attempt = { key: attemptKey(path, note.index, note.leaf), look: "", outcome: "held" };
      all.push(attempt);
      open.set(path, attempt);
    } else if (note.note === "aim") {
      objections.clear();
      if (open.has(path) || (story.call === "request" && path === "")) continue;
      /** @type {Attempt} */
      const attempt = { key: attemptKey(path, note.target, note.leaf), look: "", outcome: "" };
      all.push(attempt);
      open.set(path, attempt);
    } else if (note.note === "acted") {
      const { target, trigger, action } = arms[note.index];
      const isOver = !target || action.startsWith("pass");
      if (!["enter", "exit"].includes(trigger) && isOver) end("yes", "ran");
    } else if (note.note === "changed") end("yes", note.from ? `went to ${note.to}` : "");
    else if (note.note === "already") end("", `${note.target} was already current`);
    else if (note.note === "stayed") end("", "stayed");
    else if (note.note === "panicked") end("no", "panicked");
    else if (note.note === "refused") {
      end("no", objections.size > 0 ? `refused: ${[...objections].join(", ")}` : "refused");
    }
  }
  return all.filter(({ outcome }) => outcome);
}
