/** Calling a player to their turn, and keeping the screen awake for it. */
import { byId } from "../../common/dom.js";
import { playSound } from "../../common/sounds.js";
import { announce } from "../announcer.js";
import { follow, state } from "../store.js";
import { hasGuests, headline } from "../words.js";

/** @type {number | null} */
let calledArm = null;

follow(() => {
  const { view } = state;
  const arm = view.you.may_act ? view.turn : null;
  document.title = `${arm === null ? "" : "● "}${headline(view)} · Wahoo`;
  // For a phone that can neither sound nor buzz.
  byId("turn-light").className = `turn-light ${arm !== null && hasGuests(view) ? `lit arm-${arm}` : ""}`;
  if (arm !== null && arm !== calledArm) {
    announce(`${headline(view)}.`);
    playSound("turn");
    if (state.preferences.vibrate && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.([90, 60, 90]);
  }
  calledArm = arm;
});

// Plain HTTP has no wake lock. The phone then sleeps as usual, and comes back to its seat when it wakes.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
addEventListener("click", stayAwake, { once: true }); // Safari grants it only after a tap
stayAwake();
