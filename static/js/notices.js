import { make, optionalPart, part, reveal } from "./dom.js";
import { playSound } from "./sound.js";

let toastTimer = 0;

/** Say something to a screen reader only. @param {string} text */
export function announce(text) {
  const log = part("announcer");
  log.append(make("p", {}, text));
  if (log.childElementCount > 6) log.firstElementChild?.remove();
}

/** Show a line of the page, or hide it if empty, and say it once. @param {string} name @param {string} text */
export function say(name, text) {
  if (part(name).textContent !== text) {
    part(name).textContent = text;
    if (text) announce(text);
  }
  reveal(name, text);
}

/** Show and say something for a moment. @param {string} text */
export function toast(text) {
  const box = optionalPart("toast");
  box?.replaceChildren(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box?.replaceChildren(), 2500 + 40 * text.length);
}

/** @param {unknown} problem an error, or a message */
export function complain(problem) {
  toast(problem instanceof Error ? problem.message : String(problem));
  playSound("refused");
}

/** Ask before something that cannot be undone. @param {string} question @param {string} verb */
export function confirmed(question, verb) {
  const dialog = /** @type {HTMLDialogElement} */ (part("question"));
  part("question-text").textContent = question;
  part("question-verb").textContent = verb;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
