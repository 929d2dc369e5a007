/** What the review found, in sentences, lists and a table. Every figure comes ready to show. */
import { dieIcon } from "../common/dice.js";
import { byId, html, marbleIcon, svg } from "../common/dom.js";

/** @import {Child} from "../common/dom.js" */
/** @import {Option, PlayerReview, Points, Review, TurningPoint} from "../types.js" */
/** @typedef {(place: import("./viewer.js").Place) => void} Visit */

// Drawn in a square of 24.
const CUP = "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3v2a4 4 0 0 0 4 4M17 5h4v2a4 4 0 0 1-4 4M12 15v5M7 21h10";
const SCALES = "M12 3v18M7 21h10M4 7l16-2M4 7l-3 8a4 4 0 0 0 7 0zM20 5l-4 8a4 4 0 0 0 7 0z";

/**
 * @param {Review} review
 * @param {number | null} you
 * @param {Visit} visit
 */
export function showFindings(review, you, visit) {
  const { turning_points: points } = review;
  const players = review.players.map((each) => (each.arm === you ? { ...each, name: "You" } : each));
  const yours = players.filter(({ arm }) => arm === you);
  byId("verdict").replaceChildren(html("strong", {}, review.answer));
  byId("summary").replaceChildren(...summary(review, yours, visit));
  byId("sentences").replaceChildren(...players.map(({ arm, sentence }) => item(marbleIcon(arm), sentence)));
  byId("turning-points").replaceChildren(...points.map((point, index) => turningPoint(point, index, visit)));
  if (!points.length) byId("turning-points").append(html("li", {}, "No roll has changed the chances much."));
  byId("ledger").replaceChildren(...ledger({ ...review, players }));
  const yoursFirst = new Set([...yours, ...players]);
  byId("costly-moves").replaceChildren(...[...yoursFirst].flatMap((player) => costlyMoves(player, visit)));
  for (const id of ["summary", "turns", "luck", "costly"]) byId(id).hidden = false;
}

/** @type {(icon: Element, ...words: Child[]) => HTMLElement} */
const item = (icon, ...words) => html("li", {}, icon, html("span", {}, ...words));

/** @param {string} path */
const emblem = (path) =>
  svg("svg", { class: "emblem", viewBox: "-1 -1 26 26", "aria-hidden": "true" }, svg("path", { d: path }));

/** @type {(review: Review, yours: PlayerReview[], visit: Visit) => HTMLElement[]} */
function summary({ summary: [result, grounds, turn], decisive_roll: roll }, yours, visit) {
  const lines = [
    item(emblem(CUP), result),
    item(emblem(SCALES), grounds),
    ...yours.map(({ arm, sentence }) => item(marbleIcon(arm), sentence)),
  ];
  if (!roll) return lines;
  const click = () => visit({ step: roll.step, story: roll.text });
  return [
    ...lines,
    item(dieIcon(roll.dice[0]), turn, " ", html("button", { class: "link", click }, "See it")),
  ];
}

/** @type {(click: () => void, ...content: Child[]) => HTMLElement} */
const moment = (click, ...content) =>
  html("li", {}, html("button", { class: "button moment", click }, ...content));

/** @type {(point: TurningPoint, index: number, visit: Visit) => HTMLElement} */
const turningPoint = ({ step, text, headline }, index, visit) =>
  moment(
    () => visit({ step, story: text }),
    html("span", { class: "number" }, `${index + 1}`),
    html("span", {}, html("b", {}, headline), ` ${text}`),
  );

/** @type {(player: PlayerReview, visit: Visit) => HTMLElement[]} */
function costlyMoves({ arm, name, costliest }, visit) {
  /** @type {(heading: string, option: Option, more?: string) => HTMLElement} */
  const option = (heading, { label }, more = "") =>
    html(
      "span",
      { class: heading.toLowerCase() },
      html("b", {}, ` ${heading}`),
      ` ${label}. `,
      html("i", {}, more),
    );
  const moves = [...costliest]
    .sort((a, b) => b.points - a.points)
    .map((costly) =>
      moment(
        () => visit({ step: costly.step, costly }),
        html(
          "span",
          { class: "options" },
          html("small", {}, `It cost ${costly.points} chance${costly.points > 1 ? "s" : ""} in 100`),
          option("Played", costly.played),
          option("Better", costly.better, costly.reason),
        ),
      ),
    );
  return [
    html("h3", { class: "player-heading" }, marbleIcon(arm), html("span", {}, name)),
    moves.length
      ? html("ol", { class: "moments" }, ...moves)
      : html("p", { class: "hint" }, "No move cost much."),
  ];
}

/** @param {Review} review */
function ledger({ players, finished }) {
  /** @type {[keyof Points, string][]} */
  const parts = [
    ["start", "At the start"],
    ["luck", "Luck"],
    ["own_moves", "Own moves"],
    ["other_moves", "Others' moves"],
    ["drift", "Coach's error"],
    ["result", finished ? "At the end" : "Now"],
  ];
  /** @type {(part: keyof Points, points: number) => HTMLElement} */
  const cell = (part, points) =>
    part === "start" || part === "result" || !points
      ? html("td", {}, `${points}`)
      : html("td", { class: points > 0 ? "gain" : "loss" }, points > 0 ? `+${points}` : `−${-points}`);
  const headings = players.map(({ arm, name }) =>
    html("th", { scope: "col", title: name }, marbleIcon(arm), html("span", { class: "name" }, name)),
  );
  const rows = parts.map(([part, label]) =>
    html(
      "tr",
      { "data-part": part },
      html("th", { scope: "row" }, label),
      ...players.map(({ points }) => cell(part, points[part])),
    ),
  );
  byId("ledger").style.setProperty("--columns", `${players.length}`);
  return [html("thead", {}, html("tr", {}, html("td"), ...headings)), html("tbody", {}, ...rows)];
}
