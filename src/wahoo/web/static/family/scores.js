/** The scoreboard page: tonight, this year and all time, and the results behind them. */
import { byId, fill, html, listed, on } from "../common/dom.js";
import { keepUp } from "../common/keeping-up.js";
import { playNow } from "../common/play-now.js";
import { call, reporting } from "../common/transport.js";
import { counted, when } from "../common/words.js";
import { askForResult } from "./new-result.js";
import { standings } from "./standings.js";

/** @import {ListedResult, Scoreboard} from "../types.js" */

const MORE_RESULTS = 50;
const problem = byId("problem");
/** @type {Scoreboard} */
let board;
let [span, most] = ["All time", 10];

async function load() {
  do {
    board = await call("GET", `/scores?most=${most}`);
    draw();
  } while (board.done < board.games);
}

function draw() {
  const { groups, results, more } = board;
  const group = groups.find(({ name }) => name === span) ?? groups[0];
  byId("board").hidden = !group;
  byId("no-games").hidden = !!group;
  byId("results-card").hidden = !results.length;
  byId("more").hidden = !more;
  fill(byId("results"), ...results.map(resultRow));
  if (!group) return;
  const choices = [...groups].reverse().map(({ name }) => {
    const input = html("input", { type: "radio", name: "span", value: name, checked: name === group.name });
    return html("label", { "data-key": name }, input, name);
  });
  fill(byId("spans"), ...choices);
  fill(
    byId("standings"),
    html("h2", {}, group.games ? counted(group.games, "game") : "The old tally"),
    standings(group.standings),
  );
}

/** @param {ListedResult} result */
function resultRow({ id, at, kind, struck, players }) {
  const names = (/** @type {boolean} */ won) =>
    listed(players.filter(({ wins }) => !!wins === won).map(({ name }) => name));
  const tally = players.map(({ name, wins }) => `${name} ${wins}`).join(", ");
  const words = kind === "tally" ? `The old tally: ${tally}` : `${names(true)} beat ${names(false)}`;
  const facts = [when(at), kind === "wooden" && "On the wooden board", struck && "Not counted"];
  const strike = { id: `strike-${id}`, class: "button quiet", "data-result": id, "data-struck": struck };
  return html(
    "li",
    { "data-key": id },
    html(
      "p",
      { id: `words-${id}` },
      html(struck ? "s" : "span", {}, words),
      html("small", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    ),
    html("button", { ...strike, "aria-describedby": `words-${id}` }, struck ? "Restore" : "Strike out"),
  );
}

on("change", '[name="span"]', ({ value }) => {
  span = value;
  draw();
});
on("click", "[data-result]", ({ dataset }) =>
  reporting(problem, async () => {
    await call("POST", `/results/${encodeURIComponent(dataset.result)}`, { struck: !("struck" in dataset) });
    await load();
  }),
);
on("click", "[data-namesake]", ({ dataset }) =>
  reporting(problem, () => call("POST", "/family/namesakes", { name: dataset.namesake }).then(load)),
);
on("click", "[data-add]", ({ dataset }) =>
  reporting(problem, async () => askForResult(dataset.add, await call("GET", "/family"), load)),
);
on("click", "#more", () => {
  most += MORE_RESULTS;
  reporting(problem, load);
});
on("click", "#play-now", (button) => playNow(button, problem));

await reporting(problem, load);
keepUp(load);
