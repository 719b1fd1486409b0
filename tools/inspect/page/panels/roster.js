// The list of characters.

/** @import { Session } from "#data/session" */
import { isLive } from "#data/source";
import { byId, html, setText, shortenable } from "#dom";

export class Roster {
  #list = byId("characters", HTMLElement);
  #filter = byId("filter", HTMLInputElement);
  #session;
  /** Rows are kept, so that one can be clicked or focused while the game runs. */
  #rows = /** @type {Map<number, ReturnType<typeof makeRow>>} */ (new Map());
  #run = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#filter.addEventListener("input", session.changed);
    this.#list.addEventListener("pointerleave", session.changed);
  }

  render() {
    const { characters, chosenId, pinned, histories, frame, run, isFollowing } = this.#session;
    // No row moves while the pointer is among them.
    const isHeld = this.#list.matches(":hover") && run === this.#run;
    const ids = new Set(run === this.#run ? characters.map(({ id }) => id) : []);
    this.#run = run;
    for (const [id, row] of this.#rows) {
      if (ids.has(id)) continue;
      setText(row.state, "forgotten");
      row.choose.disabled = row.pin.disabled = true;
      if (isHeld) continue;
      row.element.remove();
      this.#rows.delete(id);
    }

    const wanted = this.#filter.value.trim().toLowerCase();
    const ordered = characters.toSorted((a, b) => Number(a.gone) - Number(b.gone));
    let [count, place] = [0, this.#list.firstElementChild];
    for (const { id, name, machine, leaf, gone } of ordered) {
      const row = this.#rows.get(id) ?? makeRow(this.#session, id, name);
      this.#rows.set(id, row);
      if (row.element === place) place = place.nextElementSibling;
      else if (!isHeld) this.#list.insertBefore(row.element, place);
      else if (!row.element.isConnected) this.#list.append(row.element);

      // Only a character that has been loaded is known at the chosen frame.
      const history = histories.get(id);
      const span = history?.digest.spans.get("")?.findLast(({ first }) => first <= frame);
      const isKnown = span && frame < span.end && (gone || frame <= (history?.through ?? 0));
      const state = history ? (isKnown ? span.leaf : "unknown") : leaf;
      const when = !history && leaf && !isFollowing && !gone && (isLive ? "now" : "at the end");
      setText(row.state, [state ?? machine, when, gone && "gone"].filter(Boolean).join(" · "));
      const isWanted = `${name} ${machine} ${state}`.toLowerCase().includes(wanted);
      if (row.element.hidden === isWanted) row.element.hidden = !isWanted;
      set(row.choose, "title", `${name} (${machine})`);
      set(row.choose, "aria-current", `${id === chosenId}`);
      set(row.pin, "aria-pressed", `${pinned.has(id)}`);
      row.element.classList.toggle("gone", gone);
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
 * @param {string} name
 */
function makeRow(session, id, name) {
  const state = html("span", { class: "state" });
  const choose = html("button", { class: "choose" }, shortenable(name), state);
  const pin = html("button", { class: "pin", title: "Keep on the timeline" });
  choose.addEventListener("click", () => session.choose(id));
  pin.addEventListener("click", () => session.togglePin(id));
  return { element: html("li", {}, choose, pin), choose, pin, state };
}
