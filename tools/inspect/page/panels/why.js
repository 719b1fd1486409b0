// Tells what each call of a frame did, and why.

/** @import { Chart, Note, Story } from "#data/format" */
/** @import { Child } from "#dom" */
/** @import { History, Moment } from "#data/history" */
import { armText, covering } from "#data/charts";
import { located, objection } from "#data/story";
import { hint, html } from "#dom";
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
 * @param {Note & { note: "guard" | "cooling" }} note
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
    case "arm": {
      const arm = chart.arms[note.index];
      const isOwn = story.call === "event" || arm.trigger === "tick";
      return row("arm", html("code", {}, isOwn ? "" : `on ${arm.trigger}: `, armText(arm)));
    }
    case "already":
      return row("plain", name(note.target), " is already current");
    case "stayed":
      return row("plain", "Stays where it is");
    case "panicked":
      return row("refused", "The game's code panicked here");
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
      return row("refused", name(note.target), " is refused");
    case "buffer":
      return row(`buffer ${note.fate}`, name(note.event), ` ${FATES[note.fate]}`);
    case "finished":
      return row("plain", "The state finishes");
    case "done":
      return row("plain", "The machine is done");
    case "stopped":
      return row("plain", `Stops in ${note.leaf}`);
    default:
      return null;
  }
}

/**
 * An event's arms for this leaf that come before the one that decided. Their conditions failed.
 * @param {Chart} chart
 * @param {number} index
 * @param {string} leaf
 */
function passedOver(chart, index, leaf) {
  const { trigger } = chart.arms[index];
  if (trigger === "tick" || trigger === "finish") return [];
  return chart.arms
    .slice(0, index)
    .filter((arm) => arm.trigger === trigger && arm.when && covering(chart, arm, leaf))
    .map((arm) => row("passed", html("code", {}, armText(arm)), html("span", {}, "does not hold")));
}

/**
 * @param {History} history
 * @param {Story} story
 * @param {Map<string, string>} leaves Where each machine stands. This keeps it up to date.
 */
function steps({ machines }, story, leaves) {
  const list = html("ol", { class: "steps" });
  let [into, intoPath] = [list, ""];
  /** @type {HTMLElement | null} */
  let candidate = null;
  let candidatePath = "";
  for (const [path, note] of located(story)) {
    const isAnswer = note.note === "guard" || note.note === "cooling";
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
      const chart = machines.find((machine) => machine.path === path)?.chart;
      if (note.note === "changed") leaves.set(path, note.to);
      if (note.note === "arm" && chart)
        into.append(...passedOver(chart, note.index, leaves.get(path) ?? ""));
      const element = chart && line(note, chart, story);
      if (element) into.append(element);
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
  if (!moment.after) return [hint("Nothing is recorded of this character until a later frame.")];
  const leaves = new Map(moment.before?.places.map(({ path, leaf }) => [path, leaf]));
  const calls = moment.stories.map((story) => {
    const title = html("h3", {}, html("span", { class: "kind" }, CALLS[story.call]));
    const isLong = story.subject.includes("\n");
    title.append(
      html("span", { class: "subject" }, !isLong && story.subject),
      outcome(story) ?? "",
    );
    const remark = isLong && html("p", { class: "remark" }, story.subject);
    return html("section", { class: "call" }, title, remark, steps(history, story, leaves));
  });
  const left = moment.leftOut;
  return [
    left > 0 && hint(`${left} earlier calls are left out. Does the game call next_frame()?`),
    calls.length === 0 && hint("This character was not called in this frame."),
    ...calls,
    changedValues(moment),
    timers(moment),
  ].filter((part) => part instanceof Node);
}
