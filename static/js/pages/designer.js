/** The designer. The server explains each choice, so its rules are written once. */

import { demonstrate } from "../board/demo.js";
import { enable, formPart, make, onClick, part, reveal, wantsStillness } from "../dom.js";
import { ask, fieldsOf } from "../http.js";
import { Panel } from "../laboratory/panel.js";
import { complain } from "../notices.js";

const FIELDS = ["width", "height", "target", "gravity", "spell"];

const form = formPart("design");
const test = new Panel("test");
/** The form as the page last described it, and its format. */
let described = { query: "", format: "" };

/** Bring the page up to the form. It rejects if the site cannot be reached. */
async function describe() {
  const query = currentQuery();
  if (query === described.query) return;
  const answer = await ask(`/more-games/describe/?${query}`).catch((problem) => {
    if (query === currentQuery()) show({ errors: {} }, ""); // what it shows is of another design
    throw problem;
  });
  // Two answers may be on their way for one design, and the later must not reset a test.
  if (query === currentQuery() && query !== described.query) show(answer, query);
}

function currentQuery() {
  const fields = [...fieldsOf(form)].filter(([, value]) => value);
  return new URLSearchParams(fields).toString();
}

/** @param {any} answer @param {string} query */
function show(answer, query) {
  const isNewFormat = answer.format?.name !== described.format;
  described = { query, format: answer.format?.name ?? "" };
  for (const name of FIELDS) showError(name, answer.errors[name]);
  part("preview").classList.toggle("is-invalid", !answer.format);
  reveal("description", answer.format);
  reveal("known", answer.known);
  reveal("laboratory", answer.format);
  test.follow(answer.test_url ?? null);
  enable("test-button", Boolean(answer.format) || !query); // after an outage, a press tries again
  if (!answer.format) return;
  part("watch").setAttribute("href", answer.watch_url);
  history.replaceState(null, "", `?${query}${location.hash}`);
  part("name").textContent = answer.name;
  part("rules").replaceChildren(
    ...answer.rules.map((/** @type {string} */ rule) => make("li", {}, rule)),
  );
  const icon = form.querySelector("label:has(:checked) .icon");
  part("icon").replaceChildren(icon?.cloneNode(true) ?? "");
  part("known").textContent = answer.known;
  part("known").classList.toggle("warning", answer.is_quick_win);
  if (isNewFormat) demonstrate(part("stage"), answer.format);
}

/** @param {string} name @param {string | undefined} message */
function showError(name, message) {
  part(`${name}-error`).textContent = message ?? "";
  form
    .querySelector(`input[type="number"][name="${name}"]`)
    ?.setAttribute("aria-invalid", String(!!message));
}

/** Only a gravity that turns has a spell to choose. A disabled field is not sent. */
function offerSpell() {
  const turns = Boolean(form.querySelector("[data-turns] :checked"));
  part("spell").toggleAttribute("disabled", !turns);
}

async function startTest() {
  while (described.query !== currentQuery()) await describe();
  if (!described.format) return;
  await test.start();
  const behavior = wantsStillness() ? "auto" : "smooth";
  part("laboratory").scrollIntoView({ behavior, block: "center" });
}

function update() {
  offerSpell();
  describe().catch(complain);
}

form.addEventListener("input", update);
addEventListener("online", update);
onClick("test-button", () => startTest().catch(complain));
update();
