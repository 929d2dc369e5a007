/** The board, its dice and the cards around it, for a view and for each event on the way to it. */
import { distance, PITCH } from "../board/geometry.js";
import { Playback } from "../board/playback.js";
import { byId } from "../common/dom.js";
import { showBanner, showRollOff } from "./banner.js";
import { celebrate } from "./ending/confetti.js";
import { facingOf, liesFlat, showFlat } from "./lying-flat.js";
import { tellNews } from "./notices.js";
import { showPlayers } from "./seats/players.js";
import { isUnnamedYou, winnerLine } from "./words.js";

/** @import {Board} from "../board/board.js" */
/** @import {Point} from "../board/geometry.js" */
/** @import {Commentary} from "./turn/commentary.js" */
/** @import {Event as GameEvent, View} from "../types.js" */

const DIE_REACH = 1.5 * PITCH;

export class Display {
  /** @type {View | undefined} */
  #shown;
  #board;
  #commentary;

  /**
   * @param {Board} board
   * @param {Commentary} commentary
   */
  constructor(board, commentary) {
    this.#board = board;
    this.#commentary = commentary;
    this.playback = new Playback(board);
  }

  /** @param {View} view */
  show(view) {
    const board = this.#board;
    this.#shown = view;
    showFlat(view);
    board.show(view.marbles, view.you.arms[0]);
    const named = view.seats.filter((seat) => !seat.open);
    board.letter({
      title: view.title,
      names: Object.fromEntries(
        named.map((seat) => [seat.arm, isUnnamedYou(view, board.plan, seat) ? "You" : seat.name]),
      ),
      facingOut: liesFlat(view),
    });
    board.showTurn(view.phase === "move" && view.you.may_act ? null : view.turn);
    // The roll-off's card would half cover the dice, so it has its own.
    board.dice.layer.hidden = view.status === "roll-off";
    if (view.turn === null) board.dice.clear();
    else if (view.phase === "move") board.dice.show(view.turn, view.rolled, view.dice);
    else if (view.you.may_act || view.waiting) board.dice.wait(view.turn, view.dice_to_roll);
    else board.dice.clear();
    this.#showPlayers(view);
    showBanner(view, board.plan);
  }

  /**
   * @param {GameEvent} event
   * @param {number} ms
   * @param {View} view As it will be after all its events.
   */
  play(event, ms, view) {
    this.playback.facing = (arm) => facingOf(view, arm);
    this.playback.onHome = () => this.#shown && this.#showPlayers({ ...this.#shown, marbles: view.marbles });
    if (event.dice && ms) tellNews("");
    return this.playback.play(event, ms, () => {
      this.#commentary.tell(event, view);
      if (["roll-off", "tie", "first"].includes(event.type)) showRollOff(view, event.text);
      if (event.type === "finished" && view.places[0].includes(event.arm ?? -1)) {
        byId("headline").textContent = winnerLine(view);
        tellNews("");
        celebrate(view.places[0]);
      }
      document.dispatchEvent(new CustomEvent("table:event", { detail: { event, view } }));
    });
  }

  /** @param {View} view */
  #showPlayers(view) {
    showPlayers(view, this.#board.plan, (arm) => this.#commentary.lastOf(arm));
  }

  /**
   * @param {Point} point
   * @param {View} view
   */
  isOnDice(point, view) {
    const spots = view.turn === null ? [] : this.#board.dice.spots(view.turn, view.dice_to_roll);
    return spots.some((spot) => distance(spot, point) < DIE_REACH);
  }
}
