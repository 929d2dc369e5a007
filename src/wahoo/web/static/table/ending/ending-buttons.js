/** What can be done once a game is won. */
import { button, byId, html } from "../../common/dom.js";
import { focusDock } from "../focus.js";
import { PLACES } from "../words.js";
import { nextRival } from "./next-rival.js";

/** @import {Send} from "../feed/connection.js" */
/** @import {View} from "../../types.js" */

/**
 * @param {View} view
 * @param {Send} send
 */
export function endingButtons(view, send) {
  const { you } = view;
  const next = `Play on for ${PLACES[view.places.length]?.toLowerCase()} place`;
  return [
    you.may_rematch && button("Rematch", () => send({ type: "rematch" }), "primary large"),
    html("a", { class: "button", href: `/t/${view.id}/review` }, "Was it luck?"),
    you.may_play_on && button(next, () => send({ type: "play-on" })),
    !you.may_rematch &&
      you.arms.length > 0 &&
      html("p", { class: "watching wide" }, "The host can start a rematch."),
  ];
}

let askedForRival = false;

/** @param {View} view After a win on the ladder, the way to the next rival. */
export async function showRival(view) {
  const place = byId("rival");
  place.hidden = view.turn !== null;
  if (place.hidden || !view.result || !view.you.arms.length || askedForRival) return;
  askedForRival = true;
  const rival = await nextRival(view);
  if (!rival) return;
  place.append(rival);
  if (byId("actions").firstChild === document.activeElement) focusDock();
}
