/** What happened, in words: on the screen, and aloud for screen readers. */
import { byId, html, marbleIcon } from "../dom.js";

/** @import {Line} from "../types.js" */

const MOST_LINES = 80;
const MOST_ANNOUNCED = 12;
const lists = [byId("side-log"), byId("full-log"), byId("recent")];
const announcer = byId("announcer");

/** @param {Line[]} lines */
export function resetLog(lines) {
  for (const list of lists) list.replaceChildren();
  lines.forEach(addToLog);
}

/** @param {Line} line */
export function addToLog({ arm, text }) {
  for (const list of lists) {
    list.prepend(html("li", {}, arm !== null && marbleIcon(arm), text));
    list.children[MOST_LINES]?.remove();
  }
}

/** @param {string} text */
export function announce(text) {
  announcer.append(html("p", {}, text));
  if (announcer.children.length > MOST_ANNOUNCED) announcer.firstElementChild?.remove();
}

/**
 * Shows a notice under the dice until the player next does something.
 * @param {string} text
 */
export function notify(text, { announced = false } = {}) {
  byId("notice").textContent = text;
  if (text && !announced) announce(text);
}
