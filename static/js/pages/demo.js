import { demonstrate } from "../board/demo.js";
import { part, startData } from "../dom.js";

demonstrate(part("stage"), startData());
