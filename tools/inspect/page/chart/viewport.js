// Pans and zooms the chart, by mouse, touch and keyboard.

/** @import { Point, Rectangle } from "#chart/diagram" */
import { byId } from "#dom";
import { clamp } from "#numbers";

/** Below this scale names cannot be read, so a large chart opens on its current state instead. */
const LEGIBLE = 0.5;
const MARGIN = 16;

export class Viewport {
  #surface = byId("chart", SVGSVGElement);
  #content = byId("chart-content", SVGGElement);
  #size = { width: 1, height: 1 };
  #view = { x: 0, y: 0, scale: 1 };
  /** Until the user moves it, the view fits the window and keeps the current state in sight. */
  #isAutomatic = true;
  /** @type {Rectangle | undefined} */
  #current;

  constructor() {
    const surface = this.#surface;
    surface.addEventListener("wheel", (event) => {
      event.preventDefault();
      const { left, top } = surface.getBoundingClientRect();
      const at = { x: event.clientX - left, y: event.clientY - top };
      this.#zoom(Math.exp(-clamp(event.deltaY, -120, 120) / (event.ctrlKey ? 100 : 500)), at);
    });
    surface.addEventListener("pointerdown", ({ pointerId }) =>
      surface.setPointerCapture(pointerId),
    );
    surface.addEventListener("pointermove", ({ pointerId, movementX, movementY }) => {
      if (surface.hasPointerCapture(pointerId)) this.#pan(movementX, movementY);
    });
    new ResizeObserver(() => this.#isAutomatic && this.#open()).observe(surface);

    /** @type {[string, () => void][]} */
    const buttons = [
      ["zoom-in", () => this.#zoom(1.3)],
      ["zoom-out", () => this.#zoom(1 / 1.3)],
      ["zoom-fit", () => this.#fit()],
      ["zoom-current", () => this.#open()],
    ];
    for (const [id, act] of buttons) byId(id, HTMLElement).addEventListener("click", act);
  }

  get aspect() {
    return this.#surface.clientWidth / Math.max(1, this.#surface.clientHeight);
  }

  /**
   * @param {SVGElement} element
   * @param {{ width: number, height: number }} size
   */
  show(element, size) {
    this.#content.replaceChildren(element);
    this.#size = size;
    this.#current = undefined;
    this.#open();
  }

  clear() {
    this.#content.replaceChildren();
  }

  /** @param {Rectangle | undefined} current */
  keepInSight(current) {
    this.#current = current;
    if (!current || !this.#isAutomatic) return;
    const { x, y, scale } = this.#view;
    const { clientWidth, clientHeight } = this.#surface;
    /** @type {(shift: number, start: number, length: number, room: number, all: number) => number} */
    const along = (shift, start, length, room, all) => {
      if (shift + start * scale >= 0 && shift + (start + length) * scale <= room) return shift;
      return clamp(room / 2 - (start + length / 2) * scale, room - all * scale, 0);
    };
    this.#move({
      x: along(x, current.x, current.width, clientWidth, this.#size.width),
      y: along(y, current.y, current.height, clientHeight, this.#size.height),
      scale,
    });
  }

  #open() {
    this.#fit(LEGIBLE);
    this.#isAutomatic = true;
    this.keepInSight(this.#current);
  }

  #fit(least = 0.01) {
    const { clientWidth, clientHeight } = this.#surface;
    const { width, height } = this.#size;
    const whole = Math.min((clientWidth - MARGIN) / width, (clientHeight - MARGIN) / height);
    const scale = whole < least ? 0.8 : Math.min(whole, 1.2);
    this.#isAutomatic = false;
    this.#move({
      x: (clientWidth - width * scale) / 2,
      y: (clientHeight - height * scale) / 2,
      scale,
    });
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #pan(right, down) {
    const { x, y, scale } = this.#view;
    this.#isAutomatic = false;
    this.#move({ x: x + right, y: y + down, scale });
  }

  /**
   * @param {number} factor
   * @param {Point} at The point that stays still.
   */
  #zoom(factor, at = { x: this.#surface.clientWidth / 2, y: this.#surface.clientHeight / 2 }) {
    const old = this.#view;
    const scale = clamp(old.scale * factor, 0.01, 4);
    const ratio = scale / old.scale;
    this.#isAutomatic = false;
    this.#move({ x: at.x - (at.x - old.x) * ratio, y: at.y - (at.y - old.y) * ratio, scale });
  }

  /** @param {Point & { scale: number }} view */
  #move(view) {
    const transform = `translate(${view.x} ${view.y}) scale(${view.scale})`;
    this.#view = view;
    if (this.#content.getAttribute("transform") === transform) return;
    this.#content.setAttribute("transform", transform);
  }
}
