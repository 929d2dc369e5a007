/** The strip of players: whose turn it is, and who is connected. */
import { byId, fill, html, marbleIcon } from "../dom.js";
import { hasGuests, isAway, PLACES, seatAt, whoPlays } from "./words.js";

/** @param {import("../types.js").View} view */
export function showPlayers(view) {
  const chips = view.seats.map((seat) => {
    const place = PLACES[view.places.findIndex((side) => side.includes(seat.arm))];
    const partner = seatAt(view, seat.partner);
    const about = `${place ? `${place} place` : whoPlays(view, seat)}${partner ? ` · with ${partner.name}` : ""}`;
    const toPlay = seat.arm === view.turn;
    return html(
      "li",
      {
        class: `player ${toPlay ? "to-play" : ""} ${isAway(seat) ? "away" : ""}`,
        "aria-current": toPlay && "true",
      },
      marbleIcon(seat.arm),
      html(
        "span",
        { class: "player-words" },
        html("strong", {}, seat.name),
        html("small", { "aria-hidden": "true" }, about),
      ),
      html("span", { class: "visually-hidden" }, about),
      hasGuests(view) && !seat.level && !seat.stand_in && html("span", { class: "presence" }),
    );
  });
  fill(byId("players"), ...chips);
}
