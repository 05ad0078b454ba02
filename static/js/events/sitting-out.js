/** On a board's page: sitting out from the next pairing on, without leaving the board. */

import { part } from "../dom.js";
import { ask } from "../http.js";
import { complain } from "../notices.js";

const box = /** @type {HTMLInputElement} */ (part("sit-out"));
let stored = box.checked;
/** Requests go one at a time, so the last choice is the one that stays. */
let latest = Promise.resolve();

async function store() {
  const wanted = box.checked;
  if (wanted === stored) return;
  try {
    await ask(String(wanted ? box.dataset.whenTicked : box.dataset.whenCleared), {});
    stored = wanted;
  } catch (error) {
    box.checked = stored;
    complain(/** @type {Error} */ (error));
  }
}

box.addEventListener("change", () => (latest = latest.then(store)));
