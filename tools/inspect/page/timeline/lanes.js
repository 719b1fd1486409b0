// A lane for each machine on the timeline, to scrub, zoom and scroll.

/** @import { Session } from "#data/session" */
/** @import { Lane } from "#timeline/paint" */
/** @import { Search } from "#timeline/search" */
import { byId, html, setChildren, shortenable } from "#dom";
import { clamp } from "#numbers";
import { LANE, Painter, RULER } from "#timeline/paint";

const FEWEST_FRAMES = 12;
/** How far beyond the window a drag reaches, as a share of its length. */
const OVERSHOOT = 0.01;

export class Lanes {
  #ruler = byId("ruler", HTMLCanvasElement);
  #canvas = byId("lanes", HTMLCanvasElement);
  #names = byId("lane-names", HTMLElement);
  #session;
  #search;
  /** @type {Lane[]} */
  #lanes = [];
  #window = { first: 0, length: 600, last: 0 };
  /** How many frames the user wants in view. A shorter history is stretched to fill the width. */
  #wanted = 600;
  #lastFrame = NaN;

  /**
   * @param {Session} session
   * @param {Search} search
   */
  constructor(session, search) {
    this.#session = session;
    this.#search = search;
    for (const canvas of [this.#ruler, this.#canvas]) {
      canvas.addEventListener("pointerdown", (event) => {
        canvas.setPointerCapture(event.pointerId);
        session.goTo(Math.floor(this.#frameAt(event)));
        const lane = canvas === this.#canvas && this.#laneAt(event);
        if (lane && lane.id !== session.chosenId) session.choose(lane.id);
      });
      canvas.addEventListener("pointermove", (event) => {
        if (canvas.hasPointerCapture(event.pointerId))
          session.goTo(Math.floor(this.#frameAt(event)));
        else if (canvas === this.#canvas) canvas.title = this.#tip(event);
      });
      canvas.addEventListener("wheel", (event) => this.#wheel(event));
    }
    this.#names.addEventListener("click", ({ target }) => {
      const id = target instanceof HTMLElement && target.closest("li")?.dataset.id;
      if (id) session.choose(Number(id));
    });
    byId("time-in", HTMLElement).addEventListener("click", () => this.#zoom(1 / 2, session.frame));
    byId("time-out", HTMLElement).addEventListener("click", () => this.#zoom(2, session.frame));
    new ResizeObserver(session.changed).observe(this.#canvas);
  }

  /** @param {MouseEvent} event */
  #frameAt({ clientX }) {
    const { left, width } = this.#canvas.getBoundingClientRect();
    return (
      this.#window.first +
      clamp((clientX - left) / width, -OVERSHOOT, 1 + OVERSHOOT) * this.#window.length
    );
  }

  /** @param {MouseEvent} event */
  #laneAt({ offsetY }) {
    return this.#lanes.at(Math.floor(offsetY / LANE));
  }

  /** @param {MouseEvent} event */
  #tip(event) {
    const lane = this.#laneAt(event);
    if (!lane) return "";
    const frame = this.#frameAt(event);
    const reach = Math.max(0.5, (4 * this.#window.length) / this.#canvas.clientWidth);
    const span = lane.history.digest.spans.get(lane.path)?.findLast(({ first }) => first <= frame);
    const near = lane.history.digest.marks.filter(
      ({ kind, path, first, last }) =>
        kind !== "state" && path === lane.path && first - reach < frame && frame < last + 1 + reach,
    );
    const lines = near.slice(0, 8).map(({ first, text }) => `${first}: ${text}`);
    if (lane.history.gaps.some(({ first, until }) => first + 1 <= frame && frame < until))
      return "Forgotten";
    return [...(span && frame < span.end ? [span.leaf] : []), ...lines].join("\n");
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
    const list = byId("lane-list", HTMLElement);
    const scrollsLanes = event.target === this.#canvas && list.scrollHeight > list.clientHeight;
    if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY)) {
      this.#session.goTo(this.#session.frame);
      this.#window.first += (sideways / this.#canvas.clientWidth) * this.#window.length;
    } else if (event.ctrlKey || !scrollsLanes) {
      this.#zoom(Math.exp(clamp(event.deltaY, -120, 120) / 300), this.#frameAt(event));
    } else return;
    event.preventDefault();
  }

  /**
   * @param {number} factor
   * @param {number} frame The frame that stays still.
   */
  #zoom(factor, frame) {
    const { first, length } = this.#window;
    this.#wanted = Math.max(FEWEST_FRAMES, length * factor);
    this.#window.first = frame - ((frame - first) / length) * this.#wanted;
    this.#session.changed();
  }

  /** Keeps the window on the history, and on the chosen frame when that has moved. */
  #settle() {
    const { range, frame, isFollowing } = this.#session;
    const length = clamp(range.last + 1 - range.first, FEWEST_FRAMES, this.#wanted);
    let { first } = this.#window;
    if (isFollowing) first = frame + 1 - length;
    else if (frame !== this.#lastFrame) {
      // A step over the edge pushes the window along, and a jump puts its frame in the middle.
      const pushed = clamp(first, frame + 1 - length, frame);
      first = Math.abs(pushed - first) <= 2 + length * OVERSHOOT ? pushed : frame - length / 2;
    }
    this.#lastFrame = frame;
    this.#window = {
      first: clamp(first, range.first, range.last + 1 - length),
      length,
      last: range.last,
    };
  }

  render() {
    const { shown, histories, chosenId, frame } = this.#session;
    const names = [];
    this.#lanes = [];
    for (const { id, name } of shown) {
      const history = histories.get(id);
      if (!history) continue;
      for (const { path, chart } of history.machines) {
        this.#lanes.push({ id, path, chart, history });
        const text = path ? path.slice(1) : name;
        const look = `${path ? "inner" : ""} ${id === chosenId ? "chosen" : ""}`;
        names.push(html("li", { class: look, title: text, "data-id": id }, shortenable(text)));
      }
    }
    setChildren(this.#names, names);
    if (this.#canvas.clientWidth === 0) return;
    this.#settle();

    const ruler = new Painter(this.#ruler, RULER, this.#window);
    ruler.ruler();
    ruler.playhead(frame);
    const painter = new Painter(this.#canvas, this.#lanes.length * LANE + 4, this.#window);
    this.#lanes.forEach((lane, row) => {
      const { hits } = this.#search;
      const own = hits.filter(({ id, path }) => id === lane.id && path === lane.path);
      painter.gaps(lane, row);
      painter.spans(lane, row);
      painter.marks(lane, row);
      painter.hits(own, row);
    });
    painter.playhead(frame);
  }
}
