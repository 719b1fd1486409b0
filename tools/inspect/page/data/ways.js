// The ways out of a state and into it, as the machine declares them.

/** @import { Arm, Chart, State } from "#data/format" */
/** @import { Machine } from "#data/charts" */
import { attemptKey } from "#data/attempts";
import { covering, entrances, holds, isEvent, isRest, lineage } from "#data/charts";

/**
 * @typedef {{
 *   cause: string, from: string[], timer: string | null, condition: string | null,
 *   action: string, target: string | null, arm: number | null,
 *   keys: string[], recordsFailure: boolean,
 * }} Way The keys are those of its attempts.
 */
/** @typedef {{ out: Way[], in: Way[], within: Way[] }} Ways */

/** @type {WeakMap<Machine, Map<string, Ways>>} */
const known = new WeakMap();

/**
 * @param {Machine} machine
 * @param {string} name A leaf or a parent.
 */
export function waysOf(machine, name) {
  const byState = known.get(machine) ?? new Map();
  known.set(machine, byState);
  if (!byState.has(name)) byState.set(name, find(machine, name));
  return /** @type {Ways} */ (byState.get(name));
}

/**
 * @param {Machine} machine
 * @param {string} name
 * @returns {Ways}
 */
function find({ path, chart }, name) {
  const leaves = chart.states.filter((state) => state.leaf).map((state) => state.name);
  const own = leaves.filter((leaf) => lineage(chart, leaf).includes(name));
  const others = leaves.filter((leaf) => !own.includes(leaf));
  const isLeaf = own.includes(name);
  /** @type {Ways} */
  const ways = { out: [], in: [], within: [] };

  /** @type {(way: Omit<Way, "keys">, id: number | string, applies: (leaf: string) => unknown, ends: string[] | null) => void} */
  const sort = (way, id, applies, ends) => {
    const keyed = (/** @type {string[]} */ among) => {
      const keys = among.filter(applies).map((leaf) => attemptKey(path, id, leaf));
      return keys.length > 0 ? [{ ...way, keys }] : [];
    };
    const isOut = ends ? isLeaf || ends.some((end) => !own.includes(end)) : isEnding(way.action);
    ways[isOut ? "out" : "within"].push(...keyed(own));
    if (ends?.some((end) => own.includes(end))) ways.in.push(...keyed(others));
  };

  chart.arms.forEach((arm, index) => {
    if (["enter", "exit"].includes(arm.trigger) || isRest(chart, index)) return;
    const { trigger, pattern, timer, condition, action, target } = arm;
    const recordsFailure = isEvent(trigger);
    const way = { cause: `on ${trigger}`, from: pattern, timer, condition, action, target };
    const applies = (/** @type {string} */ leaf) => covering(chart, arm, leaf);
    sort({ ...way, arm: index, recordsFailure }, index, applies, endsOf(chart, arm, leaves));
  });

  /** @type {(cause: string, aim: string, target: string, from: string[], timer?: string) => void} */
  const rule = (cause, aim, target, from, timer) => {
    const way = { cause, from: from.length > 3 ? [] : from, timer: timer || null, condition: null };
    const rest = { action: target, target, arm: null, recordsFailure: true };
    sort({ ...way, ...rest }, aim, (leaf) => from.includes(leaf), entrances(chart, target));
  };
  const within = (/** @type {string} */ target) => leaves.filter((it) => holds(chart, target, it));
  const autos = chart.multis.filter(({ kind }) => kind.startsWith("auto")).map((it) => it.name);
  for (const { name: sequence, kind, members } of chart.multis) {
    if (kind !== "sequence") continue;
    members.slice(1).forEach((next, at) => {
      const cause = `when step ${at + 1} of ${sequence} finishes`;
      rule(cause, sequence, next.name, within(members[at].name));
    });
  }
  for (const auto of autos) rule(`each tick, while ${auto} watches`, auto, auto, within(auto));
  const defaults = new Map(leaves.map((leaf) => [leaf, defaultsAfter(chart, leaf)]));
  for (const target of new Set([...defaults.values()].flat())) {
    const from = leaves.filter((leaf) => defaults.get(leaf)?.includes(target));
    const before = { out: ways.out.length, in: ways.in.length, within: ways.within.length };
    rule("by default, once finished", target, target, from);
    for (const side of /** @type {const} */ (["out", "within"])) {
      for (const way of ways[side].slice(before[side])) way.timer = lastsOf(chart, name);
    }
  }
  return ways;
}

/** @param {string} action */
function isEnding(action) {
  return /(^|else )(finish|done)$/.test(action);
}

/**
 * The leaves that an arm may enter.
 * @param {Chart} chart
 * @param {Arm} arm
 * @param {string[]} leaves
 */
function endsOf(chart, { target, resumes }, leaves) {
  if (target === null) return null;
  if (!resumes) return entrances(chart, target);
  return leaves.filter((leaf) => lineage(chart, leaf).includes(target));
}

/**
 * @param {Chart} chart
 * @param {string} name
 * @returns {State[]}
 */
function around(chart, name) {
  return lineage(chart, name).flatMap(
    (it) => chart.states.find((state) => state.name === it) ?? [],
  );
}

/**
 * The default that follows when the leaf finishes, or a parent around it that has a duration.
 * @param {Chart} chart
 * @param {string} leaf
 */
function defaultsAfter(chart, leaf) {
  const states = around(chart, leaf);
  return states.flatMap((state, at) => {
    const outer = states.slice(at + 1).find((it) => it.default);
    return at === 0 || state.lasts || state.runs.length > 0
      ? (outer?.default ?? chart.default)
      : [];
  });
}

/**
 * @param {Chart} chart
 * @param {string} name
 */
function lastsOf(chart, name) {
  const lasting = around(chart, name).filter(({ lasts }) => lasts);
  return lasting.map((state) => `${state.name} lasts(${state.lasts})`).join(", ") || null;
}
