// A worker that places a diagram's boxes and lines, so that a large one does not freeze the page.
// Workers have no import map, so this imports nothing and is told where the layout library is.

/** @import { Box, Diagram, Edge, Point, Rectangle } from "#chart/diagram" */
/** @typedef {typeof import("@dagrejs/dagre")} Dagre */

const GAP = 10;
const TITLE = 22;
/** Above this many boxes, only one arrangement is tried. */
const SMALL = 60;

/** @param {Box} box */
function isLeaf({ kind }) {
  return kind === "leaf";
}

/** @param {Rectangle} placed By its centre, as dagre has it. */
function corner({ x, y, width, height }) {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/**
 * dagre gives a line one point in each rank, and a straight way between two may cut through a box.
 * So a line keeps its course for the whole depth of a rank, and turns only between ranks.
 * @param {Box[]} boxes
 * @param {"LR" | "TB"} rankdir
 * @returns {(edge: Edge, points: Point[]) => Point[]}
 */
function router(boxes, rankdir) {
  const isAcross = rankdir === "LR";
  const [along, aside] = /** @type {("x" | "y")[]} */ (isAcross ? ["x", "y"] : ["y", "x"]);
  const [depth, breadth] = /** @type {("width" | "height")[]} */ (
    isAcross ? ["width", "height"] : ["height", "width"]
  );
  const point = (/** @type {number} */ a, /** @type {number} */ b) =>
    isAcross ? { x: a, y: b } : { x: b, y: a };
  const middle = (/** @type {Box} */ box) => Math.round(box[along] + box[depth] / 2);
  /** @type {Map<number, number>} */
  const reaches = new Map();
  for (const box of boxes.filter(({ kind }) => kind !== "frame")) {
    reaches.set(middle(box), Math.max(reaches.get(middle(box)) ?? 0, box[depth] / 2));
  }
  const byId = new Map(boxes.map((box) => [box.id, box]));

  /** @type {(id: string, towards: Point) => Point[]} */
  const exit = (id, towards) => {
    const box = /** @type {Box} */ (byId.get(id));
    const way = Math.sign(towards[along] - middle(box));
    const [centre, most] = [box[aside] + box[breadth] / 2, box[breadth] / 2 - 10];
    const offset = towards[aside] - centre;
    const at = centre + (Math.abs(offset) < most ? offset : Math.sign(offset) * most);
    const clear = (reaches.get(middle(box)) ?? 0) + 9;
    return [box[depth] / 2, clear].map((reach) => point(middle(box) + way * reach, at));
  };
  return ({ ends: [from, to] }, points) => {
    const inner = points.slice(1, -1);
    const way = Math.sign(points[points.length - 1][along] - points[0][along]);
    const between = inner.flatMap((at) => {
      const reach = reaches.get(Math.round(at[along]));
      return reach ? [-way, way].map((side) => point(at[along] + side * reach, at[aside])) : at;
    });
    return [...exit(from, inner[0]), ...between, ...exit(to, inner[inner.length - 1]).reverse()];
  };
}

/**
 * @param {Dagre} dagre
 * @param {Diagram} diagram
 * @param {"LR" | "TB"} rankdir
 * @param {boolean} hasTitlesFirst
 * @returns {Diagram}
 */
function place(dagre, diagram, rankdir, hasTitlesFirst) {
  const graph = new dagre.Graph({ compound: true, multigraph: true });
  graph.setGraph({ rankdir, nodesep: 22, edgesep: 14, ranksep: 40, marginx: 12, marginy: 12 });
  // dagre keeps nodes in plain objects, where a state called `constructor` would be trouble.
  const key = (/** @type {string} */ id) => `:${id}`;
  for (const { id, kind, parent, width, height } of diagram.boxes) {
    graph.setNode(key(id), kind === "frame" ? {} : { width, height });
    if (parent) graph.setParent(key(id), key(parent));
  }
  diagram.edges.forEach(({ ends: [from, to], kind, width, height }, at) => {
    const weight = kind === "arm" ? 1 : 3;
    graph.setEdge(key(from), key(to), { width, height, weight, labelpos: "c" }, `${at}`);
  });
  // An unseen line keeps a parent's name before its first state, and so keeps its frame tight.
  diagram.boxes.forEach(({ id, kind, parent }, at) => {
    const first = kind === "parent" && parent && diagram.boxes.slice(at).find(isLeaf);
    if (first && hasTitlesFirst) graph.setEdge(key(id), key(first.id), { weight: 4 }, "title");
  });
  dagre.layout(graph);

  const boxes = diagram.boxes.map((box) => ({ ...box, ...corner(graph.node(key(box.id))) }));
  const route = router(boxes, rankdir);
  const edges = diagram.edges.map((edge, at) => {
    const placed = graph.edge(key(edge.ends[0]), key(edge.ends[1]), `${at}`);
    return { ...edge, ...corner(placed), points: route(edge, placed.points) };
  });
  const { width, height } = graph.graph();
  return { ...diagram, boxes, edges, width: Math.max(width, diagram.width), height };
}

/**
 * Gives the best arrangement that runs across, and the best that runs down. Inner machines come
 * first, since their size is that of their host.
 * @param {Dagre} dagre
 * @param {Diagram} diagram
 * @param {number} aspect The width of the room for it, over the height.
 * @returns {Diagram[]}
 */
function arrange(dagre, diagram, aspect) {
  const insides = diagram.boxes.map((box) => box.inner.map((it) => arrange(dagre, it, aspect)));
  const withInsides = (/** @type {number} */ choice) => {
    const boxes = diagram.boxes.map((box, at) =>
      holding(
        box,
        insides[at].map((ways) => ways[choice]),
      ),
    );
    return { ...diagram, boxes };
  };
  if (diagram.boxes.length > SMALL) {
    const placed = place(dagre, withInsides(0), "LR", true);
    return [placed, placed];
  }
  const choices = insides.flat().length > 0 ? [0, 1] : [0];
  const orders = diagram.boxes.some(({ kind }) => kind === "frame") ? [true, false] : [true];
  return /** @type {const} */ (["LR", "TB"]).map((rankdir) => {
    const tries = choices.flatMap((choice) =>
      orders.map((order) => place(dagre, withInsides(choice), rankdir, order)),
    );
    return best(tries, aspect);
  });
}

/**
 * @param {Box} box
 * @param {Diagram[]} insides
 */
function holding(box, insides) {
  let { width, height } = box;
  const inner = insides.map((inside) => {
    const y = height + (inside.title ? TITLE : 0);
    width = Math.max(width, inside.width + 2 * GAP);
    height = y + inside.height + GAP;
    return { ...inside, x: GAP, y };
  });
  return { ...box, inner, width, height };
}

/**
 * The one that can be shown largest, with some weight on short lines.
 * @param {Diagram[]} tries
 * @param {number} aspect
 */
function best(tries, aspect) {
  const cost = (/** @type {Diagram} */ { width, height, edges }) => {
    const lengths = edges.flatMap(({ points }) =>
      points.slice(1).map(({ x, y }, at) => Math.hypot(x - points[at].x, y - points[at].y)),
    );
    const mean = lengths.reduce((sum, length) => sum + length, 0) / (edges.length || 1);
    return Math.max(width, height * aspect) + mean;
  };
  return tries.reduce((a, b) => (cost(b) < cost(a) ? b : a));
}

addEventListener("message", async ({ data: { library, diagram, aspect } }) => {
  try {
    postMessage({ placed: best(arrange(await import(library), diagram, aspect), aspect) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
