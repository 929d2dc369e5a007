/** Where the keyboard's focus goes when what it was on has gone. */
import { byId } from "../common/dom.js";

const dialogs = [...document.querySelectorAll("dialog")];

export const aDialogIsOpen = () => dialogs.some((dialog) => dialog.open);

/** Moves it to the likeliest button, so that Enter does the next thing. */
export function focusDock() {
  // On the dice pad Enter would type a 1, so the focus waits beside it.
  const next =
    document.getElementById("enter-roll") ??
    byId("doings").querySelector("#rival:not([hidden]) .button, #actions > .button");
  const target = next instanceof HTMLElement ? next : byId("dock");
  // Even a focus that stays where it is would force a layout.
  if (target !== document.activeElement) target.focus({ preventScroll: true });
}

/** Whether the focus is on nothing that a person chose. */
export const focusIsAdrift = () =>
  !aDialogIsOpen() &&
  [null, document.body, byId("dock"), byId("skip")].includes(
    /** @type {HTMLElement} */ (document.activeElement),
  );

/** After a dialog the game goes on, and the button that opened it may be in another that has closed. */
export function returnFocusAfterDialogs() {
  for (const dialog of dialogs) {
    dialog.addEventListener("close", () => {
      if (!aDialogIsOpen() && byId("dock").offsetParent) focusDock();
    });
  }
}
