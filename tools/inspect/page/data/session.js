// What the page knows and what the user has chosen. Every view is drawn from this.

/** @import { Calls, Character, Overview } from "#data/format" */
/** @import { Snapshot } from "#data/saving" */
import { History } from "#data/history";
import { recall, remember } from "#data/memory";
import { Refused, Restarted, isLive, read } from "#data/source";
import { clamp } from "#numbers";

/** A few characters all start on the timeline. Of a crowd, only the chosen one does. */
const FEW = 4;
/** While paused, the page keeps what the game forgets, up to this many calls a character. */
const MOST_CALLS = 1_000_000;
const CHOICE = `choice ${location.pathname}`;

export class Session {
  /** @type {"loading" | "ready" | "cut off" | "damaged"} */
  status = "loading";
  /** @type {Overview} */
  overview = { run: "", frame: 0, characters: [], latest: null, failure: null, panic: null };
  /** The game's, and those that only the page still has. */
  characters = /** @type {Character[]} */ ([]);
  /** @type {number | null} */
  chosenId = null;
  /** Who was chosen before a reload or a restart, until that character appears. */
  awaited = /** @type {{ run: string, id: number, name: string } | null} */ (
    recall("sessionStorage", CHOICE)
  );
  /** @type {Set<number>} */
  pinned = new Set();
  /** @type {Map<number, History>} */
  histories = new Map();
  /** The last run before this one, and any that ended while the page was paused. */
  earlierRuns = /** @type {(Snapshot & { wasPaused: boolean })[]} */ ([]);
  /** Whether the page keeps to the newest frame. */
  isFollowing = true;
  #frame = 0;
  /** The game's frame when the histories were last brought up to date. */
  #loadedFrame = 0;
  /** @type {Set<number>} */
  #seen = new Set();
  #wake = () => {};
  #isStale = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  get run() {
    return this.overview.run;
  }

  get chosen() {
    return this.characters.find(({ id }) => id === this.chosenId);
  }

  get history() {
    return this.chosenId === null ? undefined : this.histories.get(this.chosenId);
  }

  /** Why the chosen character has no history. */
  get absence() {
    if (this.chosen?.through === null)
      return "This character was not loaded when the page was saved.";
    if (this.chosen?.forgotten) return "The game forgot this character before it was loaded.";
    if (this.status === "cut off")
      return "This character was not loaded, and the game does not answer.";
    return "Loading…";
  }

  /** The characters on the timeline. */
  get shown() {
    return this.characters.filter(({ id }) => id === this.chosenId || this.pinned.has(id));
  }

  get range() {
    const histories = this.shown.flatMap(({ id }) => this.histories.get(id) ?? []);
    // The game's own frame is under way, and counts once it has a call.
    const called = Math.max(0, ...histories.map((history) => history.last));
    const newest = clamp(called, this.#loadedFrame - 1, this.#loadedFrame);
    const held = this.isFollowing ? newest : this.#frame;
    const first = Math.min(held, ...histories.map((history) => history.first));
    return { first, last: Math.max(held, newest) };
  }

  get frame() {
    return this.isFollowing ? this.range.last : this.#frame;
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
    this.#settleOn(id);
    this.#refetch();
  }

  /** @param {number} id */
  togglePin(id) {
    if (!this.pinned.delete(id)) this.pinned.add(id);
    this.#refetch();
  }

  /** @returns {Snapshot} */
  snapshot() {
    const opening = this.chosenId === null ? undefined : { id: this.chosenId, frame: this.frame };
    const overview = { ...this.overview, characters: this.characters, opening };
    return {
      overview: { ...overview, frame: this.#loadedFrame },
      histories: new Map(this.histories),
    };
  }

  /** @param {number} id */
  #settleOn(id) {
    [this.chosenId, this.awaited] = [id, null];
    remember("sessionStorage", CHOICE, { run: this.run, id, name: this.chosen?.name });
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
      } catch (error) {
        if (!(error instanceof Restarted)) this.status = isLive ? "cut off" : "damaged";
      }
      this.changed();
      if (this.#isStale) continue;
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        if (isLive) setTimeout(resolve, this.status === "ready" ? 80 : 500);
      });
    }
  }

  async #update() {
    /** @type {Overview} */
    const overview = await read("overview", null);
    if (overview.run !== this.run) this.#beginRun(overview);
    this.#meet(overview);
    // All must end before the next round, or two would add the same lines.
    const loads = await Promise.allSettled(this.shown.map((it) => this.#load(it, overview)));
    for (const load of loads) if (load.status === "rejected") throw load.reason;
    this.#loadedFrame = overview.frame;
    // A paused page keeps all that it has loaded, which the game may have forgotten by now.
    if (isLive && !this.isFollowing) return;
    const { shown } = this;
    for (const id of this.histories.keys()) {
      if (!shown.some((character) => character.id === id)) this.histories.delete(id);
    }
  }

  /** @param {Overview} overview */
  #beginRun({ run, opening, failure, panic, latest }) {
    if (this.histories.size > 0) {
      const kept = this.earlierRuns.filter(({ wasPaused }) => wasPaused);
      this.earlierRuns = [...kept, { ...this.snapshot(), wasPaused: !this.isFollowing }];
    }
    const { chosen } = this;
    if (chosen) this.awaited ??= { run: this.run, id: chosen.id, name: chosen.name };
    [this.characters, this.chosenId, this.isFollowing, this.#loadedFrame] = [[], null, true, 0];
    this.histories.clear();
    this.pinned.clear();
    this.#seen.clear();
    if (isLive) return;

    if (this.awaited?.run !== run) this.awaited = null;
    const start = opening ?? failure;
    this.chosenId = start?.id ?? (panic === null ? null : latest);
    if (start) [this.#frame, this.isFollowing] = [start.frame, false];
  }

  /** @param {Overview} overview */
  #meet(overview) {
    const { run, characters } = overview;
    const ids = new Set(characters.map(({ id }) => id));
    const isHeld = (/** @type {number} */ id) =>
      id === this.chosenId || (!this.isFollowing && this.histories.has(id));
    const held = this.characters
      .filter(({ id }) => !ids.has(id) && isHeld(id))
      .map((character) => ({ ...character, gone: true, forgotten: true }));
    this.overview = overview;
    this.characters = [...characters, ...held].sort((a, b) => a.id - b.id);
    if (characters.length <= FEW) {
      for (const id of ids) if (!this.#seen.has(id)) this.pinned.add(id);
    }
    this.#seen = ids;

    const { awaited } = this;
    const namesakes = characters.filter(({ name }) => name === awaited?.name);
    const found = namesakes.find(({ id }) => id === awaited?.id);
    const back = found ?? (awaited?.run === run ? undefined : namesakes.at(0));
    const first = characters.find(({ gone }) => !gone) ?? characters.at(0);
    if (back) this.#settleOn(back.id);
    else if (!this.chosen && first && awaited) this.chosenId = first.id;
    else if (!this.chosen && first) this.#settleOn(first.id);
  }

  /**
   * @param {Character} character
   * @param {Overview} overview
   */
  async #load({ id, gone, forgotten, through }, { run, frame }) {
    let history = this.histories.get(id);
    if (through === null || (isLive ? forgotten : history)) return;
    try {
      history ??= new History(await read(`characters/${id}/chart`, run));
      for (let more = true; more;) {
        if (!this.isFollowing && history.lines.length >= MOST_CALLS) return;
        // A file that a page has saved has a list of answers, with gaps between them.
        /** @type {Calls[]} */
        const parts = [await read(`characters/${id}/calls`, run, `?from=${history.next}`)].flat();
        for (const calls of parts) history.add(calls);
        if (isLive && this.isFollowing) history.forgetLike(parts[0]);
        more = isLive && parts[0].more;
      }
      [history.through, history.isOver] = [through ?? frame, gone];
      this.histories.set(id, history);
    } catch (error) {
      // The game has forgotten this character since it was listed.
      if (!(error instanceof Refused)) throw error;
    }
  }
}
