// The controls of one setting.

/** @import { Setting } from "#data/format" */
import { html } from "#dom";

/**
 * An end that the setting does not give is guessed from its value. The box takes any number.
 * @param {Setting} setting
 */
function slider({ path, kind, min, max, value }) {
  const reach = Math.abs(Number(value)) * 3 || (kind === "whole" ? 10 : 1);
  const low = min ?? (Number(value) < 0 || (max ?? 1) <= 0 ? Math.min(0, max ?? 0) - reach : 0);
  const high = max ?? Math.max(0, low) + reach;
  const step = kind === "whole" ? 1 : 10 ** Math.floor(Math.log10((high - low) / 100 || 1));
  const label = `${path.join(".")} slider`;
  return html("input", { type: "range", min: low, max: high, step, "aria-label": label });
}

export class SettingRow {
  /** The value that the game last reported. */
  #value = "";

  /**
   * @param {Setting} setting
   * @param {(json: string) => void} edit
   */
  constructor(setting, edit) {
    const { path, doc, kind, min, max } = setting;
    const isNumber = kind === "whole" || kind === "real";
    this.kind = kind;
    this.first = setting.value;
    const type = kind === "switch" ? "checkbox" : "text";
    const box = html("input", {
      type,
      class: kind,
      "aria-label": path.join("."),
      spellcheck: "false",
    });
    const range = isNumber ? slider(setting) : null;
    this.box = box;
    this.range = range;

    box.addEventListener("change", () => {
      if (kind === "switch") edit(`${box.checked}`);
      else if (kind === "text") edit(JSON.stringify(box.value));
      // People write `.5` and `5.`, which JSON does not allow.
      else if (kind === "real" && /^\s*-?(\.\d+|\d+\.)\s*$/.test(box.value)) edit(`${+box.value}`);
      else edit(box.value);
    });
    range?.addEventListener("input", () => {
      box.value = range.value;
      edit(range.value);
    });
    const undo = html("button", { class: "undo", title: `Back to ${this.first}` }, "↺");
    undo.addEventListener("click", () => edit(this.first));

    const limits =
      min === null && max === null ? "" : `${min ?? ""}..${max === null ? "" : `=${max}`}`;
    const tip = [doc, limits && `Range: ${limits}`].filter(Boolean).join("\n");
    const name = html("span", { class: "name" }, path[path.length - 1]);
    const help = doc && html("p", { class: "doc" }, doc);
    this.element = html("div", { class: "setting", title: tip }, name, undo, box, range, help);
    this.show(setting, true);
  }

  /**
   * @param {Setting} setting
   * @param {boolean} isAnswer Whether it answers an edit. Otherwise half-typed text is left alone.
   */
  show({ value }, isAnswer) {
    if (value === this.#value && !isAnswer) return;
    this.#value = value;
    this.box.checked = value === "true";
    this.box.value = this.kind === "text" ? JSON.parse(value) : value;
    if (this.range) this.range.value = value;
    this.element.classList.toggle("edited", value !== this.first);
  }
}
