// What the chart shows: a box for each state and multi, and a line for each way between them.

/** @import { Arm, Chart } from "#data/format" */
import { fold } from "#chart/fold";
import { armText, isRest } from "#data/charts";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Rectangle */
/**
 * @typedef {Rectangle & {
 *   id: string, name: string, kind: "leaf" | "parent" | "frame" | "multi" | "sequence" | "any",
 *   parent: string | null, tags: string, captions: Label[], inner: Diagram[],
 * }} Box A parent is a frame, and in it a box with its name, where its arms begin.
 */
/** @typedef {{ text: string, tip: string, arms: [index: number, from: string][] }} Label */
/**
 * @typedef {Rectangle & {
 *   from: string, to: string, kind: "arm" | "member" | "step", owner: string,
 *   ends: string[], labels: Label[], points: Point[],
 * }} Edge The rectangle is that of its labels. The ends are the boxes that it is drawn between.
 */
/** @typedef {Rectangle & { path: string, title: string, boxes: Box[], edges: Edge[] }} Diagram */

export const LINE = 15;
export const HEAD = 34;
const ANY = "_";
const MOST_CAPTIONS = 6;
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * @param {string} text
 * @param {string} font
 */
function measure(text, font = "11px") {
  ruler.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

/**
 * @param {string} text
 * @param {number} length
 */
function shorten(text, length) {
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : text;
}

/**
 * @param {Arm} arm
 * @param {number} index
 * @param {string} from The name in its pattern that this label is for.
 * @param {boolean} isLine Whether a line shows where it leads.
 * @returns {Label}
 */
function armLabel(arm, index, from, isLine) {
  const trigger = arm.trigger === "tick" && arm.when ? "" : arm.trigger;
  const cause = shorten(`${trigger} ${arm.when}`.trim(), 30);
  const text = isLine ? cause : `${cause} → ${shorten(arm.action, 22)}`;
  return { text, tip: `on ${arm.trigger} { ${armText(arm)} }`, arms: [[index, from]] };
}

/**
 * A machine's name, with what it says of itself as a whole.
 * @param {Chart} chart
 */
export function header({ name, result, timeScale }) {
  const parts = [name, result && `→ ${result}`, timeScale && `· time_scale(${timeScale})`];
  return parts.filter(Boolean).join(" ");
}

/**
 * @param {Chart} chart
 * @returns {Diagram}
 */
export function diagram(chart) {
  return sized(outline(chart, "", ""));
}

/**
 * @param {Chart} chart
 * @param {string} path
 * @param {string} title
 * @returns {Diagram}
 */
function outline(chart, path, title) {
  /** @type {Map<string, Box>} */
  const boxes = new Map();
  /** @type {Map<string, Edge>} */
  const edges = new Map();

  /** @type {(name: string, kind: Box["kind"], parent: string | null, tags: string[]) => Box} */
  const addBox = (name, kind, parent, tags) => {
    const id = kind === "frame" ? `{${name}}` : name;
    if (name === chart.default) tags = [...tags, "default"];
    else if (name === chart.initial) tags = [...tags, "initial"];
    const text = tags.map((tag) => shorten(tag, 30)).join(" · ");
    const frame = parent && `{${parent}}`;
    const box = { ...NOWHERE, id, name, kind, parent: frame, tags: text, captions: [], inner: [] };
    boxes.set(id, box);
    return box;
  };
  /** @type {(from: string, to: string, kind: Edge["kind"], owner: string, label: Label) => void} */
  const addEdge = (from, to, kind, owner, label) => {
    const key = [from, to, kind, owner].join(" ");
    const edge = edges.get(key) ?? { ...NOWHERE, from, to, kind, owner, labels: [], points: [] };
    edges.set(key, { ...edge, ends: [from, to], labels: [...edge.labels, label] });
  };

  for (const { name, parent, leaf, traits, runs } of chart.states) {
    if (!leaf) addBox(name, "frame", parent, []);
    const box = leaf
      ? addBox(name, "leaf", parent, traits)
      : addBox(name, "parent", name, ["parent", ...traits]);
    box.inner = runs.map((run) =>
      outline(run.chart, `${path}.${run.name}`, `${run.restart}${run.name}: ${header(run.chart)}`),
    );
  }
  for (const { name, kind, margin, members } of chart.multis) {
    const isSequence = kind === "sequence";
    addBox(
      name,
      isSequence ? "sequence" : "multi",
      null,
      margin ? [kind, `margin(${margin})`] : [kind],
    );
    members.forEach((member, at) => {
      const tip = member.figure ?? `${at + 1}`;
      const from = isSequence && at > 0 ? members[at - 1].name : name;
      const text = isSequence && at > 0 ? `${name} ${at + 1}` : shorten(tip, 26);
      addEdge(from, member.name, isSequence ? "step" : "member", name, { text, tip, arms: [] });
    });
  }
  chart.arms.forEach((arm, index) => {
    if (isRest(chart, index)) return;
    if (arm.pattern.length === 0 && !boxes.has(ANY))
      addBox(ANY, "any", null, []).name = "any state";
    for (const from of arm.pattern.length > 0 ? arm.pattern : [ANY]) {
      const to = arm.target ?? from;
      if (to === from) boxes.get(from)?.captions.push(armLabel(arm, index, from, false));
      else addEdge(from, to, "arm", "", armLabel(arm, index, from, true));
    }
  });

  return fold({ ...NOWHERE, path, title, boxes: [...boxes.values()], edges: [...edges.values()] });
}

/**
 * Makes room for each text.
 * @param {Diagram} diagram
 */
function sized(diagram) {
  for (const box of diagram.boxes) {
    box.inner.forEach(sized);
    box.captions = fewer(box.captions);
    const lines = [box.tags, ...box.captions.map(({ text }) => text)].filter(Boolean);
    const widths = [measure(box.name, "600 13px"), ...lines.map((line) => measure(line))];
    box.width = Math.max(44, ...widths) + 26;
    box.height = HEAD + lines.length * LINE;
  }
  for (const edge of diagram.edges) {
    edge.labels = fewer(edge.labels);
    edge.width = Math.max(...edge.labels.map(({ text }) => measure(text))) + 8;
    edge.height = edge.labels.length * LINE;
  }
  diagram.width = measure(diagram.title) + 60;
  return diagram;
}

/** @param {Label[]} labels */
function fewer(labels) {
  if (labels.length <= MOST_CAPTIONS) return labels;
  const rest = labels.slice(MOST_CAPTIONS - 1);
  const tip = rest.map((label) => label.tip).join("\n");
  const more = { text: `and ${rest.length} more`, tip, arms: rest.flatMap(({ arms }) => arms) };
  return [...labels.slice(0, MOST_CAPTIONS - 1), more];
}
