// Where the recording comes from: the page's own file, or the game that served the page.

export const isLive = document.getElementById("data:overview") === null;

/** The game answered, and said no. */
export class Refused extends Error {}

/** Another run of the game answered, in which the ids mean other characters. */
export class Restarted extends Error {}

/**
 * @param {string} path
 * @param {string | null} run
 * @param {RequestInit} options
 */
async function ask(path, run, options) {
  const headers = { "content-type": "application/json", ...(run && { "inspector-run": run }) };
  const response = await fetch(`api/${path}`, { ...options, headers });
  if (response.status === 409) throw new Restarted(await response.text());
  if (!response.ok) throw new Refused(await response.text());
  return response.json();
}

/**
 * It never gives up: a suspended game would still act on the request when it goes on.
 * @param {string} path
 * @param {string} run
 * @param {unknown} body
 */
export function post(path, run, body) {
  return ask(path, run, { method: "POST", body: JSON.stringify(body) });
}

/**
 * A saved page has each answer in an element of its own, which is parsed only when it is wanted.
 * @param {string} path
 * @param {string | null} run
 * @param {string} [query]
 * @returns {Promise<any>}
 */
export async function read(path, run, query = "") {
  if (isLive) return ask(path + query, run, { signal: AbortSignal.timeout(4000) });
  const element = document.getElementById(`data:${path}`);
  if (!element) throw new Error("a part of the file is missing");
  return JSON.parse(element.textContent);
}
