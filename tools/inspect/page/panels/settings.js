// Shows the chosen character's settings, and sends edits to the game.

/** @import { Settings } from "#data/format" */
/** @import { Session } from "#data/session" */
import { Refused, ask, read } from "#data/source";
import { byId, hint, html, setChildren, setText } from "#dom";
import { SettingRow } from "#panels/setting-row";

const FORMATS = ["ron", "toml", "json"];

/** The settings of one character in one run of the game. */
class Form {
  element = html("div", {}, hint("Loading…"));
  #status = html("p", { class: "status", role: "status" });
  /** @type {Map<string, SettingRow>} */
  #rows = new Map();
  /** Edits not yet sent, by path. A dragged slider replaces its own. */
  #unsent = /** @type {Map<string, string>} */ (new Map());
  /** The rows that wait for an answer, and the number of the last edit. */
  #edited = /** @type {Set<string>} */ (new Set());
  #awaited = 0;
  #refusal = "";
  #isBusy = false;

  /** @param {number} id */
  constructor(id) {
    this.address = `characters/${id}/settings`;
  }

  async update() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      for (const [path, value] of this.#unsent) {
        this.#unsent.delete(path);
        await this.#send(path, value);
      }
      const settings = await read(this.address);
      if (this.#unsent.size === 0) this.#show(settings);
    } catch (error) {
      if (error instanceof Refused) setChildren(this.element, [hint(error.message)]);
      else this.#say("The game does not answer, so nothing can be changed.", "no");
    } finally {
      this.#isBusy = false;
    }
  }

  /**
   * @param {string} path
   * @param {string} value
   */
  async #send(path, value) {
    const body = JSON.stringify({ path: JSON.parse(path), value });
    try {
      const headers = { "content-type": "application/json" };
      this.#awaited = await (await ask(this.address, { method: "POST", headers, body })).json();
      this.#refusal = "";
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#refusal = error.message;
    }
  }

  /**
   * @param {string} text
   * @param {string} look
   */
  #say(text, look = "") {
    setText(this.#status, text);
    this.#status.className = `status ${look}`;
  }

  /** @param {Settings} settings */
  #show({ settings, tried, error }) {
    if (!this.#status.isConnected) this.#build(settings);
    if (tried < this.#awaited) return this.#say("Waiting for the game's next step…");
    const problem = this.#refusal || error;
    if (problem) this.#say(`Not changed: ${problem}`, "no");
    else if (this.#awaited > 0) this.#say("Applied.", "yes");
    else this.#say("Edits apply at the game's next step.");
    for (const setting of settings) {
      const path = JSON.stringify(setting.path);
      this.#rows.get(path)?.show(setting, this.#edited.delete(path));
    }
  }

  /** @param {Settings["settings"]} settings */
  #build(settings) {
    /** @type {HTMLElement[]} */
    const parts = [];
    let group = "";
    for (const setting of settings) {
      const path = JSON.stringify(setting.path);
      const row = new SettingRow(setting, (value) => {
        this.#unsent.set(path, value);
        this.#edited.add(path);
        this.update();
      });
      const owner = setting.path.slice(0, -1).join(".");
      if (owner !== group) parts.push(html("h3", { class: "heading" }, owner));
      group = owner;
      parts.push(row.element);
      this.#rows.set(path, row);
    }
    const links = FORMATS.map((format) => {
      const link = { class: "button", href: `api/${this.address}/${format}` };
      return html("a", { ...link, download: `settings.${format}` }, format.toUpperCase());
    });
    const footer = html("footer", {}, this.#status, html("p", {}, "Save as", ...links));
    this.element.replaceChildren(...parts, footer);
  }
}

export class SettingsPanel {
  #panel = byId("settings", HTMLElement);
  /** A form is kept, so that it still knows what each value was at first. */
  #forms = /** @type {Map<number, Form>} */ (new Map());
  #run = "";

  /** @param {Session} session */
  render({ chosenId, run, characters }) {
    for (const id of this.#forms.keys()) {
      if (run !== this.#run || !characters.some((it) => it.id === id)) this.#forms.delete(id);
    }
    this.#run = run;
    if (chosenId === null) return;
    const form = this.#forms.get(chosenId) ?? new Form(chosenId);
    this.#forms.set(chosenId, form);
    if (!form.element.isConnected) this.#panel.replaceChildren(form.element);
    form.update();
  }
}
