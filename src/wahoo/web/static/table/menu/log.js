/** What has happened, latest first. It is folded away beside the board and in the menu, and drawn once opened. */
import { byId, html, marbleIcon } from "../../common/dom.js";

/** @import {LogLine} from "../../common/message-feed.js" */

const MOST_LINES = 80;
const lists = [byId("side-log"), byId("full-log")];
const openLists = () => lists.filter((list) => list.closest("[open]"));
/** @type {LogLine[]} */
let lines = [];

/** @param {LogLine} line */
const item = ({ arm, text }) => html("li", {}, arm !== null && marbleIcon(arm), text);

function draw() {
  for (const list of openLists()) list.replaceChildren(...lines.map(item).reverse());
}

lists[0].closest("details")?.addEventListener("toggle", draw);
lists[1].closest("dialog")?.addEventListener("opened", draw);

/** @param {LogLine[]} all */
export function resetLog(all) {
  lines = all.slice(-MOST_LINES);
  draw();
}

/** @param {LogLine} line */
export function addToLog(line) {
  lines = [...lines, line].slice(-MOST_LINES);
  for (const list of openLists()) {
    list.prepend(item(line));
    list.children[MOST_LINES]?.remove();
  }
}
