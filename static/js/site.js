/** What every page has: the preferences dialog, forms that are safe to send, and copy buttons. */

import { copyField } from "./copy.js";
import { onClick, part } from "./dom.js";
import "./forms/languages.js";
import "./forms/preferences.js";
import "./forms/submissions.js";

onClick("copy", () => copyField(part("to-copy"), part("to-copy").dataset.noun ?? "link"));
