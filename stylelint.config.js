// One value of a shorthand, which may be a function with another inside it.
const VALUE = String.raw`(?:[^\s()]|\((?:[^()]|\([^()]*\))*\))+`;
const valuesOrMore = (count) => new RegExp(String.raw`^(?:${VALUE}\s+){${count - 1}}\S`);

// Checks the stylesheets against the browsers in package.json, and that they suit any language.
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

    "property-disallowed-list": [
      [/^(?!--)(.*-)?(left|right|top|bottom)(-|$)/, /^(min-|max-)?(width|height)$/],
      { message: (name) => `Use the logical form of "${name}", which follows the language.` },
    ],
    "declaration-property-value-disallowed-list": [
      {
        "/^(text-align|float|clear|justify-.*|background-position)$/": [/\b(left|right)\b/],
        // These set the left and the right apart.
        "/^((scroll-)?(margin|padding)|inset|border-(width|style|color))$/": [valuesOrMore(4)],
        "border-radius": [valuesOrMore(2)],
        // No catalogue can reach words in a stylesheet.
        content: [/^(?:[^"]|"[^"]*")*"[^"]*\p{L}[^"]*"/u],
      },
      {
        message: (name) =>
          name === "content"
            ? "Words cannot be translated here. Take them from the page with attr()."
            : `This "${name}" tells left from right. Use start and end.`,
      },
    ],
  },
};
