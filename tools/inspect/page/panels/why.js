// Tells what each call of a frame did, and why.

/** @import { Chart, Note, Story } from "#data/format" */
/** @import { Child } from "#dom" */
/** @import { History, Moment } from "#data/history" */
import { armText } from "#data/charts";
import { chartAt, located, objection } from "#data/story";
import { html } from "#dom";
import { changedValues, timers } from "#panels/values";

const CALLS = {
  tick: "Tick",
  event: "Event",
  request: "Request",
  start: "Start",
  note: "Note",
  setting: "Setting",
};

const FATES = {
  kept: "is kept, to be tried again",
  retried: "is tried again",
  spent: "is spent",
  replaced: "is dropped for a newer event",
  expired: "has expired",
  dropped: "is dropped",
};

/**
 * @param {string} look
 * @param {Child[]} children
 */
function row(look, ...children) {
  return html("li", { class: look }, ...children);
}

/** @param {string} text */
function name(text) {
  return html("b", {}, text);
}

/**
 * @param {Note & { note: "guard" | "cooling" | "reentry" }} note
 * @param {string} machine The inner machine that it came from, if any.
 */
function answer(note, machine) {
  const reason = objection(note);
  const text = note.note === "guard" ? `${note.state}.${note.hook}` : reason;
  return html("span", { class: `guard ${reason ? "no" : "yes"}` }, machine && `${machine}: `, text);
}

/**
 * @param {Note} note Any that is not part of a candidate's row.
 * @param {Chart} chart
 * @param {Story} story
 */
function line(note, chart, story) {
  switch (note.note) {
    case "arm":
    case "passed": {
      const arm = chart.arms[note.index];
      const isOwn =
        arm.trigger === (story.call === "tick" ? "tick" : story.subject.split(/[( ]/)[0]);
      const code = html("code", {}, isOwn ? "" : `on ${arm.trigger}: `, armText(arm));
      return row(note.note, code, note.note === "passed" && html("span", {}, "does not hold"));
    }
    case "scaled":
      return row("plain scaled", `time_scale makes the step ${note.step}`);
    case "frozen":
      return row("plain scaled", "Frozen by time_scale");
    case "duration":
      return row("draw", name(note.state), ` lasts ${note.time} this time`);
    case "already":
      return row("plain", name(note.target), " is already current");
    case "stayed":
      return row("plain", "Stays where it is");
    case "panicked":
      return row("refused", `The game's code panicked here: ${story.panic}`);
    case "aim":
      return row("aim", "Tries ", name(note.target));
    case "figure": {
      const { kind } = chart.multis.find(({ name }) => name === note.multi) ?? {};
      const text = `${kind?.includes("best") ? "score" : "weight"} ${note.value}`;
      const look = Number(note.value.replace("inf", "Infinity")) > 0 ? "figure" : "figure no";
      return row(look, name(note.member), html("span", { class: "number" }, text));
    }
    case "draw":
      return row("draw", "Draws ", name(note.member));
    case "changed":
      return row("changed", note.from ? `${note.from} → ` : "Starts in ", name(note.to));
    case "refused":
      return row(
        "refused",
        name(note.target),
        " is refused",
        note.cause === "data" && `: ${objection(note)}`,
      );
    case "buffer":
      return row(`buffer ${note.fate}`, name(note.event), ` ${FATES[note.fate]}`);
    case "finished":
      return row("plain", "The state finishes");
    case "done":
      return row("plain", "The machine is done", chart.result && `, with a ${chart.result}`);
    case "stopped":
      return row("plain", `Stops in ${note.leaf}`);
    default:
      return null;
  }
}

/**
 * The margin of a best multi, once its last score has been told.
 * @param {Note} note
 * @param {Chart} chart
 */
function margin(note, chart) {
  if (note.note !== "figure") return [];
  const multi = chart.multis.find(({ name }) => name === note.multi);
  if (!multi?.margin || multi.members.at(-1)?.name !== note.member) return [];
  const text = `While watching, ${multi.name} adds margin(${multi.margin}) to the current member`;
  return [row("plain margin", text)];
}

/**
 * What the call found, where the machines did not stand as the recorder had left them.
 * @param {History} history
 * @param {Story} story
 */
function unrecorded({ machines }, { found = [] }) {
  return found.flatMap(({ place, from, to, first }) => {
    if (first) return [];
    const { path } = machines[place];
    const what = from === to ? "its timers or status" : `${from ?? "stopped"} → ${to ?? "stopped"}`;
    const text = `Changed outside the recorder, before this call: ${path && `${path.slice(1)}: `}${what}`;
    return html("p", { class: "unrecorded" }, text);
  });
}

/**
 * @param {History} history
 * @param {Story} story
 */
function steps({ machines }, story) {
  const list = html("ol", { class: "steps" });
  let [into, intoPath] = [list, ""];
  /** @type {HTMLElement | null} */
  let candidate = null;
  let candidatePath = "";
  for (const [path, note] of located(story)) {
    const isAnswer = note.note === "guard" || note.note === "cooling" || note.note === "reentry";
    // The guards of an inner machine answer for the host's candidate, so they stay in its row.
    if (isAnswer && candidate) {
      candidate.append(answer(note, path.slice(candidatePath.length + 1)));
      if (objection(note)) candidate.classList.add("no");
      continue;
    }
    if (path !== intoPath) {
      [into, intoPath] = [path ? html("ol", { class: "steps" }) : list, path];
      if (path) list.append(row("inner", html("h4", {}, path.slice(1)), into));
    }
    candidate = null;
    if (note.note === "candidate") {
      [candidate, candidatePath] = [row("candidate", name(note.leaf)), path];
      into.append(candidate);
    } else if (isAnswer) {
      into.append(row("candidate", answer(note, "")));
    } else {
      const chart = chartAt(machines, path);
      into.append(line(note, chart, story) ?? "", ...margin(note, chart));
    }
  }
  if (story.call === "event" && story.notes.length === 0) {
    list.append(row("plain", "The machine is done, so it ignores events"));
  }
  return list;
}

/** @param {Story} story */
function outcome({ call, notes }) {
  if (call === "note" || call === "setting") return null;
  const has = (/** @type {string} */ kind) => notes.some(({ note }) => note === kind);
  const isKept = notes.some((note) => note.note === "buffer" && note.fate === "kept");
  const words = ["panicked", "changed", "kept", "refused"];
  const word = words.find((word) => (word === "kept" ? isKept : has(word))) ?? "";
  return html("span", { class: `outcome ${word}` }, word || "no change");
}

/**
 * @param {History} history
 * @param {Moment} moment
 */
export function why(history, moment) {
  const calls = moment.stories.flatMap((story) => {
    const title = html("h3", {}, html("span", { class: "kind" }, CALLS[story.call]));
    const isLong = story.subject.includes("\n");
    title.append(
      html("span", { class: "subject" }, !isLong && story.subject),
      outcome(story) ?? "",
    );
    const remark = isLong && html("p", { class: "remark" }, story.subject);
    const call = html("section", { class: "call" }, title, remark, steps(history, story));
    return [...unrecorded(history, story), call];
  });
  return [...calls, changedValues(moment), timers(moment)].filter((part) => part !== null);
}
