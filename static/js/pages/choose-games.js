/** A file's games: ticking them all, and keeping within the limit before the form is sent. */

import { formPart, part } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";

const form = formPart("choose-games");
const most = Number(form.dataset.most);
const all = /** @type {HTMLInputElement} */ (part("all-games"));
const boxes = [...form.querySelectorAll("input")].filter(
  (box) => box.name === "games" && !box.disabled,
);

function showCount() {
  const count = boxes.filter((box) => box.checked).length;
  const facts = { count, most, total: boxes.length };
  // Translators: How many games are ticked.
  const chosen = ngettext("%(count)s of %(total)s chosen", "%(count)s of %(total)s chosen", count);
  part("games-chosen").textContent = interpolate(chosen, facts);
  all.checked = count > 0 && count >= Math.min(most, boxes.length);
  all.indeterminate = count > 0 && !all.checked;
  const limit = ngettext(
    "Choose at most %(most)s game at a time.",
    "Choose at most %(most)s games at a time.",
    most,
  );
  const tooMany = interpolate(limit, facts);
  all.setCustomValidity(count > most ? tooMany : count ? "" : gettext("Choose at least one game."));
}

form.addEventListener("change", ({ target }) => {
  if (target === all) boxes.forEach((box, index) => (box.checked = all.checked && index < most));
  showCount();
});
addEventListener("pageshow", showCount);
showCount();
