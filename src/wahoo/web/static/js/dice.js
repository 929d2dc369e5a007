/** Small flat dice, for buttons and lists. Those that are thrown on the board are in board/thrown-dice.js. */
import { svg } from "./dom.js";

/** By face: places on a three-by-three grid, row by row. */
export const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face 0 is a die that has not been rolled. */
export const dieIcon = (face) =>
  svg(
    "svg",
    { class: "die", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: 4.5 }),
    ...PIPS[face].map((place) =>
      svg("circle", { cx: 6.5 + (place % 3) * 5.5, cy: 6.5 + Math.floor(place / 3) * 5.5, r: 2.15 }),
    ),
    !face && svg("text", { x: 12, y: 17 }, "?"),
  );

/**
 * For each die, whether it is still to be played.
 * @param {readonly number[]} rolled
 * @param {readonly number[]} unspent
 */
export function unplayed(rolled, unspent) {
  const left = [...unspent];
  return rolled.map((face) => !face || (left.includes(face) && !!left.splice(left.indexOf(face), 1)));
}

/**
 * @param {HTMLElement} tray
 * @param {number[]} rolled
 * @param {number[]} unspent The others are dimmed.
 */
export function showDice(tray, rolled, unspent = rolled) {
  const dice = rolled.map(dieIcon);
  for (const [index, left] of unplayed(rolled, unspent).entries())
    dice[index].classList.toggle("spent", !left);
  tray.replaceChildren(...dice);
  tray.setAttribute("role", "img");
  tray.setAttribute("aria-label", rolled[0] ? `Dice: ${rolled.join(" and ")}` : "Dice, not yet rolled");
}
