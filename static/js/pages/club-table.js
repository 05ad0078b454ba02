/** A club's term table. */

import { onClick } from "../dom.js";
import "../events/asking.js";

onClick("print", () => print());
