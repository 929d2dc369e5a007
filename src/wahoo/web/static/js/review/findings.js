/** What the review found, in sentences, lists and a table. */
import { counted, percent, signed } from "../coach/words.js";
import { byId, html, marbleIcon } from "../dom.js";

/** @import {CostlyMove, Option, PlayerReview, Review, TurningPoint} from "../types.js" */
/** @typedef {"start" | "luck" | "own_moves" | "other_moves" | "drift" | "result"} Part */
/** @typedef {(step: number, lesson?: CostlyMove) => void} Visit */

/**
 * @param {Review} review
 * @param {Visit} visit
 */
export function showFindings(review, visit) {
  const { players, turning_points: points } = review;
  const [answer, ...rest] = review.verdict.split(". ");
  byId("verdict").replaceChildren(html("strong", {}, `${answer}. `), rest.join(". "));
  byId("sentences").replaceChildren(
    ...players.map(({ arm, sentence }) => html("li", {}, marbleIcon(arm), html("span", {}, sentence))),
  );
  byId("turning-points").replaceChildren(...points.map((point, index) => turningPoint(point, index, visit)));
  if (!points.length) byId("turning-points").append(html("li", {}, "No roll has changed the chances much."));
  byId("ledger").replaceChildren(...ledger(review));
  byId("costly-moves").replaceChildren(...players.flatMap((player) => costlyMoves(player, visit)));
  for (const id of ["sentences", "analysis"]) byId(id).hidden = false;
}

/**
 * @param {() => void} click
 * @param {import("../dom.js").Child[]} content
 */
const moment = (click, ...content) =>
  html("li", {}, html("button", { class: "button moment", click }, ...content));

/** @type {(point: TurningPoint, index: number, visit: Visit) => HTMLElement} */
const turningPoint = ({ step, text, side, before, after }, index, visit) =>
  moment(
    () => visit(step),
    html("span", { class: "number" }, `${index + 1}`),
    html(
      "span",
      { class: "moment-words" },
      html(
        "b",
        {},
        `${side}: ${after > before ? "up" : "down"} from ${percent(before)} to ${percent(after)}`,
      ),
      html("span", {}, ` ${text}`),
    ),
  );

/** @type {(player: PlayerReview, visit: Visit) => HTMLElement[]} */
function costlyMoves({ arm, name, costliest }, visit) {
  /** @type {(heading: string, option: Option, more?: string) => HTMLElement} */
  const option = (heading, { label, chance }, more = "") =>
    html(
      "span",
      { class: heading.toLowerCase() },
      html("b", {}, ` ${heading}: ${percent(chance)}`),
      ` ${label}. `,
      html("i", {}, more),
    );
  const moves = costliest.map((move) =>
    moment(
      () => visit(move.step, move),
      html(
        "span",
        { class: "choices" },
        html("small", {}, `Step ${move.step}: gave up ${counted(Math.round(100 * move.cost), "point")}`),
        option("Played", move.played),
        option("Better", move.better, move.reason),
      ),
    ),
  );
  return [
    html("h3", { class: "player-heading" }, marbleIcon(arm), html("span", {}, name)),
    moves.length
      ? html("ol", { class: "moments" }, ...moves)
      : html("p", { class: "hint" }, "No move gave up a whole point."),
  ];
}

/** @param {Review} review */
function ledger({ players, finished }) {
  /** @type {[Part, string][]} */
  const parts = [
    ["start", "At the start"],
    ["luck", "Luck"],
    ["own_moves", "Own moves"],
    ["other_moves", "Others' moves"],
    ["drift", "Coach's error"],
    ["result", finished ? "At the end" : "Now"],
  ];
  /** @type {(part: Part, chance: number) => HTMLElement} */
  const cell = (part, chance) => {
    const points = Math.round(100 * chance);
    if (part === "start" || part === "result") return html("td", {}, `${points}`);
    return html("td", { class: points > 0 ? "gain" : points < 0 && "loss" }, signed(points));
  };
  const headings = players.map(({ arm, name }) =>
    html("th", { scope: "col" }, marbleIcon(arm), html("span", { class: "name" }, name)),
  );
  const rows = parts.map(([part, label]) =>
    html(
      "tr",
      { "data-part": part },
      html("th", { scope: "row" }, label),
      ...players.map((player) => cell(part, player[part])),
    ),
  );
  return [html("thead", {}, html("tr", {}, html("td"), ...headings)), html("tbody", {}, ...rows)];
}
