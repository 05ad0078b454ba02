/** Keeps asking for recent rounds to be reviewed, and shows each as it comes in. */

import { part, pause } from "../dom.js";
import { ask } from "../http.js";
import { gettext } from "../i18n.js";

const BETWEEN_ASKS = 2500;

const shownWaiting = () => Number(part("catch-up").dataset.waiting);

/** Only the parts that have changed are replaced, so the reader keeps their place. */
async function renew() {
  const response = await fetch(location.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const old of document.querySelectorAll("[data-fresh]")) {
    const fresh = page.querySelector(`[data-fresh="${old.getAttribute("data-fresh")}"]`);
    if (fresh && !fresh.isEqualNode(old)) old.replaceWith(fresh);
  }
}

async function askOnce() {
  const { waiting } = await ask(part("catch-up").dataset.from ?? "", {});
  if (waiting !== shownWaiting() || part("catch-up").matches(".warning")) await renew();
}

function showTrouble() {
  part("catch-up").classList.add("warning");
  part("catch-up").textContent = gettext("The reviews cannot be reached just now. Still trying…");
}

while (shownWaiting()) {
  if (!document.hidden) await askOnce().catch(showTrouble);
  await pause(BETWEEN_ASKS);
}
