/** Taps that are on no button: one on the waiting dice rolls them, and any other skips ahead. */
import { byId } from "../../common/dom.js";
import { DOUBLE_TAP_MS } from "../../common/double-taps.js";
import { call } from "../../common/transport.js";
import { computersPlayAlone } from "../words.js";

/** @import {Board} from "../../board/board.js" */
/** @import {ViewQueue} from "../feed/view-queue.js" */
/** @import {Display} from "../display.js" */
/** @import {View} from "../../types.js" */

/** @param {{id: string, board: Board, display: Display, queue: ViewQueue, shown: () => View | undefined}} page */
export function listenForTaps({ id, board, display, queue, shown }) {
  let lastTap = -DOUBLE_TAP_MS;
  /** The second half of a double tap would hide what the first began. */
  let isSecondTap = false;
  let wasPlaying = false;
  const table = byId("table");

  function skip() {
    queue.skip();
    // The table itself knows whether anyone else is watching. If it cannot be reached, it only takes longer.
    if (shown()?.you.arms.length) call("POST", `/tables/${id}/skip`).catch(() => {});
  }

  /** @param {MouseEvent} event */
  const note = ({ timeStamp, detail }) => {
    if (!detail) return;
    const view = shown();
    isSecondTap = timeStamp - lastTap < DOUBLE_TAP_MS;
    lastTap = timeStamp;
    // Not in the moment that is left for taking a move back: a stray tap must not use it up.
    wasPlaying = queue.busy || (!!view && computersPlayAlone(view) && !byId("take-back"));
  };
  table.addEventListener("click", note, { capture: true });
  table.addEventListener("click", ({ target, detail }) => {
    const onControl = target instanceof Element && target.closest("a, button, summary, input, .banner");
    if (!detail || onControl || !wasPlaying || isSecondTap) return;
    const view = shown();
    if (view && computersPlayAlone(view)) skip();
    else queue.skip();
  });
  byId("skip").addEventListener("click", skip);
  board.onTap((point) => {
    const view = shown();
    if (view && !isSecondTap && display.isOnDice(point, view)) byId("roll")?.click();
  });
}
