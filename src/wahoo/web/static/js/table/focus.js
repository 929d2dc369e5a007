/** Where the keyboard's focus goes when what it was on has gone. */
import { byId } from "../dom.js";

/** Moves it to the likeliest button, so that Enter does the next thing. */
export function focusDock() {
  // On the dice pad Enter would type a 1, so the focus waits beside it.
  const next =
    document.querySelector("#enter-roll") ??
    document.querySelector("#rival:not([hidden]) .button, #actions > .button");
  (next instanceof HTMLElement ? next : byId("dock")).focus({ preventScroll: true });
}

/** Whether the focus is on nothing that a person chose. */
export const focusIsAdrift = () =>
  !document.querySelector("dialog[open]") &&
  [null, document.body, byId("dock"), byId("skip")].includes(
    /** @type {HTMLElement} */ (document.activeElement),
  );

/** After a dialog the game goes on, and the button that opened it may be in another that has closed. */
export function returnFocusAfterDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => {
      if (!document.querySelector("dialog[open]") && byId("dock").offsetParent) focusDock();
    });
  }
}
