import { gettext } from "./i18n.js";

/**
 * Ask the server for JSON. A refusal becomes an error with the server's own words.
 * @param {string} url
 * @param {URLSearchParams | Record<string, string>} [form] makes it a POST
 * @returns {Promise<any>}
 */
export async function ask(url, form) {
  const headers = { Accept: "application/json", "X-CSRFToken": csrfToken() };
  const post = form && { method: "POST", body: new URLSearchParams(form), keepalive: true };
  const response = await fetch(url, { headers, ...post }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(
    answer?.error ?? gettext("The site cannot be reached. Check your connection and try again."),
  );
}

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  const fields = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  fields.delete("csrfmiddlewaretoken");
  fields.delete("submission");
  return fields;
}

function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}
