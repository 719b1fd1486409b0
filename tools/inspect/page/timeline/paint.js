// Paints the ruler and the lanes. The work depends on the width, far more than on the history.

/** @import { History } from "#data/history" */
/** @import { Chart } from "#data/format" */
import { countLeading } from "#numbers";

/** @typedef {{ id: number, path: string, chart: Chart, history: History }} Lane */
/** @typedef {{ first: number, length: number, last: number }} Window The frames that are in view, and the newest of all. */

export const RULER = 22;
export const LANE = 32;
const TOP = 9;
/** Events and refusals lie above a lane, and what time does lies along its foot. */
const MARKS = {
  event: { colour: "muted", y: 2.5, height: 5, radius: 2.5 },
  refusal: { colour: "no", y: 2.5, height: 5, radius: 1 },
  frozen: { colour: "edge", y: 26, height: 4, radius: 0 },
  window: { colour: "yes", y: 26, height: 4, radius: 0 },
  marker: { colour: "text", y: 25, height: 5, radius: 1 },
};

export class Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} height
   * @param {Window} window
   */
  constructor(canvas, height, window) {
    this.width = canvas.clientWidth;
    this.height = height;
    this.window = window;
    canvas.width = this.width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    canvas.style.height = `${height}px`;
    this.style = getComputedStyle(canvas);
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.font = `11px ${this.style.fontFamily}`;
    this.pen.textBaseline = "middle";
  }

  /** @param {number} frame */
  #x(frame) {
    return ((frame - this.window.first) / this.window.length) * this.width;
  }

  /** @param {string} name */
  #colour(name) {
    return this.style.getPropertyValue(`--${name}`);
  }

  /**
   * @param {string} text
   * @param {number} room
   */
  #fitted(text, room) {
    const letters = [...text];
    while (letters.length > 0 && this.pen.measureText(text).width > room) {
      letters.pop();
      text = letters.length > 0 ? `${letters.join("")}…` : "";
    }
    return text;
  }

  ruler() {
    const { pen, window } = this;
    const least = Math.max(1, (window.length / this.width) * 70);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
    const start = Math.max(0, Math.ceil(window.first / step) * step);
    for (let frame = start; frame < window.first + window.length; frame += step) {
      const x = Math.round(this.#x(frame));
      pen.fillStyle = this.#colour("line");
      pen.fillRect(x, 6, 1, this.height);
      pen.fillStyle = this.#colour("muted");
      pen.fillText(`${frame}`, x + 4, 12);
    }
  }

  /**
   * @param {Lane} lane
   * @param {number} row
   */
  spans({ path, chart, history }, row) {
    const { pen, window } = this;
    const spans = history.digest.spans.get(path) ?? [];
    const y = row * LANE + TOP;
    const [tone, ink] = [this.#colour("span-tone"), this.#colour("text")];
    const hues = new Map(chart.states.map(({ name }, at) => [name, (250 + at * 137.5) % 360]));
    const last = history.isOver ? history.last : history.through;
    let painted = -Infinity;
    for (let at = countLeading(spans, ({ end }) => end < window.first); at < spans.length; at++) {
      const { leaf, first, end } = spans[at];
      const left = Math.max(-4, this.#x(Math.max(first, history.first)));
      const right = Math.min(this.width + 4, this.#x(Math.min(end, last + 1)));
      if (left > this.width) break;
      if (right < painted + 1) continue;
      painted = right;
      const width = right - left;
      pen.fillStyle = `oklch(${tone} ${hues.get(leaf)})`;
      pen.beginPath();
      pen.roundRect(left, y, width > 4 ? width - 1 : Math.max(1, width), 21, width > 8 ? 4 : 0);
      pen.fill();
      pen.fillStyle = ink;
      const start = Math.max(left, 0) + 5;
      if (width > 26) pen.fillText(this.#fitted(leaf, right - start - 3), start, y + 11);
    }
  }

  /**
   * Says so where the game has forgotten a character's calls, or the page has not loaded them.
   * @param {Lane} lane
   * @param {number} row
   */
  gaps({ history }, row) {
    const { pen } = this;
    const gaps = history.gaps.map(({ first, until }) => ({ first, until, word: "forgotten" }));
    if (!history.isOver) gaps.push({ first: history.through, until: Infinity, word: "not loaded" });
    for (const { first, until, word } of gaps) {
      const [left, right] = [Math.max(0, this.#x(first + 1)), Math.min(this.width, this.#x(until))];
      // A history of a few frames does not fill the window.
      if (right <= left || (until === Infinity && first >= this.window.last)) continue;
      pen.fillStyle = this.#colour("raised");
      pen.fillRect(left, row * LANE + TOP, right - left, 21);
      pen.fillStyle = this.#colour("muted");
      pen.fillText(this.#fitted(word, right - left - 8), left + 5, row * LANE + TOP + 11);
    }
  }

  /**
   * @param {Lane} lane
   * @param {number} row
   */
  marks({ path, history }, row) {
    const { pen } = this;
    for (const [kind, { colour, y, height, radius }] of Object.entries(MARKS)) {
      pen.fillStyle = this.#colour(colour);
      pen.beginPath();
      let painted = -Infinity;
      for (const mark of history.digest.marks) {
        if (mark.kind !== kind || mark.path !== path) continue;
        const isSpan = kind === "window" || kind === "frozen";
        const [left, right] = isSpan
          ? [this.#x(mark.first), Math.max(this.#x(mark.first) + 2, this.#x(mark.last + 1))]
          : [this.#x(mark.first + 0.5) - 2.5, this.#x(mark.last + 0.5) + 2.5];
        if (right < Math.max(0, painted + 2) || left > this.width) continue;
        painted = right;
        pen.roundRect(left, row * LANE + y, right - left, height, radius);
      }
      pen.fill();
    }
  }

  /**
   * @param {{ frame: number }[]} hits
   * @param {number} row
   */
  hits(hits, row) {
    this.pen.fillStyle = this.#colour("hit");
    let painted = -Infinity;
    for (const { frame } of hits) {
      const x = Math.round(this.#x(frame + 0.5));
      if (x > painted && x >= 0 && x <= this.width) this.pen.fillRect(x - 1, row * LANE + 8, 3, 23);
      painted = x;
    }
  }

  /** @param {number} frame */
  playhead(frame) {
    const [left, right] = [this.#x(frame), this.#x(frame + 1)];
    this.pen.fillStyle = this.#colour("accent");
    this.pen.fillRect((left + right) / 2 - 1, 0, 2, this.height);
    this.pen.globalAlpha = 0.15;
    this.pen.fillRect(left, 0, right - left, this.height);
  }
}
