/**
 * The page's element marked `data-js="name"`.
 * @param {string} name
 * @returns {HTMLElement}
 */
export function part(name) {
  const found = optionalPart(name);
  if (!found) throw new Error(`The page has no ${name}.`);
  return found;
}

/** @param {string} name @returns {HTMLElement | null} */
export function optionalPart(name) {
  return document.querySelector(`[data-js="${name}"]`);
}

/** @param {string} name */
export function formPart(name) {
  return /** @type {HTMLFormElement} */ (part(name));
}

/** @param {string} name @param {() => unknown} listener */
export function onClick(name, listener) {
  optionalPart(name)?.addEventListener("click", () => {
    if (part(name).ariaDisabled !== "true") listener();
  });
}

/**
 * For what must not be done twice by a double click.
 * @param {string | HTMLElement} button
 * @param {() => unknown} listener
 */
export function onSingleClick(button, listener) {
  const element = typeof button === "string" ? optionalPart(button) : button;
  element?.addEventListener("click", ({ detail }) => {
    if (detail < 2 && element.getAttribute("aria-disabled") !== "true") listener();
  });
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {string} name
 * @param {boolean} isEnabled
 */
export function enable(name, isEnabled) {
  optionalPart(name)?.setAttribute("aria-disabled", String(!isEnabled));
}

/** @param {string} name @param {unknown} isShown */
export function reveal(name, isShown) {
  optionalPart(name)?.toggleAttribute("hidden", !isShown);
}

/**
 * A new element. Strings among the children stay text.
 * @param {string} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Node[]} children */
export function draw(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** What the server put in the page for its script. @returns {any} */
export function startData() {
  return JSON.parse(document.getElementById("start")?.textContent ?? "null");
}

export function wantsStillness() {
  const { motion } = document.documentElement.dataset;
  return (
    motion === "reduced" || (motion !== "full" && matchMedia("(prefers-reduced-motion)").matches)
  );
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
