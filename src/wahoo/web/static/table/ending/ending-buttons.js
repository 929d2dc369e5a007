/** The one way on from a game that is won. The other ways are in the menu. */
import { byId, html, on } from "../../common/dom.js";
import { faceIcon } from "../../common/faces.js";
import { playNow } from "../../common/play-now.js";
import { button, opens, sends } from "../buttons.js";
import { ownName, playedUnnamed } from "../seats/naming.js";
import { waitingButtons } from "../seats/waiting.js";
import { state } from "../store.js";
import { hostName, PLACES } from "../words.js";

/** @import {View} from "../../types.js" */

/** @type {(view: View, look?: string) => HTMLElement} */
export const playOnButton = ({ places }, look) =>
  button(`Play on for ${PLACES[places.length]?.toLowerCase()} place`, sends("play-on"), look);

/** @param {View} view All come at once, so that none moves under a finger. */
export function endingButtons(view) {
  const { you, seats, places } = view;
  if (!state.knowsWayOn) return [];
  const rival = state.climb?.next;
  const peopleLeft = seats.filter(({ arm, level }) => !level && !places.flat().includes(arm)).length;
  return [
    playedUnnamed(view) &&
      ownName() === "" &&
      button("Put your name on the scoreboard", opens("naming"), "wide"),
    rival
      ? button([faceIcon(rival), `Next: play ${rival.name}`], { id: "next-rival" }, "primary large")
      : you.may_rematch && button("Rematch", sends("rematch"), "primary large"),
    !you.may_rematch &&
      you.arms.length > 0 &&
      html("p", { class: "wide" }, `${hostName(view)} can start a rematch.`),
    ...waitingButtons(),
    you.may_play_on && peopleLeft > 1 && playOnButton(view, "quiet"),
    html("a", { class: "button quiet", href: `/t/${view.id}/review` }, "Was it luck?"),
  ];
}

on("click", "#next-rival", (next) => playNow(next, byId("notice"), state.climb?.game ?? {}));
