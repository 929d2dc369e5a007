/** Taps that are on no button: one on the waiting dice rolls them, and any other skips ahead. */
import { distance, PITCH } from "../../board/geometry.js";
import { byId, on } from "../../common/dom.js";
import { DOUBLE_TAP_MS } from "../../common/double-taps.js";
import { call } from "../../common/transport.js";
import { stopCatchingUp } from "../feed/catch-up.js";
import { TABLE } from "../page.js";
import { board } from "../stage/board.js";
import { queue } from "../stage/playing.js";
import { state } from "../store.js";
import { computersPlayAlone } from "../words.js";

const DIE_REACH = 1.5 * PITCH;

let lastTap = -DOUBLE_TAP_MS;
/** The second half of a double tap would hide what the first began. */
let isSecondTap = false;

function skip() {
  if (state.catchingUp) return stopCatchingUp();
  queue.skip();
  // The table itself knows whether anyone else is watching. If it cannot be reached, it only takes longer.
  if (computersPlayAlone(state.view)) call("POST", `${TABLE}/skip`).catch(() => {});
}

/** @param {MouseEvent} event Heard before it can have begun anything. */
function tapped({ timeStamp, detail, target }) {
  if (!detail || !state.view) return;
  isSecondTap = timeStamp - lastTap < DOUBLE_TAP_MS;
  lastTap = timeStamp;
  if (isSecondTap || (target instanceof Element && target.closest("a, button, summary, input, .banner")))
    return;
  // Not in the moment that is left for taking a move back: a stray tap must not use it up.
  if (state.playing || state.catchingUp || (computersPlayAlone(state.view) && !byId("take-back"))) {
    isSecondTap = true;
    skip();
  }
}

byId("table").addEventListener("click", tapped, { capture: true });
on("click", "#skip", skip);
board.onTap((point) => {
  if (isSecondTap || !byId("roll")) return;
  const spots = board.dice.spots(state.view.turn ?? 0, state.view.dice_to_roll);
  if (spots.some((spot) => distance(spot, point) < DIE_REACH)) byId("roll").click();
});
