/** Joining a table by its short code. */

import { byId } from "../common/dom.js";
import { call, go, reporting } from "../common/transport.js";

const form = byId("join", HTMLFormElement);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  reporting(byId("problem"), async () => {
    const table = await call("POST", "/join", { code: new FormData(form).get("code") });
    go(`/t/${table.id}`);
  });
});
