/**
 * The preferences dialog. What it shows is what is saved, in every tab and after Back.
 *
 * A page that Back brings up may be older than the last change, so the latest choices are also kept
 * in the browser. A page that comes fresh from the server replaces them.
 */

import { onClick, optionalPart, part, reveal } from "../dom.js";
import { fieldsOf } from "../http.js";
import { toast } from "../notices.js";
import { playSound } from "../sound.js";
import { save } from "./submissions.js";

const KEY = "preferences";

const display = optionalPart("display");
if (display instanceof HTMLFormElement) manage(display);

/** @param {HTMLFormElement} form */
function manage(form) {
  const dialog = /** @type {HTMLDialogElement} */ (part("preferences"));
  const shown = () => Object.fromEntries(fieldsOf(form));
  const share = () => localStorage.setItem(KEY, JSON.stringify(shown()));
  let saved = shown();

  /** @param {Record<string, string>} choices */
  function show(choices) {
    for (const [name, value] of Object.entries(choices)) {
      const field = /** @type {RadioNodeList | null} */ (form.elements.namedItem(name));
      if (field) field.value = value;
      if (name in document.documentElement.dataset) document.documentElement.dataset[name] = value;
    }
  }

  function catchUp() {
    show(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    saved = shown();
  }

  form.addEventListener("change", async ({ target }) => {
    const { name, value, type } = /** @type {HTMLInputElement} */ (target);
    if (type === "range") playSound(name.replace("_level", ""));
    reveal("not-saved", false);
    show({ [name]: value });
    share();
    try {
      await save(form, { [name]: value });
      saved[name] = value;
    } catch (problem) {
      if (shown()[name] !== value) return; // a later change has taken its place
      show({ [name]: saved[name] });
      share();
      const text = `That change was not saved. ${/** @type {Error} */ (problem).message}`;
      part("not-saved").textContent = text;
      reveal("not-saved", dialog.open); // a toast would be behind the dialog
      if (dialog.open) part("not-saved").scrollIntoView({ block: "nearest" });
      else toast(text);
    }
  });
  onClick("open-preferences", () => dialog.showModal());
  dialog.addEventListener("close", () => reveal("not-saved", false));

  addEventListener("storage", catchUp);
  addEventListener("pageshow", ({ persisted }) => {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (persisted || visit?.type === "back_forward") catchUp();
    else share();
  });
}
