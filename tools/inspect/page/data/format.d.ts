// What the crate writes and the page reads. The two ship together, so this has no version.

export interface Overview {
  /** Differs between runs of the game. */
  run: string;
  /** The frame that is under way. */
  frame: number;
  characters: Character[];
  /** Who was called last. */
  latest: number | null;
  /** A call that panicked, and is still that character's last. */
  failure: { id: number; frame: number; message: string } | null;
  /** The message of the panic for which the recording was saved. */
  panic: string | null;
  /** What was on the screen, in a file that a page has saved. */
  opening?: { id: number; frame: number };
}

export interface Character {
  id: number;
  name: string;
  machine: string;
  /** The machine's type. */
  kind: string;
  leaf: string | null;
  /** Its recorder has been dropped. */
  gone: boolean;
  /** Only the page still has it. */
  forgotten?: boolean;
  /** In a file that a page has saved: the last frame that it had loaded, if any. */
  through?: number | null;
}

export interface Chart {
  name: string;
  default: string;
  initial: string;
  timeScale: string | null;
  result: string | null;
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
  lasts: string | null;
  default: string | null;
  runs: { name: string; restart: string; chart: Chart }[];
}

export interface Multi {
  name: string;
  /** As declared: `auto best multi`, `sequence`. */
  kind: string;
  margin: string | null;
  members: { name: string; figure: string | null }[];
}

export interface Arm {
  trigger: string;
  pattern: string[];
  timer: string | null;
  condition: string | null;
  /** Its timer and its condition, as declared. */
  when: string;
  /** All that follows the `=>`. */
  action: string;
  target: string | null;
  resumes: boolean;
}

/** A run of calls, numbered from `from`. The game no longer has those before `oldest`. */
export interface Calls {
  oldest: number;
  /** The frame of the call before the oldest. */
  forgotten: number | null;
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
  /** The machines that did not stand as the last recorded call had left them. */
  found?: { place: number; from: string | null; to: string | null; first: boolean }[];
  panic?: string;
}

export type Note =
  | { note: "in"; name: string }
  | { note: "out" }
  | { note: "arm"; index: number; leaf: string }
  | { note: "passed"; index: number; leaf: string }
  | { note: "acted"; index: number }
  | { note: "already"; target: string }
  | { note: "aim"; target: string; leaf: string }
  | { note: "candidate"; leaf: string }
  | { note: "guard"; state: string; hook: string; answer: boolean }
  | { note: "cooling"; state: string }
  | { note: "reentry"; state: string }
  | { note: "duration"; state: string; time: number }
  | { note: "scaled"; step: number }
  | { note: "figure"; multi: string; member: string; value: string }
  | { note: "draw"; member: string }
  | { note: "changed"; from: string | null; to: string; target: string; sequence: string | null }
  | { note: "refused"; target: string; cause: "exit" | "entry" | "members" | "data" | "other" }
  | { note: "stopped"; leaf: string }
  | { note: "stayed" | "finished" | "done" | "frozen" | "panicked" }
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

export interface Sheet {
  frame: number;
  settings: Setting[];
  /** Why the settings cannot be listed. */
  problem: string | null;
  files: Record<"ron" | "toml" | "json", { Ok?: string; Err?: string }>;
}

/** A character that an edit was for. It has no outcome until its next call. */
export interface Reached {
  id: number;
  name: string;
  outcome: { set?: string; error?: string } | null;
}

export type Shape =
  | { kind: "switch" | "text" | "letter" | "unit" | "other" }
  | { kind: "whole"; name: string }
  | { kind: "real"; name: string }
  | { kind: "option"; of: Shape }
  | { kind: "list"; of: Shape }
  | { kind: "tuple"; items: Shape[] }
  | { kind: "struct"; fields: [string, Shape][] }
  | { kind: "enum"; variants: [string, Shape | null][] };

export interface Setting {
  path: string[];
  doc: string;
  min: number | null;
  max: number | null;
  shape: Shape;
  /** As JSON, so that a large whole number keeps every digit. */
  value: string;
  /** What it was before its first edit. */
  original: string | null;
}
