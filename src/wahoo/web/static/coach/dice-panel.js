/** Each player's faces, beside what fair dice would give. */

import { dieIcon } from "../common/dice.js";
import { html, marbleIcon } from "../common/dom.js";
import { call } from "../common/transport.js";

/** @import {DicePanel, PlayerDice} from "../types.js" */

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * @param {HTMLElement} place
 * @param {string} tableId
 */
export async function showDicePanel(place, tableId) {
  /** @type {DicePanel} */
  const { players, unusual, sentence } = await call("GET", `/tables/${tableId}/dice`);
  const tallest = Math.max(1, ...players.flatMap(({ faces }) => faces));
  /** @param {import("../common/dom.js").Child[]} content */
  const heading = (...content) => html("th", { scope: "col" }, ...content);
  /** @param {string} text */
  const spoken = (text) => html("span", { class: "visually-hidden" }, text);
  const headings = html(
    "tr",
    {},
    heading(spoken("Player")),
    ...FACES.map((face) => heading(dieIcon(face), spoken(`${face}s`))),
    heading("Usual"),
  );
  place.replaceChildren(
    html("p", { class: unusual ? "problem" : "" }, sentence),
    html(
      "div",
      { class: "scrolls", role: "group", "aria-label": "Each player's faces", tabindex: 0 },
      html(
        "table",
        { class: "figures faces" },
        html("thead", {}, headings),
        html("tbody", {}, ...players.map((player) => row(player, tallest))),
      ),
    ),
    html("p", { class: "hint" }, "The dashed line is how often a fair die shows each face, on average."),
  );
}

/**
 * @param {PlayerDice} player
 * @param {number} tallest
 */
function row({ name, arm, faces, expected, usual }, tallest) {
  const cells = faces.map((count) => {
    const column = html("span", { class: "column" });
    column.style.setProperty("--count", `${count / tallest}`);
    column.style.setProperty("--expected", `${expected / tallest}`);
    return html("td", {}, column, `${count}`);
  });
  return html(
    "tr",
    { class: `arm-${arm}` },
    html("th", { scope: "row", title: name }, marbleIcon(arm), html("span", { class: "name" }, name)),
    ...cells,
    html("td", { class: "usual" }, usual),
  );
}
