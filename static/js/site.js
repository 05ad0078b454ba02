/** What every page has: the preferences dialog, forms that save themselves, and copy buttons. */

import { onClick, optionalPart, part } from "./dom.js";
import { ask } from "./http.js";
import { complain, toast } from "./notices.js";
import { playSound } from "./sound.js";

// One at a time: the first save makes the guest, and the next must arrive with their cookie.
let saving = Promise.resolve();

for (const form of document.querySelectorAll("form")) {
  const { savesTo } = form.dataset;
  if (!savesTo) continue;
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const change = { [target.name]: target.value };
    saving = saving.then(() => ask(savesTo, change)).catch(complain);
  });
  if (form.method !== "post") continue;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    saving.then(() => form.submit());
  });
}

onClick("open-preferences", () =>
  /** @type {HTMLDialogElement} */ (part("preferences")).showModal(),
);

optionalPart("display")?.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.type === "range") playSound(target.name.replace("_level", ""));
  else document.documentElement.dataset[target.name] = target.value;
});

onClick("copy", async () => {
  const field = /** @type {HTMLInputElement} */ (part("to-copy"));
  field.select();
  // There is no clipboard API on plain http, as on a home network.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  toast(isCopied || document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
});
