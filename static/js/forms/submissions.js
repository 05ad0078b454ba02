/** Sending forms: each is marked so that the server acts on it once. */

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
