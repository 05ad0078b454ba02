/** Copying the link to an imported game's review. */

import { copyField } from "../copy.js";
import { onClick, part } from "../dom.js";

onClick("copy-link", () => copyField(part("link"), "link"));
