import js from "@eslint/js";
import globals from "globals";

// Users' names and values must stay text, so nothing may parse a string as markup.
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));

export default [
  { ignores: ["vendor"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-restricted-properties": ["error", ...markup] },
  },
  { files: ["browser/**"], languageOptions: { globals: globals.node } },
];
