/** A file's games: ticking them all, and keeping within the limit before the form is sent. */

import { formPart, part } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";

const form = formPart("choose-games");
const most = Number(form.dataset.most);
const all = /** @type {HTMLInputElement} */ (part("all-games"));
const boxes = [...form.querySelectorAll("input")].filter(
  (box) => box.name === "games" && !box.disabled,
);

function showCount() {
  const count = boxes.filter((box) => box.checked).length;
  const facts = { count, most, total: boxes.length };
  part("games-chosen").textContent = interpolate(gettext("%(count)s of %(total)s chosen"), facts);
  all.checked = count > 0 && count >= Math.min(most, boxes.length);
  all.indeterminate = count > 0 && !all.checked;
  const tooMany = interpolate(gettext("Choose at most %(most)s games at a time."), facts);
  all.setCustomValidity(count > most ? tooMany : count ? "" : gettext("Choose at least one game."));
}

form.addEventListener("change", ({ target }) => {
  if (target === all) boxes.forEach((box, index) => (box.checked = all.checked && index < most));
  showCount();
});
addEventListener("pageshow", showCount);
showCount();
