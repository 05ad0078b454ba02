/** Choosing cards to replace, and printing the new ones. */

import { onClick } from "../dom.js";

onClick("print", () => print());
onClick("tick-all", () => {
  for (const box of document.querySelectorAll("input")) box.checked ||= box.name === "card";
});
