// Finds states, events and refusals on the timeline.

/** @import { Session } from "#data/session" */
import { byId, setText } from "#dom";
import { countLeading } from "#numbers";

/** @typedef {{ id: number, path: string, frame: number }} Hit */

export class Search {
  #words = byId("search", HTMLInputElement);
  #kind = byId("search-kind", HTMLSelectElement);
  #count = byId("search-count", HTMLElement);
  #session;
  #key = "";
  /** @type {Hit[]} */
  hits = [];

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#words.addEventListener("input", session.changed);
    this.#kind.addEventListener("input", session.changed);
    this.#words.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.step(event.shiftKey ? -1 : 1);
      if (event.key !== "Escape") return;
      // The browser would empty the box, and leave `n` nothing to find.
      event.preventDefault();
      this.#words.blur();
    });
    byId("search-next", HTMLElement).addEventListener("click", () => this.step(1));
    byId("search-previous", HTMLElement).addEventListener("click", () => this.step(-1));
  }

  focus() {
    this.#words.select();
  }

  /** @param {1 | -1} direction It wraps around. */
  step(direction) {
    this.#find();
    const { frame, chosenId } = this.#session;
    const here = { id: chosenId ?? 0, frame };
    const hit =
      direction > 0
        ? (this.hits.find((hit) => order(hit, here) > 0) ?? this.hits.at(0))
        : (this.hits.findLast((hit) => order(hit, here) < 0) ?? this.hits.at(-1));
    if (!hit) return;
    this.#session.goTo(hit.frame);
    if (hit.id !== chosenId) this.#session.choose(hit.id);
  }

  render() {
    this.#find();
    const { frame, chosenId } = this.#session;
    const here = { id: chosenId ?? 0, frame };
    const before = countLeading(this.hits, (hit) => order(hit, here) < 0);
    const isOnOne = before < this.hits.length && order(this.hits[before], here) === 0;
    const count = isOnOne ? `${before + 1} of ${this.hits.length}` : `${this.hits.length} found`;
    setText(this.#count, this.#isAsking ? count : "");
  }

  get #isAsking() {
    return this.#words.value.trim() !== "" || this.#kind.value !== "";
  }

  #find() {
    const { shown, run } = this.#session;
    const histories = [...this.#session.histories].filter(([id]) =>
      shown.some((it) => it.id === id),
    );
    const extents = histories.map(([id, { next, lines }]) => [id, next, lines.length]);
    const key = JSON.stringify([this.#words.value, this.#kind.value, run, extents]);
    if (key === this.#key) return;
    this.#key = key;
    this.hits = [];
    if (!this.#isAsking) return;

    const words = this.#words.value.toLowerCase().split(/\s+/);
    const kind = this.#kind.value;
    for (const [id, { digest }] of histories) {
      for (const mark of digest.marks) {
        if (kind && !kind.split(" ").includes(mark.kind)) continue;
        const text = `${mark.text} ${mark.also ?? ""}`.toLowerCase();
        if (!words.every((word) => text.includes(word))) continue;
        const last = mark.kind === "refusal" ? mark.last : mark.first;
        for (let frame = mark.first; frame <= last; frame++)
          this.hits.push({ id, path: mark.path, frame });
      }
    }
    // A step stops once in each frame of each character.
    const sorted = this.hits.sort(order);
    this.hits = sorted.filter((hit, at) => at === 0 || order(sorted[at - 1], hit) !== 0);
  }
}

/**
 * @param {{ id: number, frame: number }} a
 * @param {{ id: number, frame: number }} b
 */
function order(a, b) {
  return a.frame - b.frame || a.id - b.id;
}
