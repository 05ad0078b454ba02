/** A format's own page: its gravity at work, its test, and the computer's practice. */

import { Board } from "../board/board.js";
import { demonstrate } from "../board/demo.js";
import { formPart, optionalPart, make, part, startData } from "../dom.js";
import { pgettext } from "../i18n.js";
import { Panel } from "../laboratory/panel.js";

/** @type {{format: Format, position: Position | null}} */
const { format, position } = startData();
if (position) new Board(part("stage"), format, { isPicture: true }).show(position);
else demonstrate(part("stage"), format);
const label = make("span", { class: "preview-label" }, pgettext("label on a board", "Preview"));
part("stage").querySelector(".frame")?.append(label);

for (const name of ["test", "openings", "practice"])
  if (optionalPart(`${name}-form`)) new Panel(name).adopt(formPart(`${name}-form`));

for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, keepOpening);

/** A link to another way of playing takes along the opening that the form shows now.
 * @param {Event} event
 */
function keepOpening({ target }) {
  const link = target instanceof Element && target.closest("[data-keeps-opening]");
  if (!(link instanceof HTMLAnchorElement)) return;
  const [chosen, address] = [new FormData(formPart("setup")), new URL(link.href)];
  for (const name of ["moves", "directions", "even"]) {
    const value = chosen.get(name);
    if (value) address.searchParams.set(name, String(value));
    else address.searchParams.delete(name);
  }
  link.href = address.href;
}
