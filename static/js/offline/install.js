/** Has the browser keep the offline page, in the language of this page. */

import { part } from "../dom.js";

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
// A page behind Back may be of an earlier language, and one that tells of an outage is nobody's.
const isCurrent = visit?.type !== "back_forward" && "person" in document.documentElement.dataset;

// Browsers have no workers on plain http, except on localhost.
if (isCurrent && "serviceWorker" in navigator) {
  addEventListener("load", () => {
    const address = part("offline-worker").dataset.address ?? "";
    // Its address changes whenever it does, so the browser need not ask after each page.
    navigator.serviceWorker.register(address, { scope: "/", updateViaCache: "all" }).catch(() => {
      // As in some private windows. The browser then shows its own page.
    });
  });
}
