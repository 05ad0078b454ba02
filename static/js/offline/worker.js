/**
 * The service worker. It shows the offline page when a page cannot be fetched, and does no more.
 *
 * Its address names that page and its edition, so another language or release is another worker.
 * It keeps nothing else, so it can never show a stale board or the last person's page.
 * It is not a module, because Firefox 121 has no workers that are.
 */

/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} LastingEvent */
/**
 * @typedef {LastingEvent & {
 *   request: Request,
 *   preloadResponse?: Promise<Response | undefined>,
 *   respondWith(answer: Promise<Response>): void,
 * }} RequestEvent
 */

const worker = /** @type {any} */ (self); // the types of a worker and of a page cannot be mixed
const PAGE = new URLSearchParams(location.search).get("page") ?? "";
const CACHE = `offline${location.search}`;
/** What a proxy says for a site that has stopped. The site's own 503 is a page that explains. */
const NO_SITE = [502, 504];
/** The page's files have addresses of their own, so that no other page is given the kept ones. */
const OWN_FILES = /(?:href|src)="([^"]+\?offline)"/g;
/** Where a browser knows such routes, no form, script or picture waits for the worker to start. */
const ROUTES = [
  { condition: { requestMode: "navigate", requestMethod: "GET" }, source: "fetch-event" },
  { condition: { urlPattern: { pathname: "/*", search: "offline" } }, source: "fetch-event" },
  { condition: { urlPattern: { pathname: "/*" } }, source: "network" },
];

/** @param {string} address */
const keptCopy = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** Without cookies, so that the site cannot know whose browser it is. */
async function keepPage() {
  const page = await fetch(PAGE, { credentials: "omit", cache: "no-store" });
  if (!page.ok || page.redirected) throw new Error(`${PAGE} answered ${page.status}`);
  const files = [...(await page.clone().text()).matchAll(OWN_FILES)].map((found) => found[1]);
  const cache = await caches.open(CACHE);
  await cache.addAll([...new Set(files)].map((file) => new Request(file, { credentials: "omit" })));
  await cache.put(PAGE, page); // last, so that a page that is kept is whole
}

async function takeOver() {
  // The browser then asks for a page while the worker is still starting.
  await worker.registration.navigationPreload?.enable();
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {RequestEvent} event */
async function navigate(event) {
  let answer = Response.error();
  try {
    answer = (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    // The network or the site is gone.
  }
  if (answer.type !== "error" && !NO_SITE.includes(answer.status)) {
    // A browser that is short of space may have dropped the page.
    event.waitUntil(keptCopy(PAGE).then((page) => (page ? undefined : keepPage().catch(() => {}))));
    return answer;
  }
  const page = await keptCopy(PAGE);
  return page ? new Response(page.body, { status: 503, headers: page.headers }) : answer;
}

worker.addEventListener("install", (/** @type {LastingEvent & { addRoutes?: any }} */ event) => {
  event.addRoutes?.(ROUTES).catch(() => {}); // they only save time
  event.waitUntil(keepPage().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {LastingEvent} */ event) => {
  event.waitUntil(takeOver());
});

worker.addEventListener("fetch", (/** @type {RequestEvent} */ event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(navigate(event));
  else if (request.url.endsWith("?offline")) {
    event.respondWith(keptCopy(request.url).then((file) => file ?? fetch(request)));
  }
});
