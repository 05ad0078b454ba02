/**
 * The preferences dialog. What it shows is what is saved, in every tab and after Back.
 *
 * A page that Back brings up may be older than the last change, so the latest choices are also kept
 * in the browser. A page that comes fresh from the server replaces them.
 */

import { onClick, optionalPart, part, reveal } from "../dom.js";
import { fieldsOf } from "../http.js";
import { gettext, interpolate } from "../i18n.js";
import { toast } from "../notices.js";
import { playSound } from "../sound.js";
import { choose, save, unanswered } from "./saving.js";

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
    choose(form, choices);
    const { dataset } = document.documentElement;
    for (const [name, value] of Object.entries(choices)) if (name in dataset) dataset[name] = value;
  }

  function catchUp() {
    show(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    saved = shown();
  }

  /** @param {Record<string, string>} changes */
  function change(changes) {
    show(changes);
    share();
    save(form, changes, (sent, problem) => {
      if (problem) takeBack(sent, problem);
      else Object.assign(saved, sent);
    });
  }

  /** Those that a later change has replaced stay. @param {Record<string, string>} sent @param {Error} problem */
  function takeBack(sent, problem) {
    const lost = Object.keys(sent).filter((name) => shown()[name] === sent[name]);
    if (!lost.length) return;
    show(Object.fromEntries(lost.map((name) => [name, saved[name]])));
    share();
    const text = interpolate(gettext("That change was not saved. %(reason)s"), {
      reason: problem.message,
    });
    part("not-saved").textContent = text;
    reveal("not-saved", dialog.open); // a toast would be behind the dialog
    if (dialog.open) part("not-saved").scrollIntoView({ block: "nearest" });
    else toast(text);
  }

  form.addEventListener("change", ({ target }) => {
    const { name, value, type } = /** @type {HTMLInputElement} */ (target);
    if (type === "range") playSound(name.replace("_level", ""));
    reveal("not-saved", false);
    change({ [name]: value });
  });
  onClick("open-preferences", () => dialog.showModal());
  dialog.addEventListener("close", () => reveal("not-saved", false));

  addEventListener("storage", catchUp);
  addEventListener("pageshow", ({ persisted }) => {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (persisted || visit?.type === "back_forward") catchUp();
    change(unanswered(form));
  });
}
