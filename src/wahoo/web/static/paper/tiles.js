// The drilling template's tiles, for the browser to print.

import { byId } from "../common/dom.js";

byId("print").addEventListener("click", () => print());
