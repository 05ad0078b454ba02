/** Keeps the address up to date. Safari throws after 100 changes in 30 seconds, so they are rationed. */

const MOST_IN_A_BURST = 30;
const REFILL_MS = 500;

let wanted = location.pathname + location.search;
let allowance = MOST_IN_A_BURST;

/** @param {string} address */
export function showAddress(address) {
  wanted = address;
  if (allowance > 0) write();
}

function write() {
  if (wanted === location.pathname + location.search) return;
  history.replaceState(null, "", wanted);
  allowance -= 1;
}

setInterval(() => {
  allowance = Math.min(allowance + 1, MOST_IN_A_BURST);
  showAddress(wanted);
}, REFILL_MS);

// Whoever leaves the page must find it as it was on coming back.
document.addEventListener("submit", write, true);
document.addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("a") && write(),
  true,
);
