// One edit of a setting, from when it is made until each character that it is for has tried it.

/** @import { Reached, Setting } from "#data/format" */
import { Refused, Restarted, post, read } from "#data/source";

/**
 * @typedef {{ path: string[], value: string | null, everyone: boolean }} Request
 * With no value, a character goes back to what it had before its first edit.
 */

const MOST_NAMES = 3;

/** @param {Pick<Setting, "min" | "max">} setting */
export function rangeText({ min, max }) {
  return min === null && max === null ? "" : `${min ?? ""}..${max === null ? "" : `=${max}`}`;
}

/**
 * Whether two texts are the same JSON value, as `2` and `2.0` are.
 * @param {string} a
 * @param {string} b
 */
export function isSame(a, b) {
  return JSON.stringify(JSON.parse(a)) === JSON.stringify(JSON.parse(b));
}

/** @param {Reached[]} reached */
function names(reached) {
  const first = reached.slice(0, MOST_NAMES).map(({ name }) => name);
  const rest = reached.length - first.length;
  return first.join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

export class Edit {
  /** @type {"unsent" | "sending" | "taken" | "refused" | "lost"} */
  stage = "unsent";
  /** @type {Reached[] | null} */
  #reached = null;
  #number = 0;
  #refusal = "";

  /**
   * @param {string} run
   * @param {{ id: number, machine: string }} character
   * @param {Request} request
   * @param {string} range
   */
  constructor(run, character, request, range = "") {
    this.run = run;
    this.character = character;
    this.request = request;
    this.range = range;
  }

  /** Whether the character that it was made on has yet to try it. */
  get isPending() {
    if (this.stage !== "taken") return this.stage === "unsent" || this.stage === "sending";
    return this.#reached?.some(({ id, outcome }) => id === this.character.id && !outcome) ?? true;
  }

  get isSettled() {
    return !this.isPending && !this.#reached?.some(({ outcome }) => !outcome);
  }

  get hasFailed() {
    const own = this.#reached?.find(({ id }) => id === this.character.id);
    return this.stage === "refused" || own?.outcome?.error !== undefined;
  }

  /** Sends it, or asks how far it has got. */
  async advance() {
    if (this.stage === "unsent") {
      this.stage = "sending";
      try {
        this.#number = await post(
          `characters/${this.character.id}/settings`,
          this.run,
          this.request,
        );
        this.stage = "taken";
      } catch (error) {
        const isAnswer = error instanceof Refused || error instanceof Restarted;
        this.stage = error instanceof Refused ? "refused" : "lost";
        this.#refusal = isAnswer ? error.message : "The game has gone.";
      }
    }
    if (this.stage === "taken" && !this.isSettled) {
      this.#reached = await read(`edits/${this.#number}`, this.run);
    }
  }

  /**
   * @param {boolean} isCutOff
   * @returns {{ text: string, look: "yes" | "no" | "wait" }}
   */
  report(isCutOff) {
    const { path, value, everyone } = this.request;
    const name = path.join(".");
    if (this.#refusal) return { text: `${name} is not changed: ${this.#refusal}`, look: "no" };
    const reached = this.#reached ?? [];
    if (this.isPending && !reached.some(({ outcome }) => outcome)) {
      const text = isCutOff
        ? `The game does not answer. If it goes on, it will still change ${name}.`
        : `${name} is waiting for the next call…`;
      return { text, look: "wait" };
    }

    const sentences = [];
    /** @type {"yes" | "no" | "wait"} */
    let look = "yes";
    for (const key of new Set(reached.map(({ outcome }) => JSON.stringify(outcome)))) {
      const group = reached.filter(({ outcome }) => JSON.stringify(outcome) === key);
      const [{ outcome }, who] = [group[0], names(group)];
      if (!outcome) sentences.push(`Waiting for the next call of ${who}.`);
      else if (outcome.set === undefined) {
        sentences.push(`${name} is not changed for ${who}: ${outcome.error}.`);
        look = "no";
      } else if (value === null || isSame(value, outcome.set)) {
        sentences.push(`Set ${name} to ${outcome.set} for ${who}.`);
      } else {
        const range = this.range && ` Its range is ${this.range}.`;
        sentences.push(`Set ${name} to ${outcome.set}, not ${value}, for ${who}.${range}`);
        if (look === "yes") look = "wait";
      }
    }
    if (reached.length === 0) {
      sentences.push(
        `What became of ${name} is not known: its character went, or was edited again.`,
      );
      look = "wait";
    }
    if (everyone && value !== null && !this.hasFailed) {
      sentences.push(`Each ${this.character.machine} that is spawned later gets it too.`);
    }
    return { text: sentences.join(" "), look };
  }
}
