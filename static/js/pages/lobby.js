/** The challenges page. While it is open, its socket keeps the visitor's live challenges up. */

import { awaited, follow, tell } from "../challenges/acting.js";
import { rowOf } from "../challenges/rows.js";
import { formPart, optionalPart, part, reveal, startData } from "../dom.js";
import { Connection } from "../play/connection.js";

/** @typedef {import("../challenges/rows.js").Challenge} Challenge */

const viewer = startData();
/** Rows are kept while their challenge is unchanged, and so is the keyboard's focus. */
let rows = /** @type {Map<string, HTMLElement>} */ (new Map());
awaited.add(Number(new URLSearchParams(location.search).get("posted")));
if (location.search.includes("posted=")) history.replaceState(null, "", location.pathname);

/** @param {Challenge[]} challenges @param {boolean} isNews */
function show(challenges, isNews) {
  const earlier = rows;
  rows = new Map();
  for (const challenge of challenges) {
    const key = JSON.stringify(challenge);
    rows.set(key, earlier.get(key) ?? rowOf(challenge, viewer));
    if (isNews && !earlier.has(key)) tell(challenge);
    if (challenge.role === "poster") follow(challenge);
  }
  for (const [key, row] of earlier) if (!rows.has(key)) row.remove();
  for (const role of ["opponent", "poster", "anyone"]) {
    const list = part(`${role}-challenges`);
    const listed = challenges.filter((challenge) => challenge.role === role);
    listed.forEach((challenge, index) => {
      const row = rows.get(JSON.stringify(challenge));
      if (row && !row.isConnected) list.insertBefore(row, list.children[index] ?? null);
    });
    list.hidden = !listed.length;
    if (role === "anyone") reveal("no-challenges", !listed.length);
    else list.parentElement?.toggleAttribute("hidden", !listed.length);
  }
  const isWaiting = challenges.some(
    (it) => it.role === "poster" && it.live && it.status === "open",
  );
  reveal("stay-here", isWaiting);
}

function suggestMatch() {
  const chosen = new FormData(formPart("new-challenge"));
  reveal(
    "lopsided",
    viewer.lopsided_formats.includes(chosen.get("format")) &&
      !chosen.has("match") &&
      !chosen.has("even"),
  );
}

if (optionalPart("new-challenge")) {
  part("new-challenge").addEventListener("change", suggestMatch);
  suggestMatch();
}
show(viewer.challenges, false);
new Connection("/ws/play/", (message) => {
  if (message.type === "challenges") show(message.challenges, true);
});
