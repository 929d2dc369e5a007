/** Calling a player to their turn, and keeping the screen awake for it. */

import { byId } from "../../common/dom.js";
import { preferences } from "../../common/preferences.js";
import { playSound } from "../../common/sounds.js";
import { announce } from "../notices.js";
import { hasGuests, headline } from "../words.js";

/** @type {number | null} */
let calledArm = null;

/** @param {import("../../types.js").View} view */
export function alertToTurn(view) {
  document.title = `${view.you.may_act ? "● " : ""}${headline(view)} · Wahoo`;
  const arm = view.you.may_act ? view.turn : null;
  if (arm !== null && arm !== calledArm) {
    announce(`${headline(view)}.`);
    playSound("turn");
    // For a phone that can neither sound nor buzz.
    if (hasGuests(view)) byId("turn-light").className = `turn-light lit arm-${arm}`;
    if (preferences.vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  }
  if (arm === null) byId("turn-light").className = "turn-light";
  calledArm = arm;
}

/** Plain HTTP has no wake lock. The phone then sleeps as usual, and comes back to its seat when it wakes. */
export function stayAwake() {
  const lock = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", lock);
  addEventListener("click", lock, { once: true }); // Safari grants it only after a tap
  lock();
}
