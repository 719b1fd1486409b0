// The states' values, what the game showed beside them, and the machines' timers.

/** @import { Moment, Scene } from "#data/history" */
import { fields } from "#data/debug-text";
import { hint, html } from "#dom";

/**
 * An inner machine prints its `states`, and then where it stands, which the page shows elsewhere.
 * @param {Scene} scene
 */
function stateFields({ values, places }) {
  let found = fields("", values);
  for (const { path } of places.slice(1)) {
    const [machine, states] = [`${path.slice(1)}.`, `${path.slice(1)}.states.`];
    found = found
      .filter((field) => !field.path.startsWith(machine) || field.path.startsWith(states))
      .map((field) =>
        field.path.startsWith(states)
          ? { ...field, path: machine + field.path.slice(states.length) }
          : field,
      );
  }
  return found;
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

/** @param {{ path: string, value: string, was: string }} field */
function valueRow({ path, value, was }) {
  const old = was !== value && html("span", { class: "was" }, `${was} → `);
  const look = old ? "changed" : "";
  return html("div", { class: look }, html("dt", {}, path), html("dd", {}, old, value));
}

/** @param {Moment} moment */
export function changedValues(moment) {
  const changed = compared(moment).filter(({ value, was }) => value !== was);
  return table("Values that changed", changed.map(valueRow));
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

/** @param {Moment} moment */
export function values(moment) {
  const groups = /** @type {Map<string, HTMLElement[]>} */ (new Map());
  for (const field of compared(moment)) {
    const dot = field.path.lastIndexOf(".");
    // A state with no fields prints only its own name.
    const bare = field.value.toLowerCase() === field.path.replace(/^.*\.|_/g, "");
    if ((bare || field.value === "()") && field.value === field.was) continue;
    const title = dot < 0 ? "" : field.path.slice(0, dot);
    const rows = groups.get(title) ?? [];
    rows.push(valueRow({ ...field, path: field.path.slice(dot + 1) }));
    groups.set(title, rows);
  }
  if (groups.size === 0) {
    return [hint("No values here. Record with .with_values() to see the states' fields.")];
  }
  return [...groups].flatMap(([title, rows]) => table(title, rows) ?? []);
}
