/**
 * The offline page. It stands at the address that was asked for, so a reload leads there.
 * It imports nothing, because the worker keeps only the files that the page names.
 */

const PAUSE_MS = 3000;
const PATIENCE_MS = 8000;

const waiting = /** @type {HTMLElement} */ (document.querySelector('[data-js="offline"]'));
const retry = /** @type {HTMLElement} */ (document.querySelector('[data-js="try-again"]'));
let isAsking = false;

async function siteAnswers() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const { signal } = patience;
    return (await fetch("/healthz", { cache: "no-store", credentials: "omit", signal })).ok;
  } catch {
    return false;
  }
}

async function comeBackIfPossible() {
  if (isAsking || document.hidden) return;
  isAsking = true;
  if (await siteAnswers())
    location.reload(); // and asks no more, or a slow page would never load
  else isAsking = false;
}

const { theme } = JSON.parse(localStorage.getItem("preferences") ?? "{}");
if (theme) document.documentElement.dataset.theme = theme;

// At its own address it would be reloaded for ever.
if (location.pathname !== waiting.dataset.address) {
  setInterval(comeBackIfPossible, PAUSE_MS);
  addEventListener("online", comeBackIfPossible);
  document.addEventListener("visibilitychange", comeBackIfPossible);
}
retry.addEventListener("click", () => location.reload());
