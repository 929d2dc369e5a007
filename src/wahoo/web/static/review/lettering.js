/** The names that are painted on the board, when looking back on a game. */

import { pageData } from "../common/dom.js";

/** @type {import("../types.js").BoardView} */
const plan = pageData().board;

/**
 * As at the table, whoever gave no name is "You" and not a color.
 * @param {Record<number, string>} names
 * @param {number | null} you
 */
export const namesOnBoard = (names, you) =>
  you !== null && names[you] === plan.arms[you].color ? { ...names, [you]: "You" } : names;
