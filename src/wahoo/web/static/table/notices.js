/** What the page says just now: under the headline, and aloud for screen readers. */
import { byId, html } from "../common/dom.js";

const MOST_ANNOUNCED = 12;
const announcer = byId("announcer");
/** @type {Set<string>} */
const toldOnce = new Set();
let noticeLasts = false;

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

/** @param {string} text A lasting notice that this page shows only the first time that it comes. */
export function notifyOnce(text) {
  if (!toldOnce.has(text)) notify(text, { lasting: true });
  toldOnce.add(text);
}

export function dropPassingNotice() {
  if (!noticeLasts) notify("");
}
