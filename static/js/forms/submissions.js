/** Sending forms: each is marked so that the server acts on it once, and some save as they change. */

import { ask } from "../http.js";
import { complain } from "../notices.js";

let mark = newMark();
// After Back, the same button means a new submission.
addEventListener("pageshow", ({ persisted }) => persisted && (mark = newMark()));
document.addEventListener("formdata", (event) => {
  const { target: form, formData } = /** @type {FormDataEvent} */ (event);
  // A field that is named "method" would hide the property.
  if (/** @type {Element} */ (form).matches("[method=post]")) formData.set("submission", mark);
});

function newMark() {
  // Not randomUUID, which plain http lacks.
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** One at a time: the first save makes the guest, and the next must arrive with their cookie. */
let saving = Promise.resolve();

/**
 * Store a change, after the ones before it.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} change
 * @returns {Promise<void>}
 */
export function save(form, change) {
  const saved = saving.then(() => ask(form.dataset.savesTo ?? "", change));
  saving = saved.catch(() => {});
  return saved;
}

for (const form of document.forms) {
  if (!form.matches("[method=post][data-saves-to]")) continue;
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || "unsaved" in target.dataset) return;
    save(form, { [target.name]: target.value }).catch(complain);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    saving.then(() => form.submit());
  });
}
