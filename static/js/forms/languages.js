/** The language switch works without this, but would not know of an address that a script has set. */

import { optionalPart } from "../dom.js";

const address = optionalPart("this-address");
if (address instanceof HTMLInputElement) {
  address.form?.addEventListener("submit", () => (address.value = location.href));
}
