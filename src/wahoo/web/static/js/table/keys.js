/** Shortcuts. Each presses a button that Tab also reaches. */
import { byId } from "../dom.js";

/** @type {Record<string, string>} */
const BUTTONS = { r: "roll", u: "take-back", p: "describe", h: "hint" };
/** @type {Record<string, number>} */
const ARROWS = { arrowdown: 1, arrowright: 1, arrowup: -1, arrowleft: -1 };

export let usingKeyboard = false;

export function listenForKeys() {
  addEventListener("pointerdown", () => {
    usingKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    usingKeyboard = true;
    const typing = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const actions = [...byId("actions").querySelectorAll("button")];
    if (key in ARROWS && actions.length && !document.activeElement?.matches(".log")) {
      event.preventDefault();
      const now = actions.findIndex((action) => action.matches(":focus"));
      actions.at((now + ARROWS[key]) % actions.length)?.focus();
    } else if (event.repeat) {
      // A key that is held down must not play the next move too.
      if (key === "enter") event.preventDefault();
    } else if (/^[1-9]$/.test(key)) {
      actions.filter((action) => action.matches(".move, .dice-pad *"))[Number(key) - 1]?.click();
    } else if (key in BUTTONS) {
      byId(BUTTONS[key])?.click();
    }
  });
}
