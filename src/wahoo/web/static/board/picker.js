/** Choosing a move on the board. Fingers are wider than holes, so a tap takes whatever is nearest. */
import { distance, PITCH } from "./geometry.js";
import { landingOf } from "./offers.js";

/** @import {Board} from "./board.js" */
/** @import {Point} from "./geometry.js" */
/** @import {MoveView, View} from "../types.js" */

/** @typedef {Pick<View, "moves" | "marbles"> & Partial<Pick<View, "reasons">>} Offer */

/**
 * @typedef {object} Listener
 * @property {(move: MoveView) => void} play
 * @property {() => void} [changed] Other moves are picked.
 * @property {(hole: number | undefined) => void} [missed] A tap found a marble that cannot go, or nothing.
 */

const FINGER_REACH = 2.5 * PITCH;
// A second tap commits, so it must be nearer. One further off puts the marble down again.
const SURE_REACH = 1.4 * PITCH;
const DEAD_ON = 0.55 * PITCH;

export class Picker {
  /** @type {Offer | null} */
  #offer = null;
  /** @type {MoveView[]} */
  #moves = [];
  /** @type {MoveView[]} */
  picked = [];
  #board;
  #listener;

  /**
   * @param {Board} board
   * @param {Listener} listener
   */
  constructor(board, listener) {
    this.#board = board;
    this.#listener = listener;
    board.onTap((point) => this.#offer && this.#tap(point, this.#offer));
  }

  /** @param {Offer | null} offer None while marbles are moving. The same offer again keeps what is picked. */
  offer(offer) {
    const same = JSON.stringify(offer?.marbles) === JSON.stringify(this.#offer?.marbles);
    const before = same ? this.picked.map(({ move }) => move) : [];
    this.#offer = offer;
    this.#moves = offer?.moves ?? [];
    this.picked = this.#moves.filter(({ move }) => before.includes(move));
    this.preview(null);
  }

  /** @param {MoveView[]} moves */
  pick(moves) {
    this.picked = moves;
    this.preview(null);
    this.#listener.changed?.();
  }

  /** @param {MoveView | null} move Shown while its button is pointed at. */
  preview(move) {
    this.#board.showOffers(this.#moves, move ? [move] : this.picked);
  }

  /**
   * @param {Point} point
   * @param {Offer} offer
   */
  #tap(point, { marbles, reasons = [] }) {
    /** @type {(holes: number[], reach: number) => number | undefined} */
    const nearest = (holes, reach) => {
      /** @param {number} hole */
      const gap = (hole) => distance(point, this.#board.points[hole]);
      return holes.filter((hole) => gap(hole) <= reach).sort((a, b) => gap(a) - gap(b))[0];
    };
    const landings = (this.picked.length ? this.picked : this.#moves).flatMap((move) => move.route.slice(-1));
    const onOffer = [...landings, ...this.#moves.flatMap((move) => move.marbles)];
    const stuck = reasons.flatMap((reason) => reason.marbles);
    const hole =
      nearest([...onOffer, ...stuck], DEAD_ON) ??
      nearest(onOffer, this.picked.length ? SURE_REACH : FINGER_REACH) ??
      nearest(marbles.flat(), this.picked.length ? DEAD_ON : FINGER_REACH);

    if (hole !== undefined && onOffer.includes(hole)) return this.#choose(hole, landings.includes(hole));
    this.pick([]);
    this.#listener.missed?.(hole);
  }

  /**
   * The first tap picks, and the second commits.
   * @param {number} hole
   * @param {boolean} isLanding
   */
  #choose(hole, isLanding) {
    /** @param {MoveView} move */
    const touches = (move) => (isLanding ? landingOf(move) === hole : move.marbles.includes(hole));
    const confirmed = this.picked.filter(touches);
    if (confirmed.length === 1) return this.#listener.play(confirmed[0]);
    this.pick(confirmed.length ? confirmed : this.#moves.filter(touches));
  }
}
