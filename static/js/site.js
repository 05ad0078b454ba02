/** What every page has: the preferences dialog, forms that are safe to send, and copy buttons. */

import { capital, onClick, part } from "./dom.js";
import { toast } from "./notices.js";
import "./forms/preferences.js";
import "./forms/submissions.js";

onClick("copy", async () => {
  const field = /** @type {HTMLInputElement} */ (part("to-copy"));
  field.select();
  // There is no clipboard API on plain http, as on a home network.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const noun = field.dataset.noun ?? "link";
  const isDone = isCopied || document.execCommand("copy");
  toast(isDone ? `${capital(noun)} copied.` : `Copy the selected ${noun}.`);
});
