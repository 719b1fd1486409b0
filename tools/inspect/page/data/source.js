// Where the recording comes from: the page's own file, or the game that served the page.

export const isLive = document.getElementById("data:overview") === null;

/** The game answered, and said no. */
export class Refused extends Error {}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function ask(path, options) {
  const response = await fetch(`api/${path}`, { ...options, signal: AbortSignal.timeout(4000) });
  if (!response.ok) throw new Refused(await response.text());
  return response;
}

/**
 * A saved page has each answer in an element of its own, which is parsed only when it is wanted.
 * @param {string} path
 * @param {string} [query]
 * @returns {Promise<any>}
 */
export async function read(path, query = "") {
  if (isLive) return (await ask(path + query)).json();
  const element = document.getElementById(`data:${path}`);
  if (!element) throw new Error("a part of the file is missing");
  return JSON.parse(element.textContent);
}
