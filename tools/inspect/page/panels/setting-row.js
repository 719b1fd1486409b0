// One setting: its name, its control, and a slider if it has a range.

/** @import { Setting } from "#data/format" */
import { isSame, rangeText } from "#data/edit";
import { html } from "#dom";
import { clamp } from "#numbers";
import { Mistake, control } from "#panels/controls";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/**
 * The browser's own steps would count from the lower end, and could stop short of the upper.
 * @param {Setting} setting
 * @param {(json: string) => void} slide
 */
function slider({ path, shape, min, max }, slide) {
  if (min === null || max === null || (shape.kind !== "whole" && shape.kind !== "real"))
    return null;
  const [low, high] =
    shape.kind === "real" && shape.name === "f32" ? [min, max].map(short) : [min, max];
  const step = shape.kind === "whole" ? 1 : 10 ** Math.floor(Math.log10((high - low) / 50 || 1));
  const label = `${path.join(".")} slider`;
  const input = html("input", {
    type: "range",
    min: low,
    max: high,
    step: "any",
    "aria-label": label,
  });
  const tidy = (/** @type {number} */ value) => clamp(Number(value.toPrecision(15)), low, high);
  input.addEventListener("input", () => {
    const value = input.valueAsNumber;
    slide(`${value <= low || value >= high ? value : tidy(Math.round(value / step) * step)}`);
  });
  input.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    input.value = `${tidy(input.valueAsNumber + ARROWS[event.key] * step)}`;
    slide(input.value);
  });
  return input;
}

/**
 * An `f32` as it was written, without the digits that widening it has added.
 * @param {number} value
 */
function short(value) {
  const tries = Array.from({ length: 9 }, (_, at) => Number(value.toPrecision(at + 1)));
  return tries.find((it) => Math.fround(it) === value) ?? value;
}

export class SettingRow {
  #holder = html("div", { class: "control" });
  #undo = html("button", { class: "undo" }, "↺");
  #setting;
  #slider;
  /** The value that the control shows, apart from half-typed text. */
  #shown = "";
  #read = () => "";

  /**
   * @param {Setting} setting
   * @param {(json: string | null, range: string) => void} edit
   * @param {(mistake: string) => void} complain
   */
  constructor(setting, edit, complain) {
    const { path, doc, shape, min, max } = setting;
    const isShort = JSON.stringify(shape).includes('"f32"');
    const end = (/** @type {number | null} */ it) => (it !== null && isShort ? short(it) : it);
    const range = rangeText({ min: end(min), max: end(max) });
    this.#setting = setting;
    this.#slider = slider(setting, (json) => {
      this.#fill(json);
      edit(json, range);
    });
    this.#holder.addEventListener("change", () => {
      try {
        this.#shown = this.#read();
        edit(this.#shown, range);
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        complain(error.message);
        // A box that is losing the focus cannot be removed yet.
        setTimeout(() => this.#fill(this.#shown));
      }
    });
    this.#undo.addEventListener("click", () => edit(null, range));

    this.element = html(
      "div",
      { class: "setting" },
      html("span", { class: "name" }, path[path.length - 1]),
      this.#undo,
      this.#holder,
      this.#slider,
      range && html("p", { class: "range" }, range),
      doc && html("p", { class: "doc" }, doc.replace(/(?<!\n)\n(?!\n)/g, " ")),
    );
    this.#fill(setting.value);
    this.show(setting);
  }

  /** @param {Setting} setting */
  show({ value, original }) {
    if (!isSame(value, this.#shown)) this.#fill(value);
    if (this.#slider && this.#slider.valueAsNumber !== Number(value)) this.#slider.value = value;
    this.#undo.title = `Back to ${original}`;
    this.element.classList.toggle("edited", original !== null && original !== value);
  }

  /** @param {string} json */
  #fill(json) {
    const { shape, path } = this.#setting;
    const focused = this.#holder.querySelector(":focus")?.ariaLabel;
    const { element, read } = control(shape, json, path.join("."));
    // Removing a box with half-typed text sends a `change`, which is no edit.
    this.#holder.addEventListener("change", stop, true);
    this.#holder.replaceChildren(element);
    this.#holder.removeEventListener("change", stop, true);
    [this.#shown, this.#read] = [json, read];
    for (const input of this.#holder.querySelectorAll("input, select")) {
      if (input.ariaLabel === focused && input instanceof HTMLElement) input.focus();
    }
  }
}

/** @param {Event} event */
function stop(event) {
  event.stopImmediatePropagation();
}
