// Questions about a machine's declaration.

/** @import { Arm, Chart } from "#data/format" */

/** @typedef {{ path: string, chart: Chart }} Machine */

/**
 * A machine and all that it runs, hosts first. A path is their fields' names, each after a dot.
 * @param {Chart} chart
 * @returns {Machine[]}
 */
export function machinesOf(chart, path = "") {
  const inner = chart.states.flatMap((state) => state.runs);
  return [{ path, chart }, ...inner.flatMap((run) => machinesOf(run.chart, `${path}.${run.name}`))];
}

/**
 * A leaf and the parents around it.
 * @param {Chart} chart
 * @param {string | null} name
 * @returns {string[]}
 */
export function lineage(chart, name) {
  const state = chart.states.find((state) => state.name === name);
  return state ? [state.name, ...lineage(chart, state.parent)] : [];
}

/**
 * A target and its members at any depth. A parent's member is its default.
 * @param {Chart} chart
 * @param {string} target
 * @param {boolean} hasLaterSteps
 */
function reach(chart, target, hasLaterSteps) {
  const reached = new Set([target]);
  for (const name of reached) {
    const multi = chart.multis.find((multi) => multi.name === name);
    const count = multi?.kind === "sequence" && !hasLaterSteps ? 1 : Infinity;
    for (const member of multi?.members.slice(0, count) ?? []) reached.add(member.name);
    reached.add(chart.states.find((state) => state.name === name)?.default ?? name);
  }
  return reached;
}

/**
 * Whether a leaf is that target, or among its members.
 * @param {Chart} chart
 * @param {string} target
 * @param {string} leaf
 */
export function holds(chart, target, leaf) {
  return reach(chart, target, true).has(leaf);
}

/**
 * The leaves that a change to this target may enter.
 * @param {Chart} chart
 * @param {string} target
 */
export function entrances(chart, target) {
  const reached = reach(chart, target, false);
  return chart.states.filter(({ name, leaf }) => leaf && reached.has(name)).map(({ name }) => name);
}

/**
 * Whether an arm's trigger is an event, or `_` for the rest of them. News has a dot.
 * @param {string} trigger
 */
export function isEvent(trigger) {
  return !["tick", "finish", "enter", "exit"].includes(trigger) && !trigger.includes(".");
}

/**
 * `_ => {}` after an event's other arms only says that the other states ignore it.
 * @param {Chart} chart
 * @param {number} index
 */
export function isRest({ arms }, index) {
  const arm = arms[index];
  const isLater = arms[index - 1]?.trigger === arm.trigger;
  return isLater && isEvent(arm.trigger) && armText(arm) === "_ => { .. }";
}

/**
 * The name in an arm's pattern that stands for a leaf, or `_`, if there is one.
 * @param {Chart} chart
 * @param {Arm} arm
 * @param {string} leaf
 */
export function covering(chart, { pattern }, leaf) {
  if (pattern.length === 0) return "_";
  const around = lineage(chart, leaf);
  return pattern.find((name) => around.includes(name) || holds(chart, name, leaf));
}

/** @param {Arm} arm */
export function armText({ pattern, when, action }) {
  return [pattern.join(" | ") || "_", when, "=>", action].filter(Boolean).join(" ");
}
