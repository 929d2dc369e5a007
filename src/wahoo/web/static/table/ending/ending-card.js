/** The ending: the winner, the standings, the evening's score, the turning point and the awards. */

import { dieIcon } from "../../common/dice.js";
import { html, listed, marbleIcon } from "../../common/dom.js";
import { marblesHome, tokenOf } from "../seats/players.js";
import { playerAt, winnerLine } from "../words.js";
import { followEnding } from "./follow-ending.js";

/** @import {Child} from "../../common/dom.js" */
/** @import {BoardView, Ending, View} from "../../types.js" */

/** @type {{places: number, stop: () => void, ending?: Ending, redraw: () => void} | null} */
let followed = null;

export function forgetResult() {
  followed?.stop();
  followed = null;
}

/**
 * Draws what the view knows at once, and again as the coach's figures come.
 * @param {View} view
 * @param {BoardView} plan
 * @param {(card: Child[]) => void} draw
 */
export function followResult(view, plan, draw) {
  const redraw = () => draw(card(view, plan, followed?.ending));
  if (followed?.places !== view.places.length) {
    forgetResult();
    const stop = followEnding(view.id, (ending) => followed && Object.assign(followed, { ending }).redraw());
    followed = { places: view.places.length, stop, redraw };
  }
  followed.redraw = redraw;
  redraw();
}

/**
 * @param {View} view
 * @param {BoardView} plan
 * @param {Ending} [ending]
 */
function card(view, plan, ending) {
  const sides = ending?.standings ?? view.standings.map((arms, index) => ({ arms, place: index + 1 }));
  const rows = sides.map(({ arms, place }) =>
    html(
      "li",
      {},
      html("span", { class: "rank" }, `${place}`),
      ...arms.map((arm) => tokenOf(playerAt(view, arm))),
      html("strong", {}, listed(arms.map((arm) => playerAt(view, arm).name))),
      html("span", { class: "side-homes" }, ...arms.map((arm) => marblesHome(view, plan, arm))),
    ),
  );
  const turn = ending?.turning_point;
  const stories = [
    ...(ending?.awards ?? []).map(({ arm, title, text }) =>
      story(html("span", { class: `rosette arm-${arm}` }, marbleIcon(arm)), title, text),
    ),
    turn &&
      story(
        html("span", { class: "turning-dice" }, ...turn.dice.map(dieIcon)),
        "The turning point",
        `${turn.text} `,
        html("a", { href: `/t/${view.id}/review#step=${turn.step}` }, "See it again"),
      ),
  ];
  return [
    html(
      "div",
      { class: `victory arm-${view.places[0][0]}` },
      html("div", { class: "winners" }, ...view.places[0].map((arm) => tokenOf(playerAt(view, arm)))),
      html("h2", {}, winnerLine(view)),
    ),
    html("ol", { class: "standings", "aria-label": "Standings" }, ...rows),
    view.evening.game > 1 && eveningScore(view),
    html("div", { class: "stories" }, ...stories),
    !!ending?.puzzles &&
      html("a", { class: "button", href: `/t/${view.id}/puzzles` }, "Try your costliest moves again"),
  ];
}

/** @type {(picture: Element, title: string, ...words: Child[]) => HTMLElement} */
const story = (picture, title, ...words) =>
  html(
    "div",
    { class: "story-line" },
    picture,
    html("p", {}, html("span", { class: "lettering" }, title), " ", ...words),
  );

/** @param {View} view */
const eveningScore = ({ evening }) =>
  html(
    "p",
    { class: "evening" },
    html("span", { class: "lettering" }, `After ${evening.game} games `),
    ...evening.score.map(({ name, wins }) =>
      html("span", {}, html("i", {}, name), html("span", { class: "lettering" }, ` ${wins} `)),
    ),
  );
