// What the user must hear of, whatever else is on the screen: a panic, a restart, a loss.

/** @import { Edit } from "#data/edit" */
/** @import { Snapshot } from "#data/saving" */
/** @import { Session } from "#data/session" */
/** @import { Tuning } from "#data/tuning" */
import { saveRecording } from "#data/saving";
import { isLive } from "#data/source";
import { byId, html, setChildren } from "#dom";

export class Notices {
  #session;
  #tuning;
  /** @type {Edit[]} */
  #reapplied = [];
  #hasTriedAgain = "";
  #saved = "";

  /**
   * @param {Session} session
   * @param {Tuning} tuning
   */
  constructor(session, tuning) {
    this.#session = session;
    this.#tuning = tuning;
    const save = byId("save", HTMLButtonElement);
    save.addEventListener("click", async () => {
      save.disabled = true;
      await this.#save(session.snapshot(), session.status === "ready");
      save.disabled = false;
    });
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} mayAsk
   */
  async #save(snapshot, mayAsk) {
    const lacking = await saveRecording(snapshot, mayAsk);
    const all = snapshot.overview.characters.length;
    const text = `The file has no history for ${lacking} of the ${all} characters: the page had not loaded it, and the game could not give it.`;
    this.#saved = lacking > 0 ? text : "";
    this.#session.changed();
  }

  /**
   * @param {string} look
   * @param {string} text
   * @param {Record<string, () => void>} [buttons]
   */
  #notice(look, text, buttons = {}) {
    const made = Object.entries(buttons).map(([label, act]) => {
      const button = html("button", { class: "button" }, label);
      button.addEventListener("click", () => {
        act();
        this.#session.changed();
      });
      return button;
    });
    return html("div", { class: `notice ${look}` }, html("p", {}, text), ...made);
  }

  *#panics() {
    const session = this.#session;
    const { failure, panic } = session.overview;
    if (failure) {
      const name = session.characters.find(({ id }) => id === failure.id)?.name;
      const show = () => {
        session.choose(failure.id);
        session.goTo(failure.frame);
      };
      const text = `${name} panicked in frame ${failure.frame}: ${failure.message}`;
      yield this.#notice("panic", text, { Show: show });
    }
    if (panic !== null && panic !== failure?.message) {
      yield this.#notice("panic", `The program panicked outside any recorded call: ${panic}`);
    }
  }

  *#restarts() {
    const session = this.#session;
    for (const earlier of session.earlierRuns) {
      const { opening, run } = earlier.overview;
      const text = `The game was started again. The page still holds the old run, which it showed at frame ${opening?.frame}.`;
      const notice = this.#notice("restart", text, {
        "Save the old run": () => this.#save(earlier, false),
        Discard: () => (session.earlierRuns = session.earlierRuns.filter((it) => it !== earlier)),
      });
      // Equal notices are left in place, and so must belong to the same run.
      notice.dataset.run = run;
      yield notice;
    }
  }

  *#tuningLeft() {
    const { run, status } = this.#session;
    const { unapplied } = this.#tuning;
    if (isLive && run && unapplied.length > 0) {
      const edits = unapplied.map(({ path, value, everyone, machine, name }) => {
        return `${path.join(".")} = ${value ?? "its own"} for ${everyone ? `every ${machine}` : name}`;
      });
      const lead =
        this.#hasTriedAgain === run
          ? "Not applied, or no such character yet"
          : "Tuning of an earlier run";
      yield this.#notice("tuning", `${lead}: ${edits.join("; ")}.`, {
        "Apply again": () =>
          ([this.#reapplied, this.#hasTriedAgain] = [this.#tuning.applyAgain(), run]),
        Forget: () => this.#tuning.forgetUnapplied(),
      });
    }
    const edits = this.#reapplied.filter((edit) => edit.run === run);
    const text = edits.map((edit) => edit.report(status === "cut off").text).join(" ");
    if (text) yield this.#notice("applied", text, { Close: () => (this.#reapplied = []) });
  }

  *#losses() {
    const session = this.#session;
    const { chosen, awaited } = session;
    if (chosen?.forgotten) {
      yield this.#notice(
        "loss",
        `The game has forgotten ${chosen.name}. This is all that the page had of it.`,
      );
    }
    if (chosen && awaited) {
      const text = `${awaited.name} is not in the game, so this is ${chosen.name} until it appears.`;
      yield this.#notice("loss", text, { Stay: () => session.choose(chosen.id) });
    }
    if (this.#saved) yield this.#notice("loss", this.#saved, { Close: () => (this.#saved = "") });
  }

  render() {
    const all = [this.#panics(), this.#restarts(), this.#tuningLeft(), this.#losses()];
    setChildren(
      byId("notices", HTMLElement),
      all.flatMap((notices) => [...notices]),
    );
  }
}
