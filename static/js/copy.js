import { gettext } from "./i18n.js";
import { toast } from "./notices.js";

/** What is said when it has been copied, and when it could not be. @type {Record<string, string[]>} */
const WORDS = {
  link: [gettext("Link copied."), gettext("Copy the selected link.")],
  moves: [gettext("Moves copied."), gettext("Copy the selected moves.")],
  // Translators: A bot's token is the secret with which it signs in.
  token: [gettext("Token copied."), gettext("Copy the selected token.")],
};

/** Copy a field's text, and say so. @param {HTMLElement} element @param {string} kind a key of `WORDS` */
export async function copyField(element, kind) {
  const field = /** @type {HTMLInputElement | HTMLTextAreaElement} */ (element);
  field.select();
  // There is no clipboard API on plain http, as on a home network.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const [done, undone] = WORDS[kind];
  toast(isCopied || document.execCommand("copy") ? done : undone);
}
