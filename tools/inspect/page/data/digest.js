// What the timeline, the search and the ways need of a history, gathered as its lines arrive.

/** @import { Attempt } from "#data/attempts" */
/** @import { Machine } from "#data/charts" */
/** @import { Place, Story } from "#data/format" */
/** @import { Happening } from "#data/story" */
import { attempts } from "#data/attempts";
import { happenings } from "#data/story";
import { countLeading } from "#numbers";

/** @typedef {{ leaf: string, first: number, end: number }} Span `end` is Infinity while it lasts */
/** @typedef {{ first: number, last: number }} Frames The same thing, frame after frame */
/** @typedef {Happening & Frames} Mark */

export class Digest {
  /** @type {Mark[]} */
  marks = [];
  /** @type {Map<string, Span[]>} */
  spans = new Map();
  /** @type {Map<string, (Attempt & Frames)[]>} */
  #attempts = new Map();
  /** @type {Map<string, Mark>} */
  #recentMarks = new Map();
  #machines;
  #frame = 0;
  #latest = { happenings: /** @type {Happening[]} */ ([]), tried: /** @type {Attempt[]} */ ([]) };
  /** @type {Story["found"]} */
  #found;
  /** @type {Place[]} */
  #places = [];

  /** @param {Machine[]} machines */
  constructor(machines) {
    this.#machines = machines;
    for (const { path } of machines) this.spans.set(path, []);
  }

  /**
   * @param {number} frame
   * @param {Story | null} story Null if it is that of the call before, and likewise the places.
   * @param {Place[] | null} places
   */
  add(frame, story, places) {
    const machines = this.#machines;
    if (story) {
      const tried = attempts(story, machines);
      this.#latest = { happenings: [...happenings(story, machines)], tried };
      this.#found = story.found;
    }
    // Nobody saw when it left.
    for (const { place, from, to } of this.#found ?? []) {
      if (from !== to) this.#end(machines[place].path, Math.min(this.#frame + 1, frame));
    }
    for (const happening of this.#latest.happenings) {
      this.#mark(happening, frame);
      // A state that is entered again gets a span of its own.
      if (happening.kind === "state") this.#begin(happening.path, happening.text, frame);
    }
    for (const attempt of this.#latest.tried) this.#note(attempt, frame);
    this.#frame = frame;
    this.#places = places ?? this.#places;
    this.#places.forEach(({ leaf, active }, at) => {
      const { path } = machines[at];
      const last = this.spans.get(path)?.at(-1);
      if (!active) this.#end(path, frame);
      else if (last?.end !== Infinity || last.leaf !== leaf) this.#begin(path, leaf, frame);
    });
  }

  /** The calls that come next do not follow on from the last. */
  breakOff() {
    for (const path of this.spans.keys()) this.#end(path, this.#frame + 1);
  }

  /** @param {number} frame */
  forgetBefore(frame) {
    this.marks = this.marks.filter((mark) => mark.last >= frame);
    for (const spans of this.spans.values()) {
      const over = countLeading(spans, (span) => span.end <= frame);
      spans.splice(0, over);
    }
    for (const runs of this.#attempts.values()) {
      const over = countLeading(runs, (run) => run.last < frame);
      runs.splice(0, over);
    }
    for (const lists of [[this.marks], this.spans.values()]) {
      for (const list of lists) for (const it of list) it.first = Math.max(it.first, frame);
    }
  }

  /**
   * The last of these attempts, up to that frame.
   * @param {string[]} keys
   * @param {number} frame
   */
  lastAttempt(keys, frame) {
    let found = null;
    for (const key of keys) {
      const runs = this.#attempts.get(key) ?? [];
      const run = runs[countLeading(runs, ({ first }) => first <= frame) - 1];
      const last = run && Math.min(run.last, frame);
      if (run && (!found || last > found.frame)) found = { ...run, frame: last };
    }
    return found;
  }

  /**
   * @param {Attempt} attempt
   * @param {number} frame
   */
  #note(attempt, frame) {
    const runs = this.#attempts.get(attempt.key) ?? [];
    const run = runs.at(-1);
    if (run?.outcome === attempt.outcome && run.last >= frame - 1) run.last = frame;
    else runs.push({ ...attempt, first: frame, last: frame });
    this.#attempts.set(attempt.key, runs);
  }

  /**
   * @param {string} path
   * @param {number} frame
   */
  #end(path, frame) {
    const last = this.spans.get(path)?.at(-1);
    if (last?.end === Infinity) last.end = frame;
  }

  /**
   * @param {string} path
   * @param {string} leaf
   * @param {number} frame
   */
  #begin(path, leaf, frame) {
    this.#end(path, frame);
    this.spans.get(path)?.push({ leaf, first: frame, end: Infinity });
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
    if (["refusal", "window", "frozen"].includes(mark.kind)) this.#recentMarks.set(key, mark);
  }
}
