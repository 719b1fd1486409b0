// What the page knows and what the user has chosen. Every view is drawn from this.

/** @import { Calls, Character, Overview } from "#data/format" */
import { History } from "#data/history";
import { Refused, isLive, read } from "#data/source";
import { clamp } from "#numbers";

/** A few characters all start on the timeline. Of a crowd, only the chosen one does. */
const FEW = 4;
/** While paused, the page keeps what the game forgets, up to this many calls a character. */
const MOST_CALLS = 1_000_000;

export class Session {
  /** @type {"loading" | "ready" | "cut off" | "damaged"} */
  status = "loading";
  /** @type {Character[]} */
  characters = [];
  /** @type {number | null} */
  chosenId = null;
  /** @type {Set<number>} */
  pinned = new Set();
  /** @type {Map<number, History>} */
  histories = new Map();
  /** Whether the page keeps to the newest frame. */
  isFollowing = true;
  run = "";
  #frame = 0;
  /** @type {Set<number>} */
  #seen = new Set();
  #wake = () => {};
  #isStale = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  get chosen() {
    return this.characters.find(({ id }) => id === this.chosenId);
  }

  get history() {
    return this.chosenId === null ? undefined : this.histories.get(this.chosenId);
  }

  /** The characters on the timeline. */
  get shown() {
    return this.characters.filter(({ id }) => id === this.chosenId || this.pinned.has(id));
  }

  get range() {
    const histories = [...this.histories.values()].filter(({ lines }) => lines.length > 0);
    if (histories.length === 0) return { first: 0, last: 0 };
    const first = Math.min(...histories.map((history) => history.first));
    return { first, last: Math.max(...histories.map((history) => history.last)) };
  }

  get frame() {
    if (!this.isFollowing) return this.#frame;
    return this.history?.lines.length ? this.history.last : this.range.last;
  }

  /** @param {number} frame */
  goTo(frame) {
    const { first, last } = this.range;
    this.#frame = clamp(Math.round(frame), first, last);
    this.isFollowing = false;
    this.changed();
  }

  follow() {
    this.isFollowing = true;
    this.changed();
  }

  /** @param {number} id */
  choose(id) {
    this.chosenId = id;
    this.#refetch();
  }

  /** @param {number} id */
  togglePin(id) {
    if (!this.pinned.delete(id)) this.pinned.add(id);
    this.#refetch();
  }

  #refetch() {
    this.#isStale = true;
    this.#wake();
    this.changed();
  }

  /** Keeps the session up to date for as long as the page is open. */
  async poll() {
    for (;;) {
      this.#isStale = false;
      try {
        await this.#update();
        this.status = "ready";
      } catch {
        this.status = isLive ? "cut off" : "damaged";
      }
      this.changed();
      if (this.#isStale) continue;
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        if (isLive) setTimeout(resolve, this.status === "ready" ? 80 : 1000);
      });
    }
  }

  async #update() {
    this.#meet(await read("overview"));
    const { shown } = this;
    await Promise.all(shown.map(({ id }) => this.#load(id)));
    // A paused page holds on to a character that the game has forgotten.
    for (const id of this.histories.keys()) {
      if (!shown.some((character) => character.id === id)) this.histories.delete(id);
    }
  }

  /** @param {Overview} overview */
  #meet({ run, characters }) {
    if (run !== this.run) {
      this.chosenId = characters.find(({ name }) => name === this.chosen?.name)?.id ?? null;
      this.run = run;
      this.isFollowing = true;
      this.histories.clear();
      this.pinned.clear();
      this.#seen.clear();
    }
    const ids = new Set(characters.map(({ id }) => id));
    const held = this.isFollowing ? [] : this.shown.filter(({ id }) => !ids.has(id));
    this.characters = [...characters, ...held].sort((a, b) => a.id - b.id);
    if (characters.length <= FEW) {
      for (const id of ids) if (!this.#seen.has(id)) this.pinned.add(id);
    }
    this.#seen = ids;
    if (!this.chosen) this.chosenId = this.characters.at(0)?.id ?? null;
  }

  /** @param {number} id */
  async #load(id) {
    try {
      const history = this.histories.get(id) ?? new History(await read(`characters/${id}/chart`));
      if (!isLive && history.next > 0) return;
      while (this.isFollowing || history.lines.length < MOST_CALLS) {
        /** @type {Calls} */
        const calls = await read(`characters/${id}/calls`, `?from=${history.next}`);
        // After a gap the history would start afresh, and take the frame that the user is reading.
        if (!this.isFollowing && history.next > 0 && calls.from !== history.next) break;
        history.add(calls);
        if (this.isFollowing) history.forgetBefore(calls.oldest);
        if (!calls.more) break;
      }
      this.histories.set(id, history);
    } catch (error) {
      // The game has forgotten this character since it was listed.
      if (!(error instanceof Refused)) throw error;
    }
  }
}
