// Makes files of what the page holds, so that saving needs no game.

/** @import { Calls, Chart, Overview } from "#data/format" */
/** @import { History } from "#data/history" */
import { Refused, isLive, read } from "#data/source";

/** @typedef {{ overview: Overview, histories: Map<number, History> }} Snapshot */

/** The document, before any view has drawn in it. */
const blank = isLive ? document.documentElement.getHTML() : "";

/**
 * @param {string} name
 * @param {string[]} parts
 */
export function download(name, ...parts) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} path
 * @param {unknown} value
 */
function answer(path, value) {
  // In JSON a `<` can only be inside a string, and without one no text can end the element.
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="data:${path}">${json}</script>\n`;
}

/**
 * @param {string} run
 * @param {number} id
 * @param {number} from
 */
async function callsFrom(run, id, from) {
  /** @type {Calls[]} */
  const parts = [];
  for (let more = true; more;) {
    /** @type {Calls} */
    const calls = await read(`characters/${id}/calls`, run, `?from=${from}`);
    parts.push(calls);
    [from, more] = [calls.from + calls.lines.length, calls.more];
  }
  return parts;
}

/**
 * Saves all that the page holds, and the rest too for as long as the game answers.
 * @param {Snapshot} snapshot
 * @param {boolean} mayAsk
 * @returns {Promise<number>} How many characters have no history in the file.
 */
export async function saveRecording({ overview, histories }, mayAsk) {
  const answers = [];
  const characters = [];
  // A live page goes on forgetting while the game is asked about the others.
  const held = new Map([...histories].map(([id, it]) => [id, { ...it, calls: it.stretches() }]));
  for (const character of overview.characters) {
    const { id } = character;
    const own = held.get(id);
    /** @type {Chart | undefined} */
    let chart = own?.chart;
    let [calls, through] = [own?.calls ?? [], own?.through ?? null];
    if (mayAsk && (through ?? -1) < overview.frame) {
      try {
        chart ??= await read(`characters/${id}/chart`, overview.run);
        calls = [...calls, ...(await callsFrom(overview.run, id, own?.next ?? 0))];
        through = overview.frame;
      } catch (error) {
        mayAsk = error instanceof Refused;
      }
    }
    characters.push({ ...character, through });
    if (through === null) continue;
    answers.push(answer(`characters/${id}/chart`, chart), answer(`characters/${id}/calls`, calls));
  }
  const [start, end] = blank.split("<!-- recording -->");
  const list = answer("overview", { ...overview, characters });
  download("recording.html", '<!doctype html>\n<html lang="en">', start, list, ...answers, end);
  return characters.filter(({ through }) => through === null).length;
}
