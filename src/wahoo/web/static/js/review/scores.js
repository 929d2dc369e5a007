/** The scoreboard page. It fills in as the server counts the games. */

import { counted, signed, WAKING } from "../coach/words.js";
import { byId, fill, html, sleep } from "../dom.js";
import { call, reporting } from "../transport.js";

/** @import {Group, Scoreboard, Standing} from "../types.js" */

const HEADINGS = ["Player", "Wins", "Captures", "Streak", "Luck"];
const progress = byId("progress", HTMLProgressElement);

await reporting(byId("problem"), async () => {
  for (;;) {
    /** @type {Scoreboard} */
    const board = await call("GET", "/scores");
    show(board);
    if (board.done === board.games) return;
    await sleep(board.waking ? 700 : 0);
  }
});
progress.hidden = true;

/** @param {Scoreboard} board */
function show({ groups, games, done, waking, without_luck }) {
  const counting = done < games;
  const lack = without_luck && groups.length ? `Luck cannot be measured here. ${without_luck}` : "";
  fill(byId("status"), waking ? WAKING : counting ? "Counting the games…" : lack);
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
    { class: "card stack" },
    html("h2", {}, name, html("small", {}, ` ${counted(games, "game")}`)),
    html(
      "table",
      { class: "figures standings" },
      html("thead", {}, html("tr", {}, ...HEADINGS.map((heading) => html("th", { scope: "col" }, heading)))),
      html("tbody", {}, ...standings.map((standing) => row(standing, standing.wins === mostWins))),
    ),
  );
}

/**
 * @param {Standing} standing
 * @param {boolean} leads
 */
function row({ name, level, games, wins, captures, streak, best_streak, luck }, leads) {
  /** @type {(figure: string | number, note?: string) => HTMLElement} */
  const cell = (figure, note) => html("td", {}, `${figure}`, note && html("small", {}, ` ${note}`));
  return html(
    "tr",
    { class: leads && "leads" },
    html("th", { scope: "row" }, name, level && html("small", {}, ` Computer, ${level}`)),
    cell(wins, `of ${games}`),
    cell(captures),
    cell(streak, `best ${best_streak}`),
    cell(luck === null ? "–" : signed(luck, 1)),
  );
}
