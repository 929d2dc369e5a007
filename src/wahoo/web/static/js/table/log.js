/** What happened, in words: on the screen, and aloud for screen readers. */
import { byId, html, marbleIcon } from "../dom.js";

/** @typedef {Pick<import("../types.js").Event, "arm" | "text">} Line */

const MOST_LINES = 80;
const MOST_ANNOUNCED = 12;
const lists = [byId("side-log"), byId("full-log")];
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

/** @param {string} text The line under the headline: the latest event, or what to do now. */
export function tellNews(text) {
  byId("news").textContent = text;
  sayOnce();
}

/** @param {string} text Whether the notice says it already. */
export const isNoticed = (text) => !!text && !!byId("notice").textContent?.startsWith(text);

function sayOnce() {
  byId("news").hidden = isNoticed(byId("news").textContent ?? "");
}

/**
 * Shows a notice under the news until the next step or, if it is `lasting`, until this player's next.
 * @param {string} text
 */
export function notify(text, { announced = false, lasting = false } = {}) {
  noticeLasts = lasting;
  byId("notice").textContent = text;
  sayOnce();
  if (text && !announced) announce(text);
}

export function dropPassingNotice() {
  if (!noticeLasts) notify("");
}
