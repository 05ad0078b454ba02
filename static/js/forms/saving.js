/**
 * Forms that save as they change.
 *
 * A change stays in the tab's storage until the server has answered for it. If the page is left
 * before then, as on a slow link, it is sent on the way out, and again by the next page.
 */

import { ask, fieldsOf } from "../http.js";
import { complain } from "../notices.js";

/** @typedef {Record<string, string>} Choices */

/** One at a time: the first save makes the guest, and the next must arrive with their cookie. */
let saving = Promise.resolve();

/** The changes that the server has not answered for. @param {HTMLFormElement} form @returns {Choices} */
export function unanswered(form) {
  return JSON.parse(sessionStorage.getItem(addressOf(form)) ?? "{}");
}

/**
 * Store changes. Those made while one request is under way go together in the next.
 * @param {HTMLFormElement} form
 * @param {Choices} changes
 * @param {(sent: Choices, problem?: Error) => void} answered
 */
export function save(form, changes, answered) {
  keep(form, { ...unanswered(form), ...changes });
  saving = saving.then(async () => {
    const sent = unanswered(form);
    if (!Object.keys(sent).length) return;
    const problem = await ask(addressOf(form), sent).then(
      () => undefined,
      (error) => error,
    );
    const since = Object.entries(unanswered(form)).filter(([name, value]) => sent[name] !== value);
    keep(form, Object.fromEntries(since));
    answered(sent, problem);
  });
}

/** @param {HTMLFormElement} form @param {Choices} choices */
export function choose(form, choices) {
  for (const [name, value] of Object.entries(choices)) {
    const field = /** @type {RadioNodeList | null} */ (form.elements.namedItem(name));
    if (field) field.value = value;
  }
}

/** @param {HTMLFormElement} form */
function addressOf(form) {
  return form.dataset.savesTo ?? "";
}

/** @param {HTMLFormElement} form @param {Choices} changes */
function keep(form, changes) {
  sessionStorage.setItem(addressOf(form), JSON.stringify(changes));
}

/** @param {HTMLFormElement} form a game's set-up, which is also submitted as a whole */
function manageSetup(form) {
  /** @param {Choices} changes */
  const store = (changes) => save(form, changes, (_, problem) => problem && complain(problem));
  choose(form, unanswered(form));
  store({});
  form.addEventListener("change", ({ target }) => {
    // A group is stored whole, since "Other" means nothing without its menu.
    const group = target instanceof Element && target.closest("fieldset");
    if (!group) return;
    const own = [...fieldsOf(form)].filter(([name]) => group.elements.namedItem(name));
    store(Object.fromEntries(own));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    saving.then(() => form.submit());
  });
}

for (const form of document.forms) {
  if (!form.dataset.savesTo) continue;
  if (form.matches("[method=post]")) manageSetup(form);
  addEventListener("pagehide", () => {
    const left = unanswered(form);
    if (Object.keys(left).length) ask(addressOf(form), left).catch(() => {});
  });
}
