/** What happened, in words: on the screen, and aloud for screen readers. */
import { byId, html, marbleIcon } from "../dom.js";

/** @typedef {Pick<import("../types.js").Event, "arm" | "text">} Line */

const MOST_LINES = 80;
const MOST_ANNOUNCED = 12;
const lists = [byId("side-log"), byId("full-log"), byId("recent")];
const announcer = byId("announcer");
let noticeLasts = false;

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
 * Shows a notice under the dice until the next step or, if it is `lasting`, until this player's next.
 * @param {string} text
 */
export function notify(text, { announced = false, lasting = false } = {}) {
  noticeLasts = lasting;
  byId("notice").textContent = text;
  if (text && !announced) announce(text);
}

export function dropPassingNotice() {
  if (!noticeLasts) notify("");
}
