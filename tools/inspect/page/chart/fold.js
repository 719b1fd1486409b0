// In a large machine, lines between the leaves of different parents stretch every frame across the
// whole chart. So each parent is laid out alone, and such lines join the parents instead.

/** @import { Box, Diagram, Edge } from "#chart/diagram" */

const MOST_UNFOLDED = 60;

/**
 * @param {Diagram} diagram
 * @returns {Diagram}
 */
export function fold(diagram) {
  if (diagram.boxes.length <= MOST_UNFOLDED) return diagram;
  // A frame comes before what is in it, and the box with its name comes straight after it.
  /** @type {Map<string, Box>} */
  const outermost = new Map();
  /** @type {Map<Box, Diagram>} */
  const insides = new Map();
  /** @type {Box[]} */
  const boxes = [];
  diagram.boxes.forEach((box, at) => {
    const owner = box.parent === null ? undefined : outermost.get(box.parent);
    if (!owner) {
      const top = box.kind === "frame" ? { ...diagram.boxes[at + 1], parent: null } : box;
      if (box.kind === "frame") insides.set(top, { ...diagram, title: "", boxes: [], edges: [] });
      outermost.set(box.id, top);
      boxes.push(top);
      return;
    }
    outermost.set(box.id, owner);
    const parent = box.parent === `{${owner.id}}` ? null : box.parent;
    if (box.id !== owner.id) insides.get(owner)?.boxes.push({ ...box, parent });
  });

  /** @type {Edge[]} */
  const edges = [];
  for (const edge of diagram.edges) {
    const [from, to] = edge.ends.map((id) => /** @type {Box} */ (outermost.get(id)));
    if (from === to && !edge.ends.includes(from.id)) {
      insides.get(from)?.edges.push(edge);
      continue;
    }
    const start = edge.ends[0] === from.id ? "" : `${edge.ends[0]}: `;
    const end = edge.ends[1] === to.id && from !== to ? "" : ` → ${edge.ends[1]}`;
    const labels = edge.labels.map((label) => ({ ...label, text: start + label.text + end }));
    if (from === to) from.captions = [...from.captions, ...labels];
    else edges.push({ ...edge, ends: [from.id, to.id], labels });
  }
  for (const [box, inside] of insides) box.inner = [...box.inner, fold(inside)];
  return { ...diagram, boxes, edges };
}
