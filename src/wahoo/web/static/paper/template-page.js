// The drilling template's page: its live preview, and downloads that match it.

import { byId } from "../common/dom.js";
import { go, here } from "../common/transport.js";
import { LiveForm } from "./live-form.js";

const form = /** @type {HTMLFormElement} */ (byId("template-form"));
const live = new LiveForm(form, "/template", byId("status"));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.submitter;
  if ((await live.check()) && button instanceof HTMLButtonElement && button.hasAttribute("formaction")) {
    const query = here().searchParams;
    if (button.name) query.set(button.name, button.value);
    go(`${button.getAttribute("formaction")}?${query}`);
  }
});

// The width and the pitch follow from each other, so only the one that was typed last is given.
for (const [typed, other] of [
  ["width", "pitch"],
  ["pitch", "width"],
]) {
  byId(typed).addEventListener("input", () => {
    /** @type {HTMLInputElement} */ (byId(other)).value = "";
  });
}

byId("update").hidden = true;
