// The states' values, what the game showed beside them, and the machines' timers.

/** @import { Moment, Scene } from "#data/history" */
import { fields } from "#data/debug-text";
import { hint, html } from "#dom";

/** A longer value is folded. */
const LONGEST_OPEN = 300;
/** The paths of the long values that the user has unfolded. */
const unfolded = /** @type {Set<string>} */ (new Set());

/**
 * A whole machine prints its `states`, and then where it stands. The page shows that elsewhere, but
 * for its leaf's data and its result.
 * @param {Scene} scene
 */
function stateFields({ values, places }) {
  let found = fields("", values);
  for (const { path, leaf } of places) {
    const machine = path && `${path.slice(1)}.`;
    if (!found.some((field) => field.path === `${machine}position.current`)) continue;
    found = found.flatMap((field) => {
      if (!field.path.startsWith(machine)) return field;
      const rest = field.path.slice(machine.length);
      if (rest.startsWith("states."))
        return { ...field, path: machine + rest.slice("states.".length) };
      if (rest === "states" && !field.isStruct && isCut(field.value)) return field;
      if (rest === "result" && field.value !== "None") return field;
      if (rest !== "position.data") return [];
      const data = isCut(field.value)
        ? field.value
        : field.value.match(/^Some\([^(]*\((.*)\)\)$/su)?.[1];
      return data ? fields(`${machine}data of ${leaf}`, data) : [];
    });
  }
  return found;
}

/**
 * The recorder writes a value that is too long as `…` and its start, as a JSON string.
 * @param {string} value
 */
function isCut(value) {
  return /^…"(?:[^"\\]|\\.)*"$/s.test(value);
}

/** @param {Scene | null} scene */
function everyField(scene) {
  const states = scene?.values ? stateFields(scene) : [];
  const shown = scene?.shown.flatMap(([name, text]) => fields(name, text)) ?? [];
  return [...shown, ...states];
}

/**
 * Each field, with its value before the frame if that was different.
 * @param {Moment} moment
 */
function compared({ before, after }) {
  const old = new Map(everyField(before).map(({ path, value }) => [path, value]));
  return everyField(after)
    .map((field) => ({ ...field, was: old.get(field.path) ?? field.value }))
    .filter(({ isStruct, value, was }) => !isStruct || value !== was);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function table(title, rows) {
  if (rows.length === 0) return null;
  return html("section", {}, html("h3", { class: "heading" }, title), html("dl", {}, ...rows));
}

/**
 * @param {{ path: string, value: string, was: string }} field
 * @param {string} name
 * @param {() => void} [changed] Without it a long value stays folded.
 */
function valueRow({ path, value, was }, name, changed) {
  const whole = (/** @type {string} */ text) =>
    isCut(text) ? `${JSON.parse(text.slice(1))}…` : text;
  const folded = (/** @type {string} */ text) =>
    text.length > LONGEST_OPEN ? `${whole(text).slice(0, 80)}…` : text;
  const isOpen = changed && unfolded.has(path);
  const old = was !== value && html("span", { class: "was" }, `${folded(was)} → `);
  const text = html("dd", {}, old, isOpen ? whole(value) : folded(value));
  if (isCut(value)) text.append(html("span", { class: "cut" }, "cut at 64 KiB"));
  const term = html("dt", {}, name);
  if (changed && value.length > LONGEST_OPEN) {
    const button = html("button", { class: "link", "data-path": path }, isOpen ? "Fold" : "Unfold");
    button.addEventListener("click", () => {
      if (!unfolded.delete(path)) unfolded.add(path);
      changed();
    });
    term.append(" ", button);
  }
  return html("div", { class: old ? "changed" : "" }, term, text);
}

/** @param {Moment} moment */
export function changedValues(moment) {
  const changed = compared(moment).filter(({ value, was }) => value !== was);
  return table(
    "Values that changed",
    changed.map((field) => valueRow(field, field.path)),
  );
}

/** @param {Moment} moment */
export function timers({ after }) {
  const words = {
    clock: ["time in", ""],
    cooldown: ["cooldown of", " left"],
    kept: ["kept", " left"],
  };
  const rows = (after?.timers ?? []).map(([place, kind, name, time]) => {
    const path = after?.places[place].path;
    const [what, unit] = words[kind];
    const owner = path && `${path.slice(1)}: `;
    const term = html("dt", {}, `${owner}${what} ${name}`);
    return html("div", {}, term, html("dd", {}, `${time}${unit}`));
  });
  return table("Timers", rows);
}

/**
 * @param {Moment} moment
 * @param {() => void} changed
 */
export function values(moment, changed) {
  if (!moment.after) return [];
  const groups = /** @type {Map<string, HTMLElement[]>} */ (new Map());
  for (const field of compared(moment)) {
    const dot = field.path.lastIndexOf(".");
    // A state with no fields prints only its own name.
    const bare = field.value.toLowerCase() === field.path.replace(/^.*\.|_/g, "");
    if ((bare || field.value === "()") && field.value === field.was) continue;
    const title = dot < 0 ? "" : field.path.slice(0, dot);
    const rows = groups.get(title) ?? [];
    rows.push(valueRow(field, field.path.slice(dot + 1), changed));
    groups.set(title, rows);
  }
  if (groups.size === 0 && moment.after.values)
    return [hint("This machine's states have no fields.")];
  if (groups.size === 0) {
    return [hint("No values here. Record with .with_values() to see the states' fields.")];
  }
  return [...groups].flatMap(([title, rows]) => table(title, rows) ?? []);
}
