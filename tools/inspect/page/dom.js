// Builds elements. A string always becomes a text node, never markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * An element of index.html.
 * @template {Element} E
 * @param {string} id
 * @param {new () => E} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Leaves an equal text alone, so that a selection in it lasts.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Leaves equal content alone, so that selections and tooltips last while the game runs.
 * @param {Element} element
 * @param {Node[]} children
 */
export function setChildren(element, children) {
  const old = element.childNodes;
  // A part that has not changed stays, so that it can be clicked.
  children.forEach((child, at) => {
    if (!old[at]) element.append(child);
    else if (!child.isEqualNode(old[at])) old[at].replaceWith(child);
  });
  while (old.length > children.length) old[children.length].remove();
}

/** @param {string} text */
export function hint(text) {
  return html("p", { class: "hint" }, text);
}

/**
 * A name that is too long loses its middle, since a crowd is told apart by the numbers at the end.
 * @param {string} name
 */
export function shortenable(name) {
  const end = name.match(/\s?\S{0,6}\d\S{0,2}$/u)?.[0] ?? "";
  const parts = [name.slice(0, name.length - end.length), end];
  return html("span", { class: "name" }, ...parts.map((part) => html("bdi", {}, part)));
}
