/** Small flat dice, for buttons and lists. Those that are thrown on the board are in board/thrown-dice.js. */
import { svg } from "./dom.js";

/** By face: places on a three-by-three grid, row by row. */
export const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
export const dieIcon = (face) =>
  svg(
    "svg",
    { class: "die", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: 4.5 }),
    ...PIPS[face].map((place) =>
      svg("circle", { cx: 6.5 + (place % 3) * 5.5, cy: 6.5 + Math.floor(place / 3) * 5.5, r: 2.15 }),
    ),
  );
