// Questions about a machine's declaration.

/** @import { Arm, Chart } from "#data/format" */

/**
 * A machine and all that it runs, hosts first. A path is their fields' names, each after a dot.
 * @param {Chart} chart
 * @returns {{ path: string, chart: Chart }[]}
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
 * Whether a leaf is that target, or among its members at any depth.
 * @param {Chart} chart
 * @param {string} target
 * @param {string} leaf
 */
export function holds(chart, target, leaf) {
  const reached = new Set([target]);
  for (const name of reached) {
    const multi = chart.multis.find((multi) => multi.name === name);
    for (const member of multi?.members ?? []) reached.add(member.name);
  }
  return reached.has(leaf);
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
