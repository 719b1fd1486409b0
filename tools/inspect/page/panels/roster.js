// The list of characters.

/** @import { Session } from "#data/session" */
import { byId, html, setText } from "#dom";

export class Roster {
  #list = byId("characters", HTMLElement);
  #filter = byId("filter", HTMLInputElement);
  #session;
  /** Rows are kept, so that one can be clicked or focused while the game runs. */
  #rows = /** @type {Map<number, ReturnType<typeof makeRow>>} */ (new Map());

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#filter.addEventListener("input", session.changed);
  }

  render() {
    const { characters, chosenId, pinned, histories, frame } = this.#session;
    const ids = new Set(characters.map(({ id }) => id));
    for (const [id, { element }] of this.#rows) {
      if (ids.has(id)) continue;
      element.remove();
      this.#rows.delete(id);
    }

    const wanted = this.#filter.value.trim().toLowerCase();
    let count = 0;
    for (const { id, name, machine, leaf, gone } of characters) {
      const row = this.#rows.get(id) ?? makeRow(this.#session, id);
      if (!row.element.isConnected) this.#list.append(row.element);
      this.#rows.set(id, row);

      // Only a character on the timeline is known at the chosen frame. The others are as of now.
      const spans = histories.get(id)?.spans.get("");
      const state = spans ? spans.findLast(({ first }) => first <= frame)?.leaf : leaf;
      setText(row.name, name);
      setText(row.state, [state ?? machine, gone && "gone"].filter(Boolean).join(" · "));
      const isWanted = `${name} ${machine} ${state}`.toLowerCase().includes(wanted);
      if (row.element.hidden === isWanted) row.element.hidden = !isWanted;
      set(row.choose, "title", `${name} (${machine})`);
      set(row.choose, "aria-current", `${id === chosenId}`);
      set(row.pin, "aria-pressed", `${pinned.has(id)}`);
      count += Number(isWanted);
    }
    const total = `${characters.length}`;
    setText(byId("character-count", HTMLElement), wanted ? `${count} of ${total}` : total);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function set(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {Session} session
 * @param {number} id
 */
function makeRow(session, id) {
  const [name, state] = [html("span", { class: "name" }), html("span", { class: "state" })];
  const choose = html("button", { class: "choose" }, name, state);
  const pin = html("button", { class: "pin", title: "Keep on the timeline" });
  choose.addEventListener("click", () => session.choose(id));
  pin.addEventListener("click", () => session.togglePin(id));
  return { element: html("li", {}, choose, pin), choose, pin, name, state };
}
