// Pans and zooms the chart, by mouse, touch and keyboard.

/** @import { Point, Rectangle } from "#chart/diagram" */
import { byId, setText } from "#dom";
import { clamp } from "#numbers";

/** Below this scale names cannot be read, so a large chart opens on its current state instead. */
const LEGIBLE = 0.7;
const MARGIN = 16;
/** A hand that clicks may move this far. */
const SLOP = 4;

export class Viewport {
  #surface = byId("chart", SVGSVGElement);
  #content = byId("chart-content", SVGGElement);
  #size = { width: 1, height: 1 };
  #view = { x: 0, y: 0, scale: 1 };
  #follow = byId("zoom-current", HTMLElement);
  /** Until the user zooms or pans, the view is fitted to the window. */
  #isFitted = true;
  /** @type {Rectangle | undefined} */
  #current;

  /** @param {(target: Element) => void} clicked */
  constructor(clicked) {
    const surface = this.#surface;
    surface.addEventListener("wheel", (event) => {
      event.preventDefault();
      const { left, top } = surface.getBoundingClientRect();
      const at = { x: event.clientX - left, y: event.clientY - top };
      this.#zoom(Math.exp(-clamp(event.deltaY, -120, 120) / (event.ctrlKey ? 100 : 500)), at);
    });
    /** @type {{ target: EventTarget | null, start: Point, last: Point, isDrag: boolean } | null} */
    let press = null;
    surface.addEventListener("pointerdown", ({ pointerId, target, x, y }) => {
      press = { target, start: { x, y }, last: { x, y }, isDrag: false };
      surface.setPointerCapture(pointerId);
    });
    surface.addEventListener("pointermove", ({ pointerId, x, y }) => {
      if (!press || !surface.hasPointerCapture(pointerId)) return;
      press.isDrag ||= Math.hypot(x - press.start.x, y - press.start.y) > SLOP;
      if (!press.isDrag) return;
      this.#pan(x - press.last.x, y - press.last.y);
      press.last = { x, y };
    });
    surface.addEventListener("pointerup", () => {
      if (press?.target instanceof Element && !press.isDrag) clicked(press.target);
      press = null;
    });
    new ResizeObserver(() => {
      if (this.#isFitted) this.#fit(LEGIBLE);
      this.keepInSight(this.#current);
    }).observe(surface);

    /** @type {[string, () => void][]} */
    const buttons = [
      ["zoom-in", () => this.#zoom(1.3)],
      ["zoom-out", () => this.#zoom(1 / 1.3)],
      ["zoom-fit", () => this.#showAll()],
      ["zoom-current", () => this.#setFollowing(!this.#isFollowing)],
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
    this.#fit(LEGIBLE);
    this.#isFitted = true;
    this.#setFollowing(true);
  }

  clear() {
    this.#content.replaceChildren();
  }

  /** @param {Rectangle | undefined} current */
  keepInSight(current) {
    this.#current = current;
    if (!current || !this.#isFollowing) return;
    const { x, y, scale } = this.#view;
    const { clientWidth, clientHeight } = this.#surface;
    /** @type {(shift: number, start: number, length: number, room: number, all: number) => number} */
    const along = (shift, start, length, room, all) => {
      if (shift + start * scale >= 0 && shift + (start + length) * scale <= room) return shift;
      const spare = room - all * scale;
      return spare > 0 ? spare / 2 : clamp(room / 2 - (start + length / 2) * scale, spare, 0);
    };
    this.#move({
      x: along(x, current.x, current.width, clientWidth, this.#size.width),
      y: along(y, current.y, current.height, clientHeight, this.#size.height),
      scale,
    });
  }

  get #isFollowing() {
    return this.#follow.ariaPressed === "true";
  }

  /** @param {boolean} isOn */
  #setFollowing(isOn) {
    this.#follow.ariaPressed = `${isOn}`;
    setText(this.#follow, isOn ? "Following" : "Follow");
    this.keepInSight(this.#current);
  }

  #showAll() {
    this.#isFitted = false;
    this.#fit();
  }

  #fit(least = 0.01) {
    const { clientWidth, clientHeight } = this.#surface;
    const { width, height } = this.#size;
    const whole = Math.min((clientWidth - MARGIN) / width, (clientHeight - MARGIN) / height);
    const scale = whole < least ? 0.8 : Math.min(whole, 1.2);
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
    this.#isFitted = false;
    this.#setFollowing(false);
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
    this.#isFitted = false;
    this.#move({ x: at.x - (at.x - old.x) * ratio, y: at.y - (at.y - old.y) * ratio, scale });
    this.keepInSight(this.#current);
  }

  /** @param {Point & { scale: number }} view */
  #move(view) {
    const transform = `translate(${view.x} ${view.y}) scale(${view.scale})`;
    this.#view = view;
    if (this.#content.getAttribute("transform") === transform) return;
    this.#content.setAttribute("transform", transform);
  }
}
