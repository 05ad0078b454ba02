/** The site's menu, on screens too narrow for a row of links. */

import { part } from "./dom.js";

const [masthead, menu, button] = [part("masthead"), part("menu"), part("menu-button")];

/** The row's length depends on the language, the font and the names, so it has to be measured. */
function foldIfCrowded() {
  masthead.classList.remove("is-folded");
  const isRow = button.offsetWidth === 0;
  masthead.classList.toggle("is-folded", isRow && masthead.scrollWidth > masthead.clientWidth);
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  menu.classList.toggle("is-open", isOpen);
  button.setAttribute("aria-expanded", String(isOpen));
}

/** @param {Event} event */
function closeIfElsewhere({ target }) {
  if (!(target instanceof Node && (menu.contains(target) || button.contains(target))))
    setOpen(false);
}

new ResizeObserver(foldIfCrowded).observe(masthead);
button.addEventListener("click", () => setOpen(!menu.classList.contains("is-open")));
document.addEventListener("pointerdown", closeIfElsewhere);
document.addEventListener("focusin", closeIfElsewhere);
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !menu.classList.contains("is-open")) return;
  setOpen(false);
  button.focus();
});
addEventListener("pagehide", () => setOpen(false));
