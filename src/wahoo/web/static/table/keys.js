/** Shortcuts. Each presses a button that Tab also reaches, or does what a tap on the board does. */
import { byId } from "../common/dom.js";
import { aDialogIsOpen } from "./focus.js";

/** @type {Record<string, string>} */
const BUTTONS = {
  r: "roll",
  u: "take-back",
  p: "describe",
  h: "hint",
  s: "skip",
  b: "aside",
  backspace: "oops",
};
/** @type {Record<string, number>} */
const ARROWS = { arrowdown: 1, arrowright: 1, arrowup: -1, arrowleft: -1 };

export let usingKeyboard = false;

/** @param {boolean} now The focus moves by itself, and its ring would puzzle someone who taps. */
function useKeyboard(now) {
  usingKeyboard = now;
  byId("table").classList.toggle("by-keyboard", now);
}

/** @param {() => void} tellWhy Says why marbles cannot move. */
export function listenForKeys(tellWhy) {
  addEventListener("pointerdown", () => useKeyboard(false));
  addEventListener("keydown", (event) => {
    useKeyboard(true);
    const typing = event.target instanceof HTMLInputElement || aDialogIsOpen();
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const actions = [...byId("actions").querySelectorAll("button")];
    if (key in ARROWS && actions.length && !document.activeElement?.closest(".log, .banner")) {
      event.preventDefault();
      const now = actions.findIndex((action) => action.matches(":focus"));
      actions.at((Math.max(now, ARROWS[key] < 0 ? 0 : -1) + ARROWS[key]) % actions.length)?.focus();
    } else if (event.repeat) {
      // A key that is held down must not play the next move too.
      if (key === "enter") event.preventDefault();
    } else if (/^[1-9]$/.test(key)) {
      const action = actions.filter((each) => each.matches(".move, .dice-pad *"))[Number(key) - 1];
      if (action?.matches(".dice-pad *")) byId("dock").focus();
      action?.click();
    } else if (key === "w") {
      tellWhy();
    } else if (key in BUTTONS && !byId(BUTTONS[key])?.hidden) {
      byId(BUTTONS[key])?.click();
    }
  });
}
