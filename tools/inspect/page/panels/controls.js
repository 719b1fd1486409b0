// A control for each shape of value. Each tells of an edit by a `change` event that bubbles.

/** @import { Shape } from "#data/format" */
import { html } from "#dom";

/** @typedef {{ element: HTMLElement, read: () => string }} Control `read` gives JSON. */

/** What has been typed is not a value of that type. */
export class Mistake extends Error {}

/** A number as it was written, so that a large one keeps every digit. */
class Digits {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/** @param {string} json */
function parse(json) {
  /** @type {(key: string, value: unknown, context?: { source: string }) => unknown} */
  const keep = (_, value, context) =>
    typeof value === "number" ? new Digits(context?.source ?? `${value}`) : value;
  return JSON.parse(json, keep);
}

/**
 * @param {any} value
 * @returns {string}
 */
function write(value) {
  if (value instanceof Digits) return value.text;
  if (Array.isArray(value)) return `[${value.map(write)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value ?? null);
  return `{${Object.entries(value).map(([key, it]) => `${JSON.stringify(key)}:${write(it)}`)}}`;
}

const NOT_FINITE = ["inf", "-inf", "NaN"];

/**
 * A type may be written in another form than it is read in. It is then edited as JSON.
 * @param {Shape} shape
 * @param {any} value Undefined for a part that is new.
 */
function fits(shape, value) {
  if (value === undefined || shape.kind === "option") return true;
  const keys = value instanceof Object && !(value instanceof Digits) ? Object.keys(value) : [];
  switch (shape.kind) {
    case "switch":
      return typeof value === "boolean";
    case "whole":
    case "real":
      return value instanceof Digits || NOT_FINITE.includes(value);
    case "text":
    case "letter":
      return typeof value === "string";
    case "list":
    case "tuple":
      return Array.isArray(value);
    case "struct":
      return keys.length > 0 && keys.every((key) => shape.fields.some(([name]) => name === key));
    case "enum":
      return shape.variants.some(([name]) => name === value || `${keys}` === name);
    default:
      return true;
  }
}

/**
 * @param {string} type
 * @param {string} text
 * @param {string} label
 */
function whole(type, text, label) {
  const [bits, isSigned] = [BigInt(type.slice(1)), type.startsWith("i")];
  const [least, most] = isSigned
    ? [-(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n]
    : [0n, 2n ** bits - 1n];
  const number = /^[-+]?\d+$/.test(text) ? BigInt(text) : null;
  if (number !== null && least <= number && number <= most) return `${number}`;
  throw new Mistake(`${label} takes a whole number from ${least} to ${most}.`);
}

/**
 * @param {string} type
 * @param {string} text
 * @param {string} label
 */
function real(type, text, label) {
  if (NOT_FINITE.includes(text)) return JSON.stringify(text);
  if (!/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text)) {
    throw new Mistake(`${label} takes a number, such as 2.5.`);
  }
  if (Number.isFinite(type === "f32" ? Math.fround(Number(text)) : Number(text))) return `${+text}`;
  throw new Mistake(`${text} is too large for an ${type}. For infinity, type inf.`);
}

/**
 * @param {string} label
 * @param {string} look
 * @param {string} text
 * @param {(text: string) => string} read
 * @returns {Control}
 */
function box(label, look, text, read) {
  const attributes = { type: "text", class: look, "aria-label": label, spellcheck: "false" };
  const element = html("input", { ...attributes, value: text });
  // A box of one line drops line breaks, which would be lost with an edit of the part beside it.
  const shown = element.value;
  return { element, read: () => read(element.value === shown ? text : element.value) };
}

/**
 * A control whose inner one is replaced whenever `chooser` changes.
 * @param {HTMLElement} chooser
 * @param {(isFirst: boolean) => Control | null} make
 * @param {(inner: string | undefined) => string} read
 * @returns {Control}
 */
function switching(chooser, make, read) {
  let inner = make(true);
  const element = html("div", { class: "choice" }, chooser, inner?.element);
  chooser.addEventListener("change", () => {
    inner?.element.remove();
    inner = make(false);
    if (inner) element.append(inner.element);
  });
  return { element, read: () => read(inner?.read()) };
}

/** @param {[string, Control][]} parts */
function labelled(parts) {
  const rows = parts.map(([name, { element }]) => html("div", {}, html("span", {}, name), element));
  return html("div", { class: "parts" }, ...rows);
}

/**
 * @param {Shape} shape Of each item.
 * @param {any[]} values
 * @param {string} label
 * @returns {Control}
 */
function list(shape, values, label) {
  /** @type {Set<Control>} */
  const items = new Set();
  const add = html("button", { "aria-label": `Add to ${label}` }, "Add");
  const element = html("div", { class: "parts" }, add);
  const tell = () => element.dispatchEvent(new Event("change", { bubbles: true }));
  const append = (/** @type {any} */ value) => {
    const name = `${label}.${items.size}`;
    const item = build(shape, value, name);
    const remove = html("button", { "aria-label": `Remove ${name}` }, "✕");
    const row = html("div", {}, item.element, remove);
    remove.addEventListener("click", () => {
      items.delete(item);
      row.remove();
      tell();
    });
    items.add(item);
    add.before(row);
  };
  values.forEach(append);
  add.addEventListener("click", () => {
    append(undefined);
    tell();
  });
  return { element, read: () => `[${[...items].map((item) => item.read())}]` };
}

/**
 * @param {Shape} given
 * @param {any} value
 * @param {string} label
 * @returns {Control}
 */
function build(given, value, label) {
  /** @type {Shape} */
  const shape = fits(given, value) ? given : { kind: "other" };
  switch (shape.kind) {
    case "switch": {
      const element = html("input", {
        type: "checkbox",
        "aria-label": label,
        checked: value === true,
      });
      return { element, read: () => `${element.checked}` };
    }
    case "whole":
    case "real": {
      const check = shape.kind === "whole" ? whole : real;
      const text = value?.text ?? value ?? "0";
      return box(label, "number", text, (text) => check(shape.name, text.trim(), label));
    }
    case "text":
      return box(label, "words", value ?? "", JSON.stringify);
    case "letter":
      return box(label, "number", value ?? "a", (text) => {
        if ([...text].length !== 1) throw new Mistake(`${label} takes one letter.`);
        return JSON.stringify(text);
      });
    case "unit":
      return { element: html("span"), read: () => "null" };
    case "option": {
      const checked = value !== null && value !== undefined;
      const isSet = html("input", { type: "checkbox", "aria-label": `${label} is set`, checked });
      return switching(
        html("label", { class: "option" }, isSet),
        () => (isSet.checked ? build(shape.of, value ?? undefined, label) : null),
        (inner) => inner ?? "null",
      );
    }
    case "enum": {
      const current = value instanceof Object ? Object.keys(value)[0] : value;
      const options = shape.variants.map(([name]) =>
        html("option", { selected: name === current }, name),
      );
      const select = html("select", { "aria-label": label }, ...options);
      const chosen = () => shape.variants[select.selectedIndex];
      const make = () => {
        const [name, data] = chosen();
        return data && build(data, name === current ? value[name] : undefined, `${label}.${name}`);
      };
      return switching(select, make, (inner) => {
        const name = JSON.stringify(chosen()[0]);
        return inner === undefined ? name : `{${name}:${inner}}`;
      });
    }
    case "list":
      return list(shape.of, value ?? [], label);
    case "tuple": {
      const items = shape.items.map((item, at) => build(item, value?.[at], `${label}.${at}`));
      const element = labelled(items.map((item, at) => [`${at}`, item]));
      return { element, read: () => `[${items.map((item) => item.read())}]` };
    }
    case "struct": {
      // serde lists a field's aliases too, and the value has only its own name.
      const fields = shape.fields.filter(([name]) => !value || Object.hasOwn(value, name));
      /** @type {[string, Control][]} */
      const parts = fields.map(([name, it]) => [
        name,
        build(it, value?.[name], `${label}.${name}`),
      ]);
      const read = () => `{${parts.map(([name, it]) => `${JSON.stringify(name)}:${it.read()}`)}}`;
      return { element: labelled(parts), read };
    }
    default:
      return box(label, "words", write(value), (text) => {
        try {
          return write(parse(text));
        } catch {
          throw new Mistake(`${label} takes JSON, such as ${write(value)}.`);
        }
      });
  }
}

/**
 * @param {Shape} shape
 * @param {string} json
 * @param {string} label
 */
export function control(shape, json, label) {
  return build(shape, parse(json), label);
}
