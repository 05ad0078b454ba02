/** Signing in with a card. Its QR code holds this page's address, with the code after "#". */

import { part } from "../dom.js";

const field = /** @type {HTMLInputElement} */ (part("card-code"));

function takeScannedCode() {
  if (!/^#[A-Z0-9-]+$/.test(location.hash)) return;
  field.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname); // so that Back does not lead to the code
  part("card-button").focus();
}

takeScannedCode();
addEventListener("hashchange", takeScannedCode);
addEventListener("pagehide", () => (field.value = ""));
