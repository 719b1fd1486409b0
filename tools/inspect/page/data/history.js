// One character's calls. They stay as patches, and only the chosen frame is spelt out.

/** @import { Calls, Chart, Line, Patch, Place, Story, Timer } from "#data/format" */
/** @import { Happening } from "#data/story" */
import { machinesOf } from "#data/charts";
import { happenings, readStory } from "#data/story";
import { countLeading } from "#numbers";

/** @typedef {{ leaf: string, first: number, end: number }} Span `end` is Infinity while it lasts */
/** @typedef {Happening & { first: number, last: number }} Mark The same thing, frame after frame */
/** @typedef {Place & { path: string }} Located */
/** @typedef {{ places: Located[], timers: Timer[], values: string, shown: [string, string][] }} Scene */
/** @typedef {{ stories: Story[], leftOut: number, before: Scene | null, after: Scene | null }} Moment */

/** A game that never ends a frame has its whole history in one. */
const MOST_CALLS = 40;

/**
 * @param {string} text
 * @param {Patch} patch
 */
function patched(text, patch) {
  if (patch === 0) return text;
  if (typeof patch === "string") return patch;
  const pieces = text.split(",");
  for (const [at, piece] of patch) pieces[at] = piece;
  return pieces.join(",");
}

/** @param {Line} line */
function isWhole(line) {
  return line.every((part, at) => at === 0 || typeof part === "string");
}

export class History {
  /** @type {Line[]} */
  lines = [];
  /** The number of the call after the last one here. */
  next = 0;
  /** @type {Mark[]} */
  marks = [];
  /** @type {Map<string, Span[]>} */
  spans = new Map();
  /** @type {Map<string, Mark>} */
  #recentMarks = new Map();
  #story = "";
  #places = "";
  /** @type {Happening[]} */
  #happenings = [];

  /** @param {Chart} chart */
  constructor(chart) {
    this.chart = chart;
    this.machines = machinesOf(chart);
    for (const { path } of this.machines) this.spans.set(path, []);
  }

  get first() {
    return this.lines.at(0)?.[0] ?? Infinity;
  }

  get last() {
    return this.lines.at(-1)?.[0] ?? -Infinity;
  }

  /** @param {Calls} calls */
  add({ from, lines }) {
    if (from !== this.next) {
      // The game has dropped what came between, so what is here leads nowhere.
      this.lines = [];
      this.marks = [];
      this.#recentMarks.clear();
      for (const path of this.spans.keys()) this.spans.set(path, []);
    }
    for (const line of lines) {
      this.lines.push(line);
      this.#index(line);
    }
    this.next = from + lines.length;
  }

  /** @param {number} oldest The number of a call whose line is whole. */
  forgetBefore(oldest) {
    const count = oldest - (this.next - this.lines.length);
    if (count <= 0) return;
    this.lines.splice(0, count);
    const { first } = this;
    this.marks = this.marks.filter((mark) => mark.last >= first);
    for (const spans of this.spans.values()) {
      const over = countLeading(spans, (span) => span.end < first);
      spans.splice(0, over);
    }
  }

  /**
   * @param {number} frame
   * @returns {Moment}
   */
  at(frame) {
    const first = countLeading(this.lines, (line) => line[0] < frame);
    const end = countLeading(this.lines, (line) => line[0] <= frame);
    const start = Math.max(first, end - MOST_CALLS);
    let at = Math.max(0, start - 1);
    while (at > 0 && !isWhole(this.lines[at])) at--;

    /** @type {string[]} */
    let texts = [];
    let before = texts;
    const stories = [];
    for (; at < end; at++) {
      const [, ...patches] = this.lines[at];
      texts = patches.map((patch, part) => patched(texts[part], patch));
      if (at < start) before = texts;
      else stories.push(readStory(texts[0], this.chart));
    }
    return {
      stories,
      leftOut: start - first,
      before: this.#scene(before),
      after: this.#scene(texts),
    };
  }

  /**
   * @param {string[]} texts
   * @returns {Scene | null}
   */
  #scene([, places, timers, values, shown]) {
    if (places === undefined) return null;
    return {
      places: this.#locate(places),
      timers: JSON.parse(timers),
      values,
      shown: JSON.parse(shown),
    };
  }

  /** @param {string} json */
  #locate(json) {
    /** @type {Place[]} */
    const places = JSON.parse(json);
    return places.map((place, at) => ({ ...place, path: this.machines[at].path }));
  }

  /** @param {Line} line */
  #index([frame, story, places]) {
    if (story !== 0) {
      this.#story = patched(this.#story, story);
      this.#happenings = happenings(readStory(this.#story, this.chart));
    }
    for (const happening of this.#happenings) {
      this.#mark(happening, frame);
      // A state that is entered again gets a span of its own.
      if (happening.kind === "state") this.#begin(happening.path, happening.text, frame);
    }
    if (places === 0 && !this.#happenings.some(({ kind }) => kind === "state")) return;
    this.#places = patched(this.#places, places);
    for (const { path, leaf, active } of this.#locate(this.#places)) {
      const last = this.spans.get(path)?.at(-1);
      const open = last?.end === Infinity ? last : null;
      if (active && open?.leaf !== leaf) this.#begin(path, leaf, frame);
      else if (!active && open) open.end = frame;
    }
  }

  /**
   * @param {string} path
   * @param {string} leaf
   * @param {number} frame
   */
  #begin(path, leaf, frame) {
    const spans = this.spans.get(path);
    const last = spans?.at(-1);
    if (last?.end === Infinity) last.end = frame;
    spans?.push({ leaf, first: frame, end: Infinity });
  }

  /**
   * @param {Happening} happening
   * @param {number} frame
   */
  #mark(happening, frame) {
    for (const [key, mark] of this.#recentMarks) {
      if (mark.last < frame - 1) this.#recentMarks.delete(key);
    }
    const key = `${happening.kind} ${happening.path} ${happening.text}`;
    const running = this.#recentMarks.get(key);
    if (running) {
      running.last = frame;
      return;
    }
    const mark = { ...happening, first: frame, last: frame };
    this.marks.push(mark);
    // Only refusals come in runs that are not worth stepping through.
    if (happening.kind === "refusal") this.#recentMarks.set(key, mark);
  }
}
