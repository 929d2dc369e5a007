/** The rows of a scoreboard. A page that shows them links `standings.css`. */
import { html } from "../common/dom.js";
import { computerInWords, likeness } from "../common/faces.js";
import { counted } from "../common/words.js";

/** @import {Standing} from "../types.js" */

/** @param {Standing[]} rows The most wins first. */
export const standings = (rows, { brief = false } = {}) =>
  html(
    "ol",
    { class: `score-rows ${brief ? "brief" : ""}` },
    ...rows.map((row) =>
      html(
        "li",
        { class: row.wins > 0 && row.wins === rows[0].wins && "leads" },
        html("span", { class: "portrait", "aria-hidden": "true" }, likeness(row)),
        html("h3", {}, row.name, row.level && html("small", {}, ` ${computerInWords(row.level)}`)),
        html("p", { class: "wins" }, html("strong", {}, `${row.wins}`), row.wins === 1 ? " win" : " wins"),
        !brief &&
          row.namesake &&
          html("button", { class: "button", "data-namesake": row.namesake }, `That was our ${row.namesake}`),
        !brief &&
          html(
            "p",
            { class: "score-figures" },
            ...figures(row, rows).map((text) => text && html("span", {}, `${text} `)),
          ),
      ),
    ),
  );

/** @type {(row: Standing, rows: Standing[]) => (string | false)[]} */
const figures = ({ games, tally, alone, captures, streak, best_streak }, rows) => [
  games > 0 && `Played ${games}`,
  tally > 0 && `${counted(tally, "win")} from the old tally`,
  alone > 0 &&
    rows.filter(({ level }) => !level).length > 1 &&
    `${counted(alone, "win")} alone with the computer`,
  captures > 0 && counted(captures, "knock-out"),
  streak > 1 && `${streak} wins in a row`,
  best_streak > Math.max(streak, 1) && `Once won ${best_streak} in a row`,
];
