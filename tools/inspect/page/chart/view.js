// The chart of the chosen character, at the chosen frame.

/** @import { Diagram } from "#chart/diagram" */
/** @import { History, Moment } from "#data/history" */
import { diagram } from "#chart/diagram";
import { Drawing } from "#chart/drawing";
import { lights } from "#chart/lights";
import { Viewport } from "#chart/viewport";
import { byId, setText } from "#dom";

export class ChartView {
  #viewport;
  #notice = byId("chart-notice", HTMLElement);
  /** By the chart's text, so that characters of one kind share a drawing and a view. */
  #drawings = /** @type {Map<string, Drawing | string>} */ (new Map());
  /** @type {History | undefined} */
  #history;
  #key = "";
  /** @type {Drawing | null} */
  #drawing = null;
  /** @type {[Element, string][]} */
  #lit = [];
  /** @type {Element[]} */
  #badges = [];
  #looks = "";

  /**
   * @param {() => void} changed
   * @param {(state: string) => void} choose Is told of a click on a box, or beside them all.
   */
  constructor(changed, choose) {
    this.changed = changed;
    this.#viewport = new Viewport((target) => {
      choose(target.closest(".box")?.getAttribute("data-state") ?? "");
    });
  }

  /**
   * @param {History | undefined} history
   * @param {Moment | undefined} moment
   * @param {{ absence: string, ways: [string, string][], subject: string }} rest The subject is a
   *   state to keep in sight in place of the current one.
   */
  render(history, moment, { absence, ways, subject }) {
    if (history && history !== this.#history) {
      this.#key = JSON.stringify(history.chart);
      if (!this.#drawings.has(this.#key)) this.#layOut(this.#key, diagram(history.chart));
    }
    this.#history = history;
    const drawing = (history && this.#drawings.get(this.#key)) ?? absence;
    setText(this.#notice, typeof drawing === "string" ? drawing : "");
    if (typeof drawing === "string") {
      this.#drawing = null;
      this.#viewport.clear();
      return;
    }
    if (drawing !== this.#drawing) {
      this.#viewport.show(drawing.element, drawing.size);
      this.#drawing = drawing;
      this.#looks = "";
    }
    this.#light(drawing, history && moment ? [...lights(history, moment), ...ways] : []);
    drawing.element.classList.toggle("marking", ways.length > 0);

    const badges = [];
    for (const [place, kind, name, time] of moment?.after?.timers ?? []) {
      const badge = drawing.boxes.get(`${history?.machines[place].path} ${name}`)?.badge;
      if (kind !== "cooldown" || !badge) continue;
      setText(badge, `cooldown ${time}`);
      badges.push(badge);
    }
    for (const badge of this.#badges) if (!badges.some((b) => b === badge)) setText(badge, "");
    this.#badges = badges;

    const innermost = moment?.after?.places.findLast((place) => place.active);
    this.#viewport.keepInSight(
      drawing.boxes.get(subject || `${innermost?.path} ${innermost?.leaf}`),
    );
  }

  /**
   * @param {Drawing} drawing
   * @param {[string, string][]} wanted
   */
  #light(drawing, wanted) {
    const looks = wanted.join();
    if (looks === this.#looks && looks !== "") return;
    this.#looks = looks;
    for (const [element, look] of this.#lit) element.classList.remove(look);
    this.#lit = [];
    for (const [key, look] of wanted) {
      for (const element of drawing.parts.get(key) ?? []) {
        element.classList.add(look);
        this.#lit.push([element, look]);
      }
    }
  }

  /**
   * @param {string} key
   * @param {Diagram} diagram
   */
  #layOut(key, diagram) {
    this.#drawings.set(key, "Laying out the chart…");
    const worker = new Worker(import.meta.resolve("#chart/layout"), { type: "module" });
    /** @param {{ placed?: Diagram, error?: string }} result */
    const finish = ({ placed, error }) => {
      worker.terminate();
      const failure = `This chart could not be laid out (${error}). The rest of the page works.`;
      this.#drawings.set(key, placed ? new Drawing(placed) : failure);
      this.changed();
    };
    worker.addEventListener("message", ({ data }) => finish(data));
    worker.addEventListener("error", ({ message }) => finish({ error: message }));
    const library = import.meta.resolve("#dagre");
    worker.postMessage({ library, diagram, aspect: this.#viewport.aspect });
  }
}
