// Turns a placed diagram into SVG, and keeps hold of the parts that a frame can light.

/** @import { Box, Diagram, Edge, Label, Point, Rectangle } from "#chart/diagram" */
import { HEAD, LINE } from "#chart/diagram";
import { svg } from "#dom";

/** A label sits on a corner, so a wider bend would leave it behind. */
const WIDEST_BEND = 24;

/**
 * Rounds each corner, at most as far as the middle of the lines that meet in it.
 * @param {Point[]} points
 */
function curve(points) {
  const bends = points.slice(1, -1).map((point, at) => {
    const [before, after] = [points[at], points[at + 2]];
    const towards = (/** @type {Point} */ { x, y }) => {
      const share = Math.min(0.5, WIDEST_BEND / Math.hypot(x - point.x, y - point.y));
      return `${point.x + (x - point.x) * share} ${point.y + (y - point.y) * share}`;
    };
    return `L${towards(before)}Q${point.x} ${point.y} ${towards(after)}`;
  });
  const [start, end] = [points[0], points[points.length - 1]];
  return `M${start.x} ${start.y}${bends.join("")}L${end.x} ${end.y}`;
}

export class Drawing {
  /**
   * The elements under each key: a machine's path, a space, and then a state's or multi's name,
   * an arm's number and a name in its pattern, or `sequence>step`.
   * @type {Map<string, SVGElement[]>}
   */
  parts = new Map();
  /** @type {Map<string, Rectangle & { badge: SVGElement }>} */
  boxes = new Map();

  /** @param {Diagram} diagram */
  constructor(diagram) {
    this.size = { width: diagram.width, height: diagram.height };
    this.element = this.#machine(diagram, { x: 0, y: 0 });
  }

  /**
   * @template {SVGElement} E
   * @param {string} key
   * @param {E} element
   */
  #keep(key, element) {
    this.parts.set(key, [...(this.parts.get(key) ?? []), element]);
    return element;
  }

  /**
   * @param {Diagram} diagram
   * @param {Point} origin
   * @returns {SVGGElement}
   */
  #machine({ path, boxes, edges }, origin) {
    const drawn = boxes.map((box) => this.#box(path, box, origin));
    const group = svg("g");
    for (const part of drawn.filter((_, at) => boxes[at].kind === "frame")) group.append(part);
    for (const edge of edges) group.append(this.#edge(path, edge));
    for (const part of drawn.filter((_, at) => boxes[at].kind !== "frame")) group.append(part);
    return group;
  }

  /**
   * @param {string} path
   * @param {Label} label
   * @param {Point} at
   */
  #label(path, { text, tip, arms }, at) {
    const element = svg("text", { class: "label", ...at }, text, svg("title", {}, tip));
    for (const [arm, from] of arms) this.#keep(`${path} ${arm} ${from}`, element);
    return element;
  }

  /**
   * @param {string} path
   * @param {Edge} edge
   */
  #edge(path, { kind, owner, from, to, points, labels, x, y, width, height }) {
    const group = svg(
      "g",
      { class: `edge ${kind}` },
      svg("path", { d: curve(points) }),
      svg("rect", { x, y, width, height, rx: 4 }),
      ...labels.map((label, at) =>
        this.#label(path, label, { x: x + width / 2, y: y + at * LINE + 11 }),
      ),
    );
    for (const [arm] of labels.flatMap(({ arms }) => arms))
      this.#keep(`${path} ${arm} ${from}`, group);
    return owner ? this.#keep(`${path} ${owner}>${to}`, group) : group;
  }

  /**
   * @param {string} path
   * @param {Box} box
   * @param {Point} origin
   */
  #box(path, { name, kind, x, y, width, height, tags, captions, inner }, origin) {
    const isRound = kind === "multi" || kind === "sequence" || kind === "any";
    const group = svg(
      "g",
      {
        class: `box ${kind}`,
        transform: `translate(${x} ${y})`,
        "data-name": name,
        "data-state": `${path} ${name}`,
      },
      svg("rect", { width, height, rx: isRound ? 17 : 8 }),
    );
    group.classList.toggle("host", inner.length > 0);
    this.#keep(`${path} ${name}`, group);
    if (kind === "frame") return group;

    const line = (/** @type {number} */ at) => ({ x: width / 2, y: HEAD + 3 + at * LINE });
    const badge = svg("text", { class: "badge", x: width - 2, y: -4 });
    group.append(
      svg("text", { class: "name", x: width / 2, y: 21.5 }, name),
      svg("text", { class: "tags", ...line(0) }, tags),
      ...captions.map((caption, at) => this.#label(path, caption, line(tags ? at + 1 : at))),
      badge,
    );
    const at = { x: origin.x + x, y: origin.y + y };
    this.boxes.set(`${path} ${name}`, { ...at, width, height, badge });

    for (const machine of inner) {
      // What is inside a folded parent has no title, and is no machine of its own.
      const top = machine.title ? 22 : 0;
      const region = svg(
        "g",
        { class: "region", transform: `translate(${machine.x} ${machine.y})` },
        svg("rect", { y: -top, width: width - 2 * machine.x, height: machine.height + top, rx: 6 }),
        svg("text", { class: "title", x: 10, y: -6 }, machine.title),
        this.#machine(machine, { x: at.x + machine.x, y: at.y + machine.y }),
      );
      group.append(machine.title ? this.#keep(`${machine.path} `, region) : region);
    }
    return group;
  }
}
