import js from "@eslint/js";
import globals from "globals";

const parsesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text stays text: build elements with lib/dom.js.",
}));

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-eval": "error",
      "no-restricted-properties": ["error", ...parsesMarkup],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
