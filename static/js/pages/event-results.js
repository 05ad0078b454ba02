/** An event's full results. A player who is reading them is still taken to their next board. */

import { onClick, startData } from "../dom.js";
import { LiveEvent } from "../events/live-event.js";
import { usher } from "../events/usher.js";

onClick("print", () => print());

if (startData()) {
  const live = new LiveEvent(() => usher(live.place));
}
