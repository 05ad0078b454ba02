/** An event's full results, kept up to date. A player who is reading them is taken to their board. */

import { onClick } from "../dom.js";
import { LiveEvent } from "../events/live-event.js";
import { usher } from "../events/usher.js";
import { redraw } from "../redrawing.js";

const live = new LiveEvent(() => {
  usher(live.place);
  if (drawnFor !== (drawnFor = figures())) redraw();
});
let drawnFor = figures();

function figures() {
  return JSON.stringify([[...live.entrants], live.boardsToWatch]);
}

onClick("print", () => print());
