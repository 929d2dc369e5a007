/** Shortcuts. Each presses a button that Tab also reaches, or does what a tap on the board does. */
import { byId } from "../../common/dom.js";
import { notify } from "../announcer.js";
import { openDialog, openedDialog } from "../dialogs.js";
import { state } from "../store.js";
import { whyAllStill } from "./commentary.js";

/** @type {Record<string, string>} */
const BUTTONS = { r: "roll", u: "take-back", h: "hint", s: "skip", b: "aside", backspace: "oops" };
/** @type {Record<string, number>} */
const ARROWS = { arrowdown: 1, arrowright: 1, arrowup: -1, arrowleft: -1 };

// The focus moves by itself, and its ring would puzzle someone who taps.
addEventListener("pointerdown", () => byId("table").classList.remove("by-keyboard"));

addEventListener("keydown", (event) => {
  byId("table").classList.add("by-keyboard");
  const isTyping = event.target instanceof HTMLInputElement || openedDialog();
  if (isTyping || !state.view || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const buttons = [...byId("actions").querySelectorAll("button")];
  if (key in ARROWS && buttons.length && !document.activeElement?.closest(".log, .banner")) {
    event.preventDefault();
    const shown = buttons.filter(({ hidden }) => !hidden);
    const now = shown.findIndex((each) => each.matches(":focus"));
    shown.at((Math.max(now, ARROWS[key] < 0 ? 0 : -1) + ARROWS[key]) % shown.length)?.focus();
  } else if (event.repeat) {
    // A key that is held down must not play the next move too.
    if (key === "enter") event.preventDefault();
  } else if (/^[1-9]$/.test(key))
    buttons.filter((each) => each.matches(".move, .dice-pad *"))[Number(key) - 1]?.click();
  else if (key === "w") notify(whyAllStill(state.log, state.view));
  else if (key === "p" && state.view.position) openDialog("description");
  else if (key in BUTTONS) byId(BUTTONS[key])?.click();
});
