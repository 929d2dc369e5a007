/** Choosing a move on the board. Fingers are wider than holes, so a tap takes whatever is nearest. */
import { distance, PITCH } from "../board/geometry.js";
import { landingOf } from "../board/offers.js";
import { notify } from "./log.js";
import { seatAt } from "./words.js";

/** @import {Board} from "../board/board.js" */
/** @import {Point} from "../board/geometry.js" */
/** @import {MoveView, View} from "../types.js" */

const FINGER_REACH = 2.5 * PITCH;
// A second tap commits, so it must be nearer. One further off puts the marble down again.
const SURE_REACH = 1.4 * PITCH;
const DEAD_ON = 0.55 * PITCH;

export class Picker {
  /** @type {View | null} */
  #view = null;
  /** @type {MoveView[]} */
  #moves = [];
  /** @type {MoveView[]} */
  picked = [];
  #board;
  #play;
  #changed;

  /**
   * @param {Board} board
   * @param {(move: MoveView) => void} play
   * @param {() => void} changed Told when other moves are picked.
   */
  constructor(board, play, changed) {
    this.#board = board;
    this.#play = play;
    this.#changed = changed;
    board.onTap((point) => this.#view && this.#tap(point, this.#view));
  }

  /** @param {View | null} view None while marbles are moving. */
  offer(view) {
    const before = view?.position === this.#view?.position ? this.picked.map(({ move }) => move) : [];
    this.#view = view;
    this.#moves = view?.you.may_act ? view.moves : [];
    this.picked = this.#moves.filter(({ move }) => before.includes(move));
    this.preview(null);
  }

  /** @param {MoveView[]} moves */
  pick(moves) {
    this.picked = moves;
    this.preview(null);
    this.#changed();
  }

  /** @param {MoveView | null} move Shown while its button is pointed at. */
  preview(move) {
    this.#board.showOffers(this.#moves, move ? [move] : this.picked);
  }

  /**
   * @param {Point} point
   * @param {View} view
   */
  #tap(point, view) {
    /** @type {(holes: number[], reach: number) => number | undefined} */
    const nearest = (holes, reach) => {
      /** @param {number} hole */
      const gap = (hole) => distance(point, this.#board.points[hole]);
      return holes.filter((hole) => gap(hole) <= reach).sort((a, b) => gap(a) - gap(b))[0];
    };
    const landings = (this.picked.length ? this.picked : this.#moves).flatMap((move) => move.route.slice(-1));
    const onOffer = [...landings, ...this.#moves.flatMap((move) => move.marbles)];
    const stuck = view.reasons.flatMap((reason) => reason.marbles);
    const hole =
      nearest([...onOffer, ...stuck], DEAD_ON) ??
      nearest(onOffer, this.picked.length ? SURE_REACH : FINGER_REACH) ??
      nearest(view.marbles.flat(), this.picked.length ? DEAD_ON : FINGER_REACH);

    if (hole !== undefined && onOffer.includes(hole)) return this.#choose(hole, landings.includes(hole));
    this.pick([]);
    notify(hole === undefined ? "" : whyStill(view, hole));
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
    notify("");
    if (confirmed.length === 1) return this.#play(confirmed[0]);
    this.pick(confirmed.length ? confirmed : this.#moves.filter(touches));
  }
}

/**
 * @param {View} view
 * @param {number} hole
 */
function whyStill(view, hole) {
  const mover = seatAt(view, view.turn);
  if (!mover || view.paused_by) return "";
  if (!view.you.may_act) return `It is ${mover.name}'s turn.`;
  if (view.phase === "roll") return "Roll first.";
  const reason = view.reasons.find(({ marbles }) => marbles.includes(hole));
  const owner = seatAt(
    view,
    view.marbles.findIndex((holes) => holes.includes(hole)),
  );
  return reason ? `That marble cannot move. ${reason.text}` : `That is ${owner?.name}'s marble.`;
}
