// Every edit that stands. It is kept in the browser, so that it outlives the game.

/** @import { Request } from "#data/edit" */
/** @import { Character } from "#data/format" */
/** @import { Session } from "#data/session" */
import { Edit } from "#data/edit";
import { recall, remember } from "#data/memory";

/**
 * @typedef {Request & { run: string, kind: string, machine: string, name: string, nth: number }} Entry
 * Ids differ between runs, so a character goes by its name, and by its place among its namesakes.
 */

export class Tuning {
  #entries = /** @type {Entry[]} */ (recall("localStorage", "tuning") ?? []);
  /** Those that are under way, in the order in which they were made. */
  #edits = /** @type {Map<Edit, Entry[]>} */ (new Map());
  #isBusy = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The edits of earlier runs that this one has not had. */
  get unapplied() {
    return this.#entries.filter(({ run }) => run !== this.#session.run);
  }

  /**
   * @param {Character} character
   * @param {Request} request
   * @param {string} [range]
   */
  edit(character, request, range) {
    const { run } = this.#session;
    const { kind, machine, name } = character;
    const nth = this.#namesakes(character).findIndex(({ id }) => id === character.id);
    const isAbout = (/** @type {Entry} */ it) =>
      it.kind === kind && `${it.path}` === `${request.path}`;
    const isReplaced = (/** @type {Entry} */ it) =>
      isAbout(it) && (request.everyone || (!it.everyone && it.name === name && it.nth === nth));
    const edit = new Edit(run, character, request, range);
    let replaced = this.#entries.filter(isReplaced);
    const kept = this.#entries.filter((it) => !isReplaced(it));
    // Going back matters only to one who would otherwise get an edit that is for everyone.
    const stands = request.value !== null || kept.some((it) => isAbout(it) && it.everyone);
    this.#keep(stands ? [...kept, { ...request, run, kind, machine, name, nth }] : kept);

    // A dragged slider replaces its own edits.
    for (const [earlier, itsReplaced] of this.#edits) {
      const { path, everyone } = earlier.request;
      const isLike = `${path}` === `${request.path}` && everyone === request.everyone;
      if (!isLike || earlier.character.id !== character.id) continue;
      if (earlier.stage === "unsent") replaced = itsReplaced;
      this.#edits.delete(earlier);
    }
    this.#edits.set(edit, replaced);
    this.advance();
    return edit;
  }

  /** Gives the edits that it has made. Those whose characters are not there stay unapplied. */
  applyAgain() {
    const { characters } = this.#session;
    const entries = this.unapplied;
    const edits = [];
    for (const entry of entries) {
      const { path, value, everyone, kind, nth } = entry;
      const candidates = everyone ? characters : this.#namesakes(entry).slice(nth, nth + 1);
      const character = candidates.find((it) => it.kind === kind && !it.gone && it.leaf !== null);
      if (character) edits.push({ entry, edit: this.edit(character, { path, value, everyone }) });
    }
    // An edit for everyone has replaced those for characters that are yet to appear.
    const applied = edits.map(({ entry }) => entry);
    const left = entries.filter((it) => !applied.includes(it));
    this.#keep([...this.#entries.filter((it) => !left.includes(it)), ...left]);
    return edits.map(({ edit }) => edit);
  }

  forgetUnapplied() {
    this.#keep(this.#entries.filter(({ run }) => run === this.#session.run));
  }

  /** Takes each edit a step further. They are sent one at a time, so that none overtakes another. */
  async advance() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    for (const [edit, replaced] of this.#edits) {
      // The session tells of a game that does not answer, and the next round asks again.
      await edit.advance().catch(() => {});
      if (edit.hasFailed && this.#edits.has(edit)) {
        const { path, value } = edit.request;
        const isIt = (/** @type {Entry} */ it) => it.path === path && it.value === value;
        this.#keep([...this.#entries.filter((it) => !isIt(it)), ...replaced]);
      }
      if (edit.isSettled || edit.hasFailed || edit.run !== this.#session.run)
        this.#edits.delete(edit);
    }
    this.#isBusy = false;
  }

  /** @param {{ kind: string, name: string }} character */
  #namesakes({ kind, name }) {
    return this.#session.characters.filter(
      (it) => it.kind === kind && it.name === name && !it.gone,
    );
  }

  /** @param {Entry[]} entries */
  #keep(entries) {
    this.#entries = entries;
    remember("localStorage", "tuning", entries);
  }
}
