/**
 * Keeps a page true to whoever is at the browser. It runs before the page's other scripts.
 *
 * The cookie `person` changes when the person does. A page that was drawn for someone else, in
 * another tab or behind Back, is then fetched again, and nothing of theirs stays in storage.
 */

const drawnFor = document.documentElement.dataset;

/** @param {RegExp} pattern */
const cookie = (pattern) => document.cookie.match(pattern)?.[1] ?? "";
const person = () => cookie(/(?:^|; )person=([0-9a-f]{32})(?:;|$)/);
const zone = () => cookie(/(?:^|; )zone=([^;]*)/);

/** Not `reload`, which would send a form again. */
const fetchAgain = () => location.replace(location.pathname + location.search);

function checkPerson() {
  for (const storage of [localStorage, sessionStorage]) {
    if ((storage.getItem("person") ?? "") === person()) continue;
    storage.clear(); // other tabs hear of this
    storage.setItem("person", person());
  }
  if (drawnFor.person !== person()) fetchAgain();
}

/** The server writes dates in the zone that the cookie names, which a first page had to guess. */
function tellZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const wasKnown = zone() === timeZone;
  document.cookie = `zone=${timeZone}; path=/; max-age=31536000; samesite=lax`;
  const isNews = !wasKnown && zone() === timeZone && drawnFor.zone !== timeZone;
  if (isNews && document.querySelector("time")) location.reload();
}

/** A card's sign-in can end while its page lies open, at midnight or because it was replaced. */
function keepChecking() {
  // At a board, only the socket may have heard.
  const check = () => (document.querySelector("[data-signed-out]") ? fetchAgain() : checkPerson());
  const timer = setInterval(check, 3000);
  // The answer to a form may change the person too, and must not be cut short.
  addEventListener("submit", (event) => event.defaultPrevented || clearInterval(timer));
}

// A page that tells of an outage is drawn for nobody in particular.
if ("person" in drawnFor) {
  checkPerson();
  tellZone();
  if (document.querySelector("[data-by-card]")) keepChecking();
  for (const event of ["pageshow", "storage", "focus"]) addEventListener(event, checkPerson);
}
