/** A card for each player: whose turn it is, who is with whom, and how many marbles are home. */
import { byId, html, marbleIcon } from "../../common/dom.js";
import { faceIcon } from "../../common/faces.js";
import { placeOf } from "../lying-flat.js";
import { hasGuests, isAway, isUnnamedYou, namesOf, PLACES, whoPlays } from "../words.js";

/** @import {BoardView, SeatView, View} from "../../types.js" */

const list = byId("players");
let drawnFor = "";

/** @param {{arm: number, name: string, level: string | null}} player A computer's face, or a marble. */
export const tokenOf = (player) => faceIcon(player) ?? marbleIcon(player.arm);

/** @type {(view: View, plan: BoardView, arm: number) => number} */
const countHome = (view, plan, arm) =>
  view.marbles[arm].filter((hole) => plan.arms[arm].home.includes(hole)).length;

/**
 * A hole for each of a color's marbles, filled for those that are home.
 * @param {View} view
 * @param {BoardView} plan
 * @param {number} arm
 */
export function marblesHome(view, plan, arm) {
  const marbles = view.marbles[arm];
  const home = countHome(view, plan, arm);
  return html(
    "span",
    { class: `homes arm-${arm}`, role: "img", "aria-label": `${home} of ${marbles.length} home` },
    ...marbles.map((_, index) => html("i", { class: index < home && "filled" })),
  );
}

/**
 * @param {View} view
 * @param {BoardView} plan
 * @param {(arm: number) => string} lastTold The latest news of a player.
 */
export function showPlayers(view, plan, lastTold) {
  // Most views change only whose turn it is, and leave the cards standing.
  const homes = view.seats.map(({ arm }) => countHome(view, plan, arm));
  const facts = JSON.stringify([view.seats, view.places, view.you.arms, homes]);
  if (facts !== drawnFor) drawCards(view, plan);
  drawnFor = facts;
  for (const { arm } of view.seats) {
    const card = list.querySelector(`.player.arm-${arm}`);
    card?.setAttribute("aria-current", `${arm === view.turn}`);
    const told = card?.querySelector(".last-told");
    if (told) told.textContent = lastTold(arm);
  }
}

/**
 * @param {View} view
 * @param {BoardView} plan
 */
function drawCards(view, plan) {
  /** @param {SeatView} seat */
  const captain = (seat) => Math.min(seat.arm, ...seat.partners);
  // Partners sit across the board, but their cards are joined.
  const seats = [...view.seats].sort((a, b) => captain(a) - captain(b));
  const cards = seats.map((seat) => {
    const place = PLACES[view.places.findIndex((side) => side.includes(seat.arm))];
    const partners = seat.partners.length ? ` · with ${namesOf(view, seat.partners)}` : "";
    const looks = [
      `player arm-${seat.arm} place-${placeOf(view, seat.arm)}`,
      isAway(seat) && "away",
      seat.arm !== captain(seat) && "joined",
    ];
    return html(
      "li",
      { class: looks.filter(Boolean).join(" ") },
      html(
        "div",
        { class: "facing" },
        html(
          "span",
          { class: "token" },
          tokenOf(seat),
          hasGuests(view) && !seat.level && !seat.stand_in && html("span", { class: "presence" }),
        ),
        html("strong", { class: isUnnamedYou(view, plan, seat) && "you" }, seat.name),
        marblesHome(view, plan, seat.arm),
        html("small", {}, `${place ? `${place} place` : whoPlays(view, seat)}${partners}`),
        html("p", { class: "last-told", "aria-hidden": "true" }),
      ),
    );
  });
  const side = 1 + (seats[0]?.partners.length ?? 0);
  list.dataset.across = `${side > 1 ? side : seats.length === 3 || seats.length > 4 ? 3 : 2}`;
  list.classList.toggle("partnered", side > 1);
  list.dataset.count = `${seats.length}`;
  list.replaceChildren(...cards);
}
