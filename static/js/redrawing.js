import { pause } from "./dom.js";

const RETRY_PAUSE = 2000;

let redraws = 0;

/** Replace the parts marked `data-redrawn` with the server's. False if it gave no page. */
export async function fetchParts() {
  const response = await fetch(location.pathname);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of fresh.querySelectorAll("[data-redrawn]")) {
    const old = document.querySelector(`[data-redrawn="${part.getAttribute("data-redrawn")}"]`);
    if (old && (!old.isEqualNode(part) || part instanceof HTMLTemplateElement)) replace(old, part);
  }
  if (response.ok) document.title = fresh.title;
  return response.ok;
}

/** Fetch the parts until that works. A burst of calls shares a fetch. */
export async function redraw(betweenFetches = RETRY_PAUSE) {
  if (redraws++) return;
  while (redraws) {
    const asked = redraws;
    const isDrawn = await fetchParts().catch(() => false);
    if (isDrawn && asked === redraws) redraws = 0;
    else await pause(isDrawn ? betweenFetches : RETRY_PAUSE);
  }
}

/** A control that is drawn the same keeps the keyboard's focus. @param {Element} old @param {Element} part */
function replace(old, part) {
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  old.replaceWith(part);
  const twin = [...part.querySelectorAll("a, button")].find((each) => each.isEqualNode(focused));
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}
