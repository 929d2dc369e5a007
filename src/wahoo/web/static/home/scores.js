/** The scoreboard page. It fills in as Wahoo counts the games. */

import { byId, fill, html } from "../common/dom.js";
import { computerInWords, faceIcon } from "../common/faces.js";
import { playNow } from "../common/play-now.js";
import { call, reporting } from "../common/transport.js";

/** @import {Group, Scoreboard, Standing} from "../types.js" */

const progress = byId("progress", HTMLProgressElement);

byId("play-now").addEventListener("click", () => playNow(byId("play-now"), byId("problem")));

await reporting(byId("problem"), async () => {
  for (;;) {
    /** @type {Scoreboard} */
    const board = await call("GET", "/scores");
    show(board);
    if (board.done === board.games) return;
  }
});
progress.hidden = true;

/** @param {Scoreboard} board */
function show({ groups, games, done }) {
  const counting = done < games;
  fill(byId("status"), counting && "Counting the games…");
  if (done) progress.value = done / games;
  fill(byId("groups"), ...groups.map(card));
  byId("no-games").hidden = counting || groups.length > 0;
  byId("key").hidden = !groups.length;
}

/** @param {Group} group */
function card({ name, games, standings }) {
  const mostWins = standings[0].wins;
  return html(
    "section",
    { class: "plank" },
    html("h2", {}, name, html("small", {}, ` ${counted(games, "game")}`)),
    html("ol", { class: "score-rows" }, ...standings.map((each) => row(each, each.wins === mostWins))),
  );
}

/**
 * @param {Standing} standing
 * @param {boolean} leads
 */
function row(standing, leads) {
  const { name, level, games, wins, captures, streak, best_streak, luck } = standing;
  const figures = [
    counted(captures, "capture"),
    streak > 1 && `${streak} wins in a row`,
    best_streak > Math.max(streak, 1) && `Once won ${best_streak} in a row`,
    luck !== null && luckInWords(luck),
  ];
  return html(
    "li",
    { class: leads && "leads" },
    html(
      "span",
      { class: "portrait", "aria-hidden": "true" },
      faceIcon(standing) ?? html("span", { class: "initial" }, [...name][0].toLocaleUpperCase()),
    ),
    html("h3", {}, name, level && html("small", {}, ` ${computerInWords(level)}`)),
    html("p", { class: "wins" }, "Won ", html("strong", {}, `${wins}`), ` of ${games}`),
    html("p", { class: "score-figures" }, ...figures.map((text) => text && html("span", {}, `${text} `))),
  );
}

/** @param {number} wins */
function luckInWords(wins) {
  const size = Math.abs(wins).toFixed(1);
  return Number(size) ? `${wins < 0 ? "Unlucky" : "Lucky"} by ${size} wins` : "Even luck";
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
