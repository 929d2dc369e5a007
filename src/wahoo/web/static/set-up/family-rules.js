/** A family's rules, to play, name, keep, print or send. */
import { Board } from "../board/board.js";
import { byId, html, pageData } from "../common/dom.js";
import { API, call, reporting } from "../common/transport.js";
import { askToKeep } from "./keep-rules.js";

/** @import {DescribedRules, Link} from "../types.js" */

const { board, marbles } = pageData().rules;
/** @type {DescribedRules} */
let rules = pageData().rules;
let named = pageData().named;
const wood = new Board(byId("board"), board);
const news = byId("news");

async function keep() {
  const kept = await askToKeep(rules.options, named ? rules.title : "");
  if (!kept) return;
  [rules, named] = [kept, true];
  byId("heading").textContent = kept.title;
  wood.letter({ title: kept.title });
  byId("sending").replaceChildren();
  news.textContent = `“${kept.title}” is now among your rules for a new game.`;
  for (const link of document.querySelectorAll("[data-rules-link]"))
    link.setAttribute("href", `${link.getAttribute("href")?.replace(/\?[^#]*/, `?${kept.query}`)}`);
}

async function send() {
  /** @type {Link} */
  const { url, reachable } = await call("GET", `/rules/link?${rules.query}`);
  if (!reachable) {
    news.textContent = "A link would work only on this computer just now. A file can go anywhere.";
    const file = { class: "button", href: `${API}/rules/export?${rules.query}`, download: true };
    return byId("sending").replaceChildren(html("a", file, "Save them as a file"));
  }
  const field = html("input", {
    type: "text",
    readonly: true,
    value: url,
    "aria-label": "Link to these rules",
  });
  byId("sending").replaceChildren(field);
  field.select();
  news.textContent = "Copy this link, and send it to anyone.";
  // Closing the share sheet counts as a failure, and so does a browser's refusal. The link stays in sight.
  await navigator.share?.({ title: rules.title, url }).catch(() => {});
}

wood.letter({ title: rules.title });
wood.show(marbles);
byId("keep").addEventListener("click", keep);
byId("send").addEventListener("click", () => reporting(byId("problem"), send));
for (const id of ["keep", "send"]) byId(id).removeAttribute("disabled"); // a tap before now would be lost
