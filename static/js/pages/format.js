/** A format's own page: its gravity at work, its test, and the computer's practice. */

import { demonstrate } from "../board/demo.js";
import { formPart, part, startData } from "../dom.js";
import { Panel } from "../laboratory/panel.js";

demonstrate(part("stage"), startData());
for (const name of ["test", "openings", "practice"])
  new Panel(name).adopt(formPart(`${name}-form`));
