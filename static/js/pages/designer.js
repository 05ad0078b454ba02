/** The designer. The server explains each choice, so its rules are written once. */

import { demonstrate } from "../board/demo.js";
import { formPart, make, onClick, part, reveal, wantsStillness } from "../dom.js";
import { ask, fieldsOf } from "../http.js";
import { Panel } from "../laboratory/panel.js";
import { complain } from "../notices.js";

const form = formPart("design");
const test = new Panel("test");
let latest = "";
let described = Promise.resolve();

async function describe() {
  const fields = fieldsOf(form);
  fields.delete("name");
  const query = fields.toString();
  if (query === latest) return;
  latest = query;
  const answer = await ask(`/more-games/describe/?${query}`);
  if (query !== latest) return;
  for (const name of ["width", "height", "target", "gravity"]) showError(name, answer.errors[name]);
  part("preview").classList.toggle("is-invalid", !answer.format);
  reveal("description", answer.format);
  reveal("known", answer.known);
  reveal("laboratory", answer.format);
  test.follow(answer.test_url ?? null);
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
  demonstrate(part("stage"), answer.format);
}

/** @param {string} name @param {string | undefined} message */
function showError(name, message) {
  part(`${name}-error`).textContent = message ?? "";
  form
    .querySelector(`input[type="number"][name="${name}"]`)
    ?.setAttribute("aria-invalid", String(!!message));
}

function update() {
  described = Promise.all([described, describe().catch(complain)]).then(() => {});
}

form.addEventListener("input", update);
onClick("test-button", async () => {
  await described; // so that it tests the design in the form, not the one before
  if (part("laboratory").hidden) return;
  await test.start();
  const behavior = wantsStillness() ? "auto" : "smooth";
  part("laboratory").scrollIntoView({ behavior, block: "center" });
});
update();
