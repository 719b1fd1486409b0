// Lists the ways out of a state and into it, with what became of each, and marks them on the chart.

/** @import { Machine } from "#data/charts" */
/** @import { History, Moment } from "#data/history" */
/** @import { Way } from "#data/ways" */
import { covering, lineage } from "#data/charts";
import { waysOf } from "#data/ways";
import { byId, hint, html, setChildren } from "#dom";

/** @typedef {{ machine: Machine, name: string }} Subject */

/**
 * @param {string} path
 * @param {string} name
 */
function link(path, name) {
  return html("button", { class: "link", "data-state": `${path} ${name}` }, name);
}

export class WaysPanel {
  #select = byId("ways-state", HTMLSelectElement);
  #list = byId("ways-list", HTMLElement);
  /** @type {History | undefined} */
  #history;
  #chart = "";
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#select.addEventListener("change", () => {
      this.#select.blur();
      changed();
    });
    // The list is redrawn as the game runs, and a click needs one element from start to end.
    for (const type of ["pointerdown", "click"]) {
      this.#list.addEventListener(type, (event) => {
        const { state } = event.target instanceof HTMLElement ? event.target.dataset : {};
        if (state && (type === "pointerdown" || /** @type {MouseEvent} */ (event).detail === 0))
          this.choose(state);
      });
    }
  }

  /** A machine's path, a space and a state's name. It is empty while the current state is followed. */
  get chosen() {
    return this.#select.value;
  }

  /** @param {string} key */
  choose(key) {
    const isState = [...this.#select.options].some(({ value }) => value === key);
    this.#select.value = isState ? key : "";
    this.#changed();
  }

  /** @param {History | undefined} history Characters of one kind share the choice. */
  offer(history) {
    if (!history || history === this.#history) return;
    this.#history = history;
    const chart = JSON.stringify(history.chart);
    if (chart === this.#chart) return;
    this.#chart = chart;
    const options = history.machines.flatMap(({ path, chart }) =>
      chart.states.map(({ name }) => {
        return html("option", { value: `${path} ${name}` }, path && `${path.slice(1)}: `, name);
      }),
    );
    this.#select.replaceChildren(
      html("option", { value: "" }, "Follow the current state"),
      ...options,
    );
  }

  /**
   * @param {History} history
   * @param {Moment} moment
   * @returns {Subject[]}
   */
  #subjects({ machines }, { after }) {
    const [path, name] = this.chosen.split(" ");
    if (name)
      return machines.filter((it) => it.path === path).map((machine) => ({ machine, name }));
    const places = after?.places ?? [];
    return places.flatMap(({ leaf, active }, at) =>
      active ? { machine: machines[at], name: leaf } : [],
    );
  }

  /**
   * Pairs of a key in a `Drawing` and a class.
   * @param {History} history
   * @param {Moment} moment
   * @returns {Generator<[string, string]>}
   */
  *lights(history, moment) {
    for (const { machine, name } of this.#subjects(history, moment)) {
      const { path, chart } = machine;
      const ways = waysOf(machine, name);
      const own = chart.states.filter((it) => it.leaf && lineage(chart, it.name).includes(name));
      yield [`${path} ${name}`, "subject"];
      for (const { arm, target, from } of ways.in) {
        const sources = from.length > 0 || arm === null ? from : ["_"];
        for (const source of sources) {
          yield [`${path} ${source}`, "way-in"];
          yield [`${path} ${arm} ${source}`, "way-in"];
        }
        yield [`${path} ${target}>${name}`, "way-in"];
      }
      for (const { arm, target } of ways.out) {
        if (target && target !== name) yield [`${path} ${target}`, "way-out"];
        if (arm === null) continue;
        for (const leaf of own) {
          yield [`${path} ${arm} ${covering(chart, chart.arms[arm], leaf.name)}`, "way-out"];
        }
      }
    }
  }

  /**
   * @param {History} history
   * @param {Moment} moment
   * @param {number} frame
   */
  render(history, moment, frame) {
    const sections = this.#subjects(history, moment).flatMap(({ machine, name }) => {
      const { path, chart } = machine;
      const ways = waysOf(machine, name);
      const named = (/** @type {string} */ it) =>
        chart.states.some((state) => state.name === it) ? link(path, it) : it;

      /** @type {(way: Way, isIn: boolean) => HTMLElement} */
      const row = (way, isIn) => {
        const { cause, from, timer, condition, action, target } = way;
        const sources = from.flatMap((it, at) => [at > 0 && " | ", named(it)]);
        const anyone = way.arm === null ? "several states" : "any state";
        const end = isIn
          ? [
              "from ",
              ...(sources.length > 0 ? sources : [anyone]),
              action !== name && ` → ${action}`,
            ]
          : ["→ ", target ? action.slice(0, -target.length) : action, target && named(target)];
        const last = history.digest.lastAttempt(way.keys, frame);
        const never = way.recordsFailure
          ? "Not tried in the recorded frames"
          : "Has not held in the recorded frames";
        const lead =
          last &&
          `${way.recordsFailure || last.outcome === "did not hold" ? "Frame" : "Last held in frame"} ${last.frame}: `;
        return html(
          "li",
          { class: "way" },
          html(
            "p",
            {},
            html("span", { class: "cause" }, cause),
            html("span", { class: "end" }, ...end),
          ),
          (timer || condition) && html("code", {}, [timer, condition].filter(Boolean).join(" ")),
          html("p", { class: `last ${last?.look ?? ""}` }, last ? lead + last.outcome : never),
        );
      };
      /** @type {(side: "out" | "in" | "within", title: string) => HTMLElement} */
      const section = (side, title) =>
        html(
          "section",
          { class: `ways-${side}`, hidden: side === "within" && ways.within.length === 0 },
          html(
            "h3",
            { class: "heading" },
            `${title} ${path && `${path.slice(1)}: `}${name} (${ways[side].length})`,
          ),
          html("ul", {}, ...ways[side].map((way) => row(way, side === "in"))),
        );
      return [section("out", "Out of"), section("in", "Into"), section("within", "Staying in")];
    });
    const gap = history.gaps.findLast(({ first }) => first < frame);
    const lack =
      gap && hint(`What was tried in forgotten frames, up to ${gap.last}, is not known.`);
    const none = sections.length === 0 && hint("No state is known to be current. Choose one.");
    setChildren(
      this.#list,
      [none, ...sections, lack].filter((part) => part instanceof Node),
    );
  }
}
