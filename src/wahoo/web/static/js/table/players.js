/** A card for each player: whose turn it is, who is with whom, and how many marbles are home. */
import { byId, fill, html, marbleIcon } from "../dom.js";
import { faceIcon } from "../faces.js";
import { placeOf } from "./flat-tablet.js";
import { hasGuests, isAway, isUnnamedYou, namesOf, PLACES, whoPlays } from "./words.js";

/** @import {BoardView, SeatView, View} from "../types.js" */

/** @param {{arm: number, name: string, level: string | null}} player A computer's face, or a marble. */
export const tokenOf = (player) => faceIcon(player) ?? marbleIcon(player.arm);

/**
 * A hole for each of a color's marbles, filled for those that are home.
 * @param {View} view
 * @param {BoardView} plan
 * @param {number} arm
 */
export function marblesHome(view, plan, arm) {
  const marbles = view.marbles[arm];
  const home = marbles.filter((hole) => plan.arms[arm].home.includes(hole)).length;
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
  /** @param {SeatView} seat */
  const captain = (seat) => Math.min(seat.arm, ...seat.partners);
  // Partners sit across the board, but their cards are joined.
  const seats = [...view.seats].sort((a, b) => captain(a) - captain(b));
  const cards = seats.map((seat) => {
    const place = PLACES[view.places.findIndex((side) => side.includes(seat.arm))];
    const partners = seat.partners.length ? ` · with ${namesOf(view, seat.partners)}` : "";
    const toPlay = seat.arm === view.turn;
    const looks = [
      `player arm-${seat.arm} place-${placeOf(view, seat.arm)}`,
      toPlay && "to-play",
      isAway(seat) && "away",
      seat.arm !== captain(seat) && "joined",
    ];
    return html(
      "li",
      { class: looks.filter(Boolean).join(" "), "aria-current": toPlay && "true" },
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
        html("p", { class: "last-told", "aria-hidden": "true" }, lastTold(seat.arm)),
      ),
    );
  });
  const side = 1 + (seats[0]?.partners.length ?? 0);
  byId("players").dataset.across = `${side > 1 ? side : seats.length === 3 || seats.length > 4 ? 3 : 2}`;
  byId("players").dataset.count = `${seats.length}`;
  fill(byId("players"), ...cards);
}
