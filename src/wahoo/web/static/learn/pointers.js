/** The star to reach, and the hand that shows what to tap. */
import { at, piece } from "../board/geometry.js";
import { html, svg } from "../common/dom.js";

/** @import {Board} from "../board/board.js" */
/** @import {Point} from "../board/geometry.js" */

const STAR = new URL("../star.svg", import.meta.url).href;
const HAND =
  "M-1.7 1.7a1.7 1.7 0 0 1 3.4 0V7q2.7-1.3 3.1 1 2.6-1 2.9 1.2 2.7-.6 2.7 2v3.3q0 5.5-5.6 5.5H2.5q-2.5 0-4-2.3L-5.6 11.5c-1-2 1.3-3.2 2.5-1.5l1.4 1.8z";

export class Pointers {
  #board;
  #star = svg("g");
  #hand = html("div");

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.notes.append(this.#star);
    board.effects.append(this.#hand);
  }

  /**
   * @param {number | null} hole
   * @param {boolean} isTaken The star then keeps to one side, and the marble can be seen.
   */
  star(hole, isTaken = false) {
    const [x, y, size] = isTaken ? [0.5, -11.5, 10] : [-6.5, -6.5, 13];
    const star = svg("image", {
      class: "goal",
      "data-hole": hole,
      href: STAR,
      x,
      y,
      width: size,
      height: size,
    });
    this.#star.replaceChildren(hole === null ? "" : at(this.#board.points[hole], star));
  }

  /**
   * @param {Point | null} point
   * @param {boolean} isLate It first leaves time to think.
   */
  hand(point, isLate = false) {
    const hand = svg("g", { class: "hand", transform: "rotate(-35)" }, svg("path", { d: HAND }));
    const drawing = svg("svg", { viewBox: "-5 -5 10 10" }, hand);
    this.#hand.replaceChildren(
      point ? piece(point, { class: isLate ? "pointing late" : "pointing" }, drawing) : "",
    );
  }
}
