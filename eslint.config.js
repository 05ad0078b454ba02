import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: [".venv", ".*_cache", "data", "build", "dist"] },
  js.configs.recommended,
  // Pages may use only what the browsers in package.json have.
  {
    ...compat.configs["flat/recommended"],
    files: ["static/**"],
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
  },
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" },
  },
];
