/** A rule set in pictures: to change row by row, and to play, keep, print or send. */
import { Board } from "../board/board.js";
import { copyButton } from "../common/copy-field.js";
import { byId, html, on, pageData } from "../common/dom.js";
import { API, call, fetchPage, go, Refusal, readdress, reporting } from "../common/transport.js";
import { offerDieFaces } from "./die-faces.js";
import { swapLatestAnswers } from "./latest-answers.js";

/** @import {Link, Preview} from "../types.js" */

/** @type {{rules: Preview, name: string, built_in: boolean, address: string, questions: string}} */
let shown = pageData();
/** A change is made before whatever is tapped after it. */
let work = Promise.resolve();
let afterKeeping = () => {};
const [rows, problem, keeping] = [byId("rows"), byId("problem"), byId("keeping", HTMLDialogElement)];
const title = byId("kept-title", HTMLInputElement);

/** @param {() => unknown} job It is dropped if the one under way fails, since it counted on that. */
function next(job) {
  problem.textContent = "";
  work = work.then(() => (problem.textContent ? undefined : reporting(problem, async () => job())));
}

function draw() {
  const board = new Board(byId("board"), shown.rules.board);
  board.letter({ title: shown.rules.title });
  board.show(shown.rules.marbles);
  for (const link of document.querySelectorAll("#play, #once"))
    link.setAttribute("href", `/new?${shown.rules.query}`);
  byId("print", HTMLAnchorElement).href = `/rules?${shown.rules.query}`;
  byId("export", HTMLAnchorElement).href = `${API}/rules/export?${shown.rules.query}`;
  readdress(shown.address);
}

/**
 * Shows the page as it is with more in its address. Rows keep their places, and new ones follow `row`.
 * @param {Record<string, string>} asked
 * @param {string} [row]
 */
async function show(asked, row) {
  const query = new URLSearchParams(shown.address.split("?")[1]);
  for (const [name, value] of Object.entries(asked)) query.set(name, value);
  const text = await fetchPage(`/family/rules?${query}`, new AbortController().signal).catch(() => {
    throw new Refusal({ code: "unreachable", message: "Wahoo cannot be reached, so nothing has changed." });
  });
  const page = new DOMParser().parseFromString(text, "text/html");
  const [order, top] = [[...rows.children].map(({ id }) => id), row && byId(row).getBoundingClientRect().top];
  /** @param {Element} each */
  const place = ({ id }) => (order.includes(id) ? order.indexOf(id) : order.indexOf(`${row}`) + 0.5);
  rows.replaceChildren(...[...page.querySelectorAll("#rows > li")].sort((a, b) => place(a) - place(b)));
  byId("heading").replaceChildren(...page.querySelectorAll("#heading > *"));
  document.title = page.title;
  shown = JSON.parse(`${page.getElementById("page-data")?.textContent}`);
  draw();
  if (!row) return;
  if (asked.to) {
    swapLatestAnswers(shown.questions);
    byId("news").textContent = "";
  }
  scrollBy(0, byId(row).getBoundingClientRect().top - Number(top));
  byId(row).scrollIntoView({ block: "nearest" });
  byId(row).querySelector("a")?.focus();
}

/** @param {string} address A row's own link, or one of its answers. */
function follow(address, row = "") {
  const query = new URLSearchParams(address.split("?")[1]);
  const [change, to] = [query.get("change") ?? "", query.get("to") ?? ""];
  next(() => document.getElementById(change || row) && show({ change, to }, change || row));
}

/** @param {boolean} replace Other rules of that name. If not, the family is asked. */
async function keep(replace) {
  const named = title.value.trim() || title.placeholder;
  try {
    await call("POST", `/house-rules?replace=${replace}`, { options: shown.rules.options, title: named });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId("replace").hidden = error.code !== "not-now";
    byId("keeping-problem").textContent = error.message;
    return keeping.open || keeping.showModal();
  }
  keeping.close();
  await show({ title: named });
  byId("news").textContent = `“${shown.name}” is kept, and is now what your family plays.`;
  afterKeeping();
}

function forgetClash() {
  byId("keeping-problem").textContent = "";
  byId("replace").hidden = true;
}

/** @type {Record<string, () => unknown>} By the id of their button. */
const ACTIONS = {
  // Rules of the family's own are kept too, or the next ones put in force would be the end of them.
  async play() {
    [title.value, afterKeeping] = [shown.name, () => go(`/new?${shown.rules.query}`)];
    if (!shown.built_in) return keep(false);
    await call("POST", "/family/rules", { options: shown.rules.options });
    afterKeeping();
  },
  once: () => go(`/new?${shown.rules.query}`),
  print: () => go(`/rules?${shown.rules.query}`),
  keep() {
    [title.value, afterKeeping] = [shown.name, () => {}];
    forgetClash();
    keeping.showModal();
  },
  async send() {
    /** @type {Link} */
    const { url, reachable } = await call("GET", `/rules/link?${shown.rules.query}`);
    const nowhere = "A link would work only on this computer just now. A file can go anywhere.";
    const field = html("input", { type: "text", readonly: true, value: url, "aria-label": "Link" });
    const parts = reachable ? [field, copyButton(field, "Copy link", "primary")] : [html("p", {}, nowhere)];
    byId("link").replaceChildren(...parts);
    byId("sending", HTMLDialogElement).showModal();
    // Closing the share sheet counts as a failure, and so does a browser's refusal. The link stays in sight.
    if (reachable) navigator.share?.({ title: shown.rules.title, url }).catch(() => {});
  },
};

on("click", ".summary a, #next-steps button", (tapped, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (tapped.id) next(ACTIONS[tapped.id]);
  else follow(tapped.getAttribute("href"), tapped.closest("#rows > li")?.id);
});
byId("keeping-form").addEventListener("submit", (event) => {
  event.preventDefault();
  next(() => keep(event.submitter?.id === "replace"));
});
title.addEventListener("input", forgetClash);
offerDieFaces(follow);
draw();
// A tap before now would have been lost.
for (const button of byId("next-steps").querySelectorAll("button")) button.disabled = false;
