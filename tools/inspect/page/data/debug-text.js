// Takes apart what `Debug` printed. A type can print anything, so what does not fit stays text.

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.[^']*|[^'\\])'|[^]/gu;

/**
 * Splits at the commas that are in no bracket or quotation, unless the brackets do not match.
 * @param {string} text
 */
function items(text) {
  const found = [""];
  let depth = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token) && --depth < 0) return null;
    if (token === "," && depth === 0) found.push("");
    else found[found.length - 1] += token;
  }
  return depth === 0 ? found.map((item) => item.trim()).filter((item) => item !== "..") : null;
}

/**
 * The fields of a struct, and theirs in turn, by their dotted paths. A variant with fields looks
 * just like a struct, so each struct's name is given too.
 * @param {string} path
 * @param {string} text
 * @returns {{ path: string, value: string, isStruct: boolean }[]}
 */
export function fields(path, text) {
  const [, name, body] = text.match(/^([\p{ID_Continue}]+) \{ (.*) \}$/su) ?? [];
  const parts = body
    ? items(body)?.map((item) => item.match(/^([\p{ID_Continue}#]+): (.*)$/su))
    : [];
  if (!parts?.length || !parts.every((part) => part !== null)) {
    return [{ path, value: text, isStruct: false }];
  }
  const inner = parts.flatMap(([, field, value]) =>
    fields(path ? `${path}.${field}` : field, value),
  );
  return [{ path, value: name, isStruct: true }, ...inner];
}
