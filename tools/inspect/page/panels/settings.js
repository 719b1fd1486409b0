// Shows the chosen character's settings, takes edits, and saves the settings as a file.

/** @import { Edit } from "#data/edit" */
/** @import { Character, Sheet } from "#data/format" */
/** @import { Session } from "#data/session" */
/** @import { Tuning } from "#data/tuning" */
import { download } from "#data/saving";
import { Refused, read } from "#data/source";
import { byId, hint, html, setChildren, setText } from "#dom";
import { SettingRow } from "#panels/setting-row";

const FORMATS = /** @type {const} */ (["ron", "toml", "json"]);
/** A sheet is always a little behind a running game. Beyond this many frames the page says so. */
const MOST_LAG = 60;

/** The settings of one character in one run of the game. */
class Form {
  #list = html("div");
  #caveat = html("p", { class: "hint" });
  #status = html("div", { class: "status", role: "status" });
  #footer = html("footer", { hidden: true }, this.#status);
  element = html("div", {}, this.#caveat, this.#list, this.#footer);
  /** @type {Map<string, SettingRow>} */
  #rows = new Map();
  /** @type {Map<string, Edit>} */
  #edits = new Map();
  /** The edits that the game had yet to try when it wrote the sheet. */
  #unseen = /** @type {Set<Edit>} */ (new Set());
  /** @type {Sheet | null} */
  #sheet = null;
  /** @type {(typeof FORMATS)[number] | null} */
  #toSave = null;
  #refusal = "";
  #complaint = "";
  #isBusy = false;
  #everyone;
  #session;
  #tuning;
  #character;

  /**
   * @param {Session} session
   * @param {Tuning} tuning
   * @param {Character} character
   */
  constructor(session, tuning, character) {
    this.#session = session;
    this.#tuning = tuning;
    this.#character = character;
    this.run = session.run;
    this.#everyone = html("input", { type: "checkbox" });
    const buttons = FORMATS.map((format) => {
      const button = html("button", { class: "button" }, format.toUpperCase());
      button.addEventListener("click", () => {
        [this.#toSave, this.#complaint] = [format, ""];
        session.changed();
      });
      return button;
    });
    this.#footer.append(
      html("label", {}, this.#everyone, `Edit every ${character.machine}, and those spawned later`),
      html("p", {}, "Save as", ...buttons),
    );
  }

  get isSaving() {
    return this.#toSave !== null;
  }

  async #fetch() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const tried = [...this.#unseen].filter((edit) => !edit.isPending);
    try {
      this.#sheet = await read(`characters/${this.#character.id}/settings`, this.run);
      this.#refusal = "";
      for (const edit of tried) this.#unseen.delete(edit);
    } catch (error) {
      if (error instanceof Refused) this.#refusal = error.message;
    }
    this.#isBusy = false;
  }

  render() {
    const isCutOff = this.#session.status === "cut off";
    if (!isCutOff) this.#fetch();
    const [sheet, isOver] = [this.#sheet, isCutOff || this.#refusal !== ""];
    const absence = this.#refusal || (isCutOff ? "The game does not answer." : "");
    const isOld = sheet && (isOver || this.#session.overview.frame - sheet.frame > MOST_LAG);
    const age = isOld && `These are the settings as of frame ${sheet.frame}.`;
    const caveat = [absence, age, sheet?.problem].filter(Boolean).join(" ");
    setText(this.#caveat, sheet ? caveat : caveat || "Loading…");
    if (!sheet) return;

    if (this.#footer.hidden) this.#build(sheet);
    for (const edit of this.#unseen)
      if (isOver && !edit.isPending && edit.stage !== "taken") this.#unseen.delete(edit);
    const waiting = [...this.#unseen].map(({ request }) => request.path.join("."));
    for (const setting of sheet.settings) {
      const name = setting.path.join(".");
      if (!waiting.includes(name)) this.#rows.get(name)?.show(setting);
    }
    // A value that has just been typed belongs in the file.
    if (this.#toSave && (waiting.length === 0 || isOver)) this.#save(sheet, this.#toSave, waiting);

    const lines = [...this.#edits.values()].map((edit) => edit.report(isCutOff));
    if (this.#toSave) lines.push({ text: "The file is saved once that is done.", look: "wait" });
    if (this.#complaint) lines.push({ text: this.#complaint, look: "no" });
    const texts = lines.map(({ text, look }) => html("p", { class: look }, text));
    const idle = html("p", {}, "An edit applies at the character's next call.");
    setChildren(this.#status, texts.length > 0 ? texts : [idle]);
  }

  /**
   * @param {Sheet} sheet
   * @param {(typeof FORMATS)[number]} format
   * @param {string[]} leftOut
   */
  #save({ files }, format, leftOut) {
    const { Ok: text, Err: problem } = files[format];
    this.#toSave = null;
    if (text !== undefined) download(`settings.${format}`, text);
    const lack = `The file lacks the last edit of ${leftOut.join(", ")}, which the game has not confirmed.`;
    this.#complaint = problem ?? (leftOut.length > 0 ? lack : "");
  }

  /** @param {string} complaint It takes the place of what was said of the edits that are over. */
  #clear(complaint) {
    for (const [name, edit] of this.#edits) if (!edit.isPending) this.#edits.delete(name);
    this.#complaint = complaint;
    this.#session.changed();
  }

  /** @param {Sheet} sheet */
  #build({ settings }) {
    let group = "";
    for (const setting of settings) {
      const { path } = setting;
      const name = path.join(".");
      /** @type {(value: string | null, range: string) => void} */
      const send = (value, range) => {
        this.#clear("");
        const request = { path, value, everyone: this.#everyone.checked };
        const [earlier, edit] = [
          this.#edits.get(name),
          this.#tuning.edit(this.#character, request, range),
        ];
        if (earlier) this.#unseen.delete(earlier);
        this.#edits.set(name, edit);
        this.#unseen.add(edit);
      };
      const row = new SettingRow(setting, send, (mistake) =>
        this.#clear(`Not changed: ${mistake}`),
      );
      const owner = path.slice(0, -1).join(".");
      if (owner !== group) this.#list.append(html("h3", { class: "heading" }, owner));
      group = owner;
      this.#list.append(row.element);
      this.#rows.set(name, row);
    }
    this.#footer.hidden = settings.length === 0;
  }
}

export class SettingsPanel {
  #panel = byId("settings", HTMLElement);
  /** A form is kept, so that it can still be saved when the game has gone. */
  #forms = /** @type {Map<number, Form>} */ (new Map());
  #session;
  #tuning;

  /**
   * @param {Session} session
   * @param {Tuning} tuning
   */
  constructor(session, tuning) {
    this.#session = session;
    this.#tuning = tuning;
  }

  /** @param {boolean} isOpen */
  render(isOpen) {
    const { chosen, run, characters } = this.#session;
    for (const [id, form] of this.#forms) {
      if (form.run !== run || !characters.some((it) => it.id === id)) this.#forms.delete(id);
      else if (form.isSaving) form.render();
    }
    if (!isOpen) return;
    if (!chosen) return setChildren(this.#panel, [hint("Loading…")]);
    const form = this.#forms.get(chosen.id) ?? new Form(this.#session, this.#tuning, chosen);
    this.#forms.set(chosen.id, form);
    if (!form.element.isConnected) this.#panel.replaceChildren(form.element);
    form.render();
  }
}
