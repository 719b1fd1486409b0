// The buttons and keys that move through time.

/** @import { Session } from "#data/session" */
/** @import { Search } from "#timeline/search" */
import { isLive } from "#data/source";
import { byId, setText } from "#dom";

const FRAMES_A_SECOND = 60;

export class Transport {
  #play = byId("play", HTMLButtonElement);
  #scrubber = byId("scrubber", HTMLInputElement);
  #frame = byId("frame", HTMLElement);
  #session;
  /**
   * While a saved recording plays: the frame that it has reached, and when.
   * @type {{ frame: number, time: number } | null}
   */
  #playing = null;

  /**
   * @param {Session} session
   * @param {Search} search
   */
  constructor(session, search) {
    this.#session = session;
    const press = (/** @type {string} */ id) => () => byId(id, HTMLElement).click();
    /** @type {Record<string, () => void>} */
    const buttons = {
      play: () => this.#toggle(),
      back: () => session.goTo(session.frame - 1),
      forward: () => session.goTo(session.frame + 1),
      "previous-change": () => this.#toChange(-1),
      "next-change": () => this.#toChange(1),
    };
    for (const [id, act] of Object.entries(buttons)) {
      byId(id, HTMLElement).addEventListener("click", act);
    }
    /** @type {Record<string, () => void>} */
    const keys = {
      " ": buttons.play,
      ArrowLeft: buttons.back,
      ArrowRight: buttons.forward,
      ShiftArrowLeft: buttons["previous-change"],
      ShiftArrowRight: buttons["next-change"],
      Home: () => session.goTo(-Infinity),
      End: () => session.goTo(Infinity),
      "/": () => search.focus(),
      n: () => search.step(1),
      N: () => search.step(-1),
      "+": press("zoom-in"),
      "=": press("zoom-in"),
      "-": press("zoom-out"),
      f: press("zoom-fit"),
      c: press("zoom-current"),
      "]": press("time-in"),
      "[": press("time-out"),
      "?": press("help-button"),
    };
    addEventListener("keydown", (event) => {
      const act = keys[event.shiftKey ? `Shift${event.key}` : ""] ?? keys[event.key];
      if (!act || isShortcut(event) || belongsToControl(event)) return;
      event.preventDefault();
      act();
    });
    // After a click, the space bar should still pause, and not press that button again.
    addEventListener("click", ({ target, detail }) => {
      if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    });
    this.#scrubber.addEventListener("input", () => session.goTo(this.#scrubber.valueAsNumber));
  }

  #toggle() {
    const session = this.#session;
    const { range } = session;
    if (isLive && session.isFollowing) session.goTo(session.frame);
    else if (isLive) session.follow();
    else {
      session.goTo(!this.#playing && session.frame >= range.last ? range.first : session.frame);
      this.#playing = this.#playing ? null : { frame: session.frame, time: performance.now() };
    }
  }

  /** @param {1 | -1} direction */
  #toChange(direction) {
    const { history, frame } = this.#session;
    const marks = history?.digest.marks ?? [];
    const mark =
      direction > 0
        ? marks.find(({ first }) => first > frame)
        : marks.findLast(({ first }) => first < frame);
    this.#session.goTo(mark?.first ?? direction * Infinity);
  }

  /** Moves a playing recording on. It stops at the end, and when the user goes elsewhere. */
  advance() {
    const session = this.#session;
    if (this.#playing?.frame !== session.frame || session.frame >= session.range.last) {
      this.#playing = null;
      return;
    }
    const due = Math.floor(((performance.now() - this.#playing.time) * FRAMES_A_SECOND) / 1000);
    session.goTo(session.frame + due);
    const time = this.#playing.time + (due * 1000) / FRAMES_A_SECOND;
    this.#playing = { frame: session.frame, time };
  }

  render() {
    const { range, frame, isFollowing } = this.#session;
    const isMoving = isLive ? isFollowing : this.#playing !== null;
    this.#play.classList.toggle("moving", isMoving);
    this.#play.ariaLabel = isMoving ? "Pause" : isLive ? "Go live" : "Play";
    this.#play.title = `${this.#play.ariaLabel} (Space)`;
    Object.assign(this.#scrubber, { min: range.first, max: range.last, value: frame });
    setText(this.#frame, `${frame}`);
  }
}

/**
 * Whether the keys are the browser's. Many keyboards need Option, or Ctrl with Alt, for a sign.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, altKey, ctrlKey, metaKey }) {
  return metaKey || (altKey ? !/^[^\w\s]$/.test(key) : ctrlKey);
}

/** @param {KeyboardEvent} event */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element) || target.id === "scrubber") return false;
  return target.matches(key === " " ? "input, select, button, summary" : "input, select");
}
