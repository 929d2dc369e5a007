/** A card for each player: whose turn it is, who is with whom, and how many marbles are home. */
import { byId, fill, html, marbleIcon } from "../../common/dom.js";
import { faceIcon } from "../../common/faces.js";
import { liesFlat, placeOf } from "../lying-flat.js";
import { page } from "../page.js";
import { follow, state } from "../store.js";
import { said } from "../turn/commentary.js";
import { calledHere, hasGuests, PLACES, whoPlays } from "../words.js";

/** @import {ListedPlayer, SeatView, View} from "../../types.js" */

/** @param {ListedPlayer} player A face, or else a marble. */
export const tokenOf = (player) => faceIcon(player) ?? marbleIcon(player.arm);

/** @type {(view: View, arm: number) => HTMLElement} A hole for each marble, filled for those that are home. */
export function marblesHome({ marbles }, arm) {
  const home = marbles[arm].filter((hole) => page.board.arms[arm].home.includes(hole)).length;
  return html(
    "span",
    { class: `homes arm-${arm}`, role: "img", "aria-label": `${home} of ${marbles[arm].length} home` },
    ...marbles[arm].map((_, index) => html("i", { class: index < home && "filled" })),
  );
}

/** @param {SeatView} seat Partners sit across the board, but their cards are joined. */
const captain = (seat) => Math.min(seat.arm, ...seat.partners);

/** @type {(view: View, seat: SeatView) => HTMLElement} */
function card(view, seat) {
  const { arm } = seat;
  const place = PLACES[view.places.findIndex((side) => side.includes(arm))];
  const isPerson = !seat.level && !seat.stand_in;
  const looks = `${isPerson && !seat.connected ? "away" : ""} ${arm === captain(seat) ? "" : "joined"}`;
  const last = liesFlat() && state.log.findLast((each) => each.arm === arm && each.type !== "roll");
  return html(
    "li",
    {
      class: `player arm-${arm} place-${placeOf(view, arm)} ${looks}`,
      "aria-current": `${arm === view.turn}`,
    },
    html(
      "div",
      { class: "facing" },
      html(
        "span",
        { class: "token" },
        tokenOf(seat),
        isPerson && hasGuests(view) && html("i", { class: "presence" }),
      ),
      html("strong", {}, calledHere(view, page.board, seat)),
      marblesHome(state.landed ?? view, arm),
      html("small", {}, place ? `${place} place` : whoPlays(view, seat)),
      last && html("p", { class: "last-told", "aria-hidden": "true" }, said(last, view)),
    ),
  );
}

follow(() => {
  const [{ view }, list] = [state, byId("players")];
  const seats = [...view.seats].sort((a, b) => captain(a) - captain(b));
  const side = 1 + (seats[0]?.partners.length ?? 0);
  list.dataset.across = `${side > 1 ? side : seats.length === 3 || seats.length > 4 ? 3 : 2}`;
  list.dataset.count = `${seats.length}`;
  list.classList.toggle("partnered", side > 1);
  fill(list, ...seats.map((seat) => card(view, seat)));
});
