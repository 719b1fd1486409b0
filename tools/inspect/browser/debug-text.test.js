import assert from "node:assert/strict";
import { test } from "node:test";
import { fields } from "#data/debug-text";

/** @param {string} text */
function leaves(text) {
  return fields("it", text).flatMap(({ path, value, isStruct }) =>
    isStruct ? [] : `${path}=${value}`,
  );
}

test("structs are taken apart, and all else is one value", () => {
  const text = "A { b: B { c: [1, 2], é: Some(C { d: 1 }) }, e: (), .. }";
  assert.deepEqual(leaves(text), ["it.b.c=[1, 2]", "it.b.é=Some(C { d: 1 })", "it.e=()"]);
});

test("brackets and commas in quotations do not count", () => {
  const text = String.raw`A { b: "}, c: \"{", d: '{', e: '\'', f: '\u{7f}', g: ',' }`;
  assert.deepEqual(leaves(text), [
    'it.b="}, c: \\"{"',
    "it.d='{'",
    "it.e='\\''",
    "it.f='\\u{7f}'",
    "it.g=','",
  ]);
});

test("what does not fit stays whole", () => {
  for (const text of ["A { b: :) }", "A { 1, 2 }", "A { b: [1…", "A { .. }", ""]) {
    assert.deepEqual(leaves(text), [`it=${text}`]);
  }
});
