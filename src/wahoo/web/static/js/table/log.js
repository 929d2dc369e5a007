/** What has happened, latest first: beside the board on a large screen, and in the menu. */
import { byId, html, marbleIcon } from "../dom.js";

/** @import {LogLine} from "../message-feed.js" */

const MOST_LINES = 80;
const lists = [byId("side-log"), byId("full-log")];

/** @param {LogLine[]} lines */
export function resetLog(lines) {
  for (const list of lists) list.replaceChildren();
  lines.forEach(addToLog);
}

/** @param {LogLine} line */
export function addToLog({ arm, text }) {
  for (const list of lists) {
    list.prepend(html("li", {}, arm !== null && marbleIcon(arm), text));
    list.children[MOST_LINES]?.remove();
  }
}
