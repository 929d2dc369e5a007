// The rules page: a family's title and dedication reach the page, the printer and the PDF as they are typed.

import { byId } from "../common/dom.js";
import { go } from "../common/transport.js";
import { LiveForm } from "./live-form.js";

const form = /** @type {HTMLFormElement} */ (byId("title-form"));
const live = new LiveForm(form, "/rules", byId("status"));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  live.check();
});

byId("print").addEventListener("click", async () => {
  await live.refresh(); // a browser prints any title, so a problem with the PDF's is none here
  print();
});

for (const link of form.querySelectorAll("a")) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (await live.check()) go(String(link.getAttribute("href")));
  });
}
