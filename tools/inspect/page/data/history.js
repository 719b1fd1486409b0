// One character's calls. They stay as patches, and only the chosen frame is spelt out.

/** @import { Calls, Chart, Line, Patch, Place, Story, Timer } from "#data/format" */
import { machinesOf } from "#data/charts";
import { Digest } from "#data/digest";
import { readStory } from "#data/story";
import { countLeading } from "#numbers";

/** @typedef {Place & { path: string }} Located */
/** @typedef {{ places: Located[], timers: Timer[], values: string, shown: [string, string][] }} Scene */
/**
 * @typedef {{ stories: Story[], before: Scene | null, after: Scene | null, caveats: string[] }} Moment
 * The caveats say what is missing from it, or older than the frame.
 */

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

/**
 * @param {string} caveat
 * @returns {Moment}
 */
function unknown(caveat) {
  return { stories: [], before: null, after: null, caveats: [caveat] };
}

export class History {
  /** @type {Line[]} */
  lines = [];
  /** The number of the call after the last one here. */
  next = 0;
  /** The last frame whose calls have been fetched. */
  through = -1;
  /** Whether its recorder has been dropped. */
  isOver = false;
  /**
   * Each run of lines with no call missing, by the index of its first.
   * @type {{ start: number, from: number, forgotten: number | null }[]}
   */
  #stretches = [];
  #story = "";
  #places = "";

  /** @param {Chart} chart */
  constructor(chart) {
    this.chart = chart;
    this.machines = machinesOf(chart);
    this.digest = new Digest(this.machines);
  }

  get first() {
    return this.lines.at(0)?.[0] ?? Infinity;
  }

  get last() {
    return this.lines.at(-1)?.[0] ?? -Infinity;
  }

  /** Where calls were forgotten: from within frame `first` to `last`. The next is in `until`. */
  get gaps() {
    return this.#stretches.flatMap(({ start, from, forgotten }) => {
      const [first, until] = [this.lines[start - 1]?.[0] ?? -Infinity, this.lines[start][0]];
      return from > 0 ? [{ first, last: forgotten ?? until, until }] : [];
    });
  }

  /** @param {Calls} calls */
  add({ from, forgotten, lines }) {
    if (lines.length === 0) return;
    if (from !== this.next || this.lines.length === 0) {
      this.#stretches.push({ start: this.lines.length, from, forgotten });
      this.digest.breakOff();
    }
    for (const line of lines) {
      const [frame, story, places] = line;
      this.lines.push(line);
      [this.#story, this.#places] = [patched(this.#story, story), patched(this.#places, places)];
      this.digest.add(
        frame,
        story === 0 ? null : readStory(this.#story, this.machines),
        places === 0 ? null : JSON.parse(this.#places),
      );
    }
    this.next = from + lines.length;
    this.through = Math.max(this.through, this.last - 1);
  }

  /**
   * Forgets what the game has, by the answer that was added last.
   * @param {Calls} calls
   */
  forgetLike({ oldest, forgotten }) {
    const count = oldest - (this.next - this.lines.length);
    if (count <= 0 || count >= this.lines.length) return;
    this.lines.splice(0, count);
    this.#stretches = [{ start: 0, from: oldest, forgotten }];
    this.digest.forgetBefore(this.first);
  }

  /**
   * All that is here, as the answers that would bring it.
   * @returns {Calls[]}
   */
  stretches() {
    return this.#stretches.map(({ start, from, forgotten }, at) => {
      const lines = this.lines.slice(start, this.#stretches[at + 1]?.start);
      return { oldest: from, forgotten, from, more: false, lines };
    });
  }

  /**
   * @param {number} frame
   * @returns {Moment}
   */
  at(frame) {
    const { lines, gaps } = this;
    if (frame > this.through) return unknown("This frame of this character was not loaded.");
    const gap = gaps.find(({ first, until }) => first < frame && frame < until);
    if (gap) {
      return unknown(
        `The game has forgotten this frame of this character. Its calls go on in frame ${gap.until}.`,
      );
    }
    const first = countLeading(lines, (line) => line[0] < frame);
    const end = countLeading(lines, (line) => line[0] <= frame);
    if (end === 0) return unknown("No call of this character was recorded by this frame.");
    const start = Math.max(first, end - MOST_CALLS);
    let at = Math.max(0, start - 1);
    while (at > 0 && !isWhole(lines[at])) at--;

    /** @type {string[]} */
    let texts = [];
    let before = texts;
    const stories = [];
    for (; at < end; at++) {
      const [, ...patches] = lines[at];
      texts = patches.map((patch, part) => patched(texts[part], patch));
      if (at < start) before = texts;
      else stories.push(readStory(texts[0], this.machines));
    }
    if (this.#stretches.some((it) => start <= it.start && it.start < end)) before = [];

    const caveats = [];
    if (gaps.some(({ first, last }) => first <= frame && frame <= last)) {
      caveats.push("This frame may be missing calls, which the game has forgotten.");
    }
    if (start > first) {
      caveats.push(`${start - first} earlier calls are left out. Does the game call next_frame()?`);
    }
    if (stories.length === 0) {
      const [last, next] = [lines[end - 1][0], lines.at(end)];
      /** @type {Story | undefined} */
      const story = next && JSON.parse(patched(texts[0], next[1]));
      if (story?.found?.some(({ from, to }) => from !== to)) {
        return unknown(
          `Its state is not known: it changed outside the recorder between frames ${last} and ${next?.[0]}.`,
        );
      }
      const lead = this.isOver && !next ? "It has gone" : "No call was recorded in this frame";
      caveats.push(`${lead}. This is how frame ${last} left it.`);
    }
    return { stories, before: this.#scene(before), after: this.#scene(texts), caveats };
  }

  /**
   * @param {string[]} texts
   * @returns {Scene | null}
   */
  #scene([, places, timers, values, shown]) {
    if (places === undefined) return null;
    /** @type {Place[]} */
    const all = JSON.parse(places);
    return {
      places: all.map((place, at) => ({ ...place, path: this.machines[at].path })),
      timers: JSON.parse(timers),
      values,
      shown: JSON.parse(shown),
    };
  }
}
