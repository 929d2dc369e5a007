/** The family's title and the players' names, burned into the wood. */
import { svg } from "../common/dom.js";
import { CENTER, dishOf, halfWidthOf, PITCH, roomAtCenter, toward, written } from "./geometry.js";

/** @import {BoardView} from "../types.js" */
/** @import {Point} from "./geometry.js" */

/**
 * @typedef {object} Words
 * @property {string} [title]
 * @property {Record<number, string>} [names] By arm.
 * @property {boolean} [facingOut] Each name faces its own side of the board, and not the viewer.
 */

// Before the font has come there is nothing to measure, so widths are reckoned from a mean letter.
const LETTER = 0.56;
const SMALLEST = 0.62;
const LONGEST_IN_CAPITALS = 13;
// WebKit spaces very small type unevenly, so it is set large and then shrunk.
const ENLARGED = 16;
let lines = 0;

/**
 * @param {BoardView} plan
 * @param {number} bottomArm
 * @param {Words} words
 */
export function lettering(plan, bottomArm, { title = "", names = {}, facingOut = false }) {
  const halfWidth = halfWidthOf(plan);
  const named = Object.entries(names).flatMap(([arm, name]) => {
    const dish = dishOf(plan, Number(arm), bottomArm);
    const below = facingOut || dish.y > -1;
    if (plan.round) return alongArc(name, 7, CENTER, halfWidth - 5.6, dish.bearing, 30, below);
    const side = facingOut ? dish.bearing - 45 : below ? 90 : 270;
    const size = dish.roomy ? 7.6 : 6.6;
    return alongArc(name, size, dish, dish.flower + 0.9 + 0.42 * size, side, 125, below);
  });
  if (!title) return named;
  const words = title.length > LONGEST_IN_CAPITALS ? title : title.toLocaleUpperCase();
  if (!plan.round) return [...named, ...alongLine(words, 6.2, `M-50 ${5.9 - halfWidth}H50`, 72, "title")];
  // Around the star, unless long homes have taken that room.
  const [radius, degrees] = roomAtCenter(plan) > 3.5 * PITCH ? [21, 250] : [halfWidth - 6.5, 30];
  return [...named, ...alongArc(words, 6.2, CENTER, radius, 270, degrees, false, "title")];
}

/**
 * @param {string} text
 * @param {number} size
 * @param {Point} middle
 * @param {number} radius To the middle of the letters.
 * @param {number} bearing Of the middle of the text.
 * @param {number} degrees The most that it may span.
 * @param {boolean} feetOut Whether it is read from outside the circle.
 */
function alongArc(text, size, middle, radius, bearing, degrees, feetOut, look = "") {
  const turn = feetOut ? -1 : 1;
  const [from, to] = [-170, 170].map((end) => written(toward(middle, bearing + turn * end, radius)));
  const d = `M${from}A${radius} ${radius} 0 1 ${feetOut ? 0 : 1} ${to}`;
  return alongLine(text, size, d, (radius * degrees * Math.PI) / 180, look);
}

/**
 * Long words are lettered smaller, and then cut short.
 * @param {string} text
 * @param {number} size
 * @param {string} d
 * @param {number} room
 * @param {string} look
 */
function alongLine(text, size, d, room, look) {
  const letters = [...text];
  const width = LETTER * (text === text.toLocaleUpperCase() ? 1.35 : 1);
  const most = Math.floor(room / (width * size * SMALLEST));
  const shown = letters.length > most ? [...letters.slice(0, most - 1), "…"] : letters;
  const fitted = Math.min(size, room / (width * shown.length));
  const id = `lettering-${lines++}`;
  const [fontSize, dy] = [1, 0.3].map((share) => (share * fitted * ENLARGED).toFixed(1));
  return [
    svg("path", { id, d, fill: "none", transform: `scale(${ENLARGED})` }),
    svg(
      "text",
      { class: `lettered ${look}`, "font-size": fontSize, dy, transform: `scale(${1 / ENLARGED})` },
      svg("textPath", { href: `#${id}`, startOffset: "50%" }, shown.join("")),
    ),
  ];
}
