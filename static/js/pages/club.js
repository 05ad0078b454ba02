/** A club's page. The server draws it again whenever its socket tells of a change. */

import { follow, tell } from "../challenges/acting.js";
import { part } from "../dom.js";
import { Connection } from "../play/connection.js";
import { redraw } from "../redrawing.js";

const REDRAWING_PAUSE = 200;

/** @type {Set<string> | undefined} */
let known;

new Connection(String(part("club").dataset.socket), (message) => {
  if (message.type !== "challenges") return;
  /** @type {import("../challenges/rows.js").Challenge[]} */
  const challenges = message.challenges;
  for (const challenge of challenges) {
    if (known && !known.has(JSON.stringify(challenge))) tell(challenge);
    if (challenge.role === "poster") follow(challenge);
  }
  known = new Set(challenges.map((challenge) => JSON.stringify(challenge)));
  redraw(REDRAWING_PAUSE);
});
// A page that the Back button brings out of the browser's cache has lost its socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
