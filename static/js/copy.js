import { capital } from "./dom.js";
import { toast } from "./notices.js";

/** Copy a field's text, and say so. @param {HTMLElement} element @param {string} noun such as "link" */
export async function copyField(element, noun) {
  const field = /** @type {HTMLInputElement | HTMLTextAreaElement} */ (element);
  field.select();
  // There is no clipboard API on plain http, as on a home network.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const done = `${capital(noun)} copied.`;
  toast(isCopied || document.execCommand("copy") ? done : `Copy the selected ${noun}.`);
}
