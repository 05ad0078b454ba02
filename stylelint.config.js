// Checks the stylesheets against the browsers in package.json.
export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      // The pages work just as well without these.
      { ignorePartialSupport: true, ignore: ["css-paged-media", "css-resize", "css-touch-action"] },
    ],
    // The plugin's data knows nothing of these.
    "function-disallowed-list": ["color-mix", "light-dark"],
    "selector-pseudo-class-disallowed-list": ["popover-open", "user-invalid", "user-valid"],
  },
};
