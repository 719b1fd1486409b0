// What the crate writes and the page reads. The two ship together, so this has no version.

export interface Overview {
  /** Differs between runs of the game. */
  run: string;
  characters: Character[];
}

export interface Character {
  id: number;
  name: string;
  machine: string;
  leaf: string | null;
  /** Its recorder has been dropped. */
  gone: boolean;
}

export interface Chart {
  name: string;
  default: string;
  initial: string;
  states: State[];
  multis: Multi[];
  arms: Arm[];
}

export interface State {
  name: string;
  parent: string | null;
  leaf: boolean;
  /** As declared: `lasts(20)`, `final`. */
  traits: string[];
  runs: { name: string; restart: string; chart: Chart }[];
}

export interface Multi {
  name: string;
  /** As declared: `auto best multi`, `sequence`. */
  kind: string;
  members: { name: string; figure: string | null }[];
}

export interface Arm {
  trigger: string;
  pattern: string[];
  /** Its timer and its condition, as declared. */
  when: string;
  /** All that follows the `=>`. */
  action: string;
  target: string | null;
}

/** A run of calls, numbered from `from`. The game no longer has those before `oldest`. */
export interface Calls {
  oldest: number;
  from: number;
  more: boolean;
  lines: Line[];
}

/** A call: its frame, then its story, places, timers, values and what the game showed. */
export type Line = [number, ...Patch[]];

/** No change, a whole text, or pairs of a number and a new piece of the text split at commas. */
export type Patch = 0 | string | [number, string][];

export interface Story {
  call: "tick" | "event" | "request" | "start" | "note" | "setting";
  subject: string;
  notes: Note[];
}

export type Note =
  | { note: "in"; name: string }
  | { note: "out" }
  | { note: "arm" | "acted"; index: number }
  | { note: "already"; target: string }
  | { note: "aim"; target: string }
  | { note: "candidate"; leaf: string }
  | { note: "guard"; state: string; hook: string; answer: boolean }
  | { note: "cooling"; state: string }
  | { note: "figure"; multi: string; member: string; value: string }
  | { note: "draw"; member: string }
  | { note: "changed"; from: string | null; to: string }
  | { note: "refused"; target: string }
  | { note: "stopped"; leaf: string }
  | { note: "stayed" | "finished" | "done" | "panicked" }
  | { note: "buffer"; event: string; fate: Fate };

export type Fate = "kept" | "retried" | "spent" | "replaced" | "expired" | "dropped";

/** Where one machine stands. They come in the chart's order, each host before those that it runs. */
export interface Place {
  leaf: string;
  watching: string | null;
  following: string | null;
  active: boolean;
  finished: boolean;
  done: boolean;
}

export type Timer = [
  place: number,
  kind: "clock" | "cooldown" | "kept",
  name: string,
  time: number,
];

export interface Settings {
  settings: Setting[];
  /** The number of the last edit that the game has tried, and what was wrong with it. */
  tried: number;
  error: string | null;
}

export interface Setting {
  path: string[];
  doc: string;
  min: number | null;
  max: number | null;
  kind: "whole" | "real" | "switch" | "text" | "other";
  /** As JSON, so that a large whole number keeps every digit. */
  value: string;
}
