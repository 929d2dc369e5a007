/** Playing out one event: its words, its sound, and the dice or marble that it moves. */
import { tumble } from "../dice.js";
import { byId, sleep } from "../dom.js";
import { celebrate, showRollOff } from "./banner.js";
import { addToLog, announce, notify } from "./log.js";
import { playSound } from "./sounds.js";

/** @import {Board} from "../board/board.js" */
/** @import {Event as GameEvent, View} from "../types.js" */

// A player's own surprises stay on the screen while the others play.
const WORTH_KEEPING = ["stuck", "declined", "capture", "helping", "extra-turn"];
const MOVING_SHARE = 0.8;

export class Playback {
  /** The latest thing that happened, in words. */
  news = "";
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * @param {GameEvent} event
   * @param {number} ms
   * @param {View} view As it will be after all its events.
   */
  async play(event, ms, view) {
    const { type, arm, dice, source, route } = event;
    const moving = dice || route ? ms * MOVING_SHARE : 0;
    if (dice) {
      if (ms) playSound("dice");
      byId("news").textContent = "";
      await tumble(byId("dice"), dice, moving);
    }
    this.#tell(event, view);
    if (source !== undefined && route) await this.#carry(event, source, route, moving);
    if (type === "take-back") this.#board.showTrail(arm, []);
    if (["roll-off", "tie", "first"].includes(type)) showRollOff(view, event.text);
    if (type === "finished" && view.places[0].includes(arm ?? -1)) {
      playSound("win");
      celebrate(view.places[0]);
    }
    await sleep(ms - moving);
  }

  /**
   * @param {GameEvent} event
   * @param {View} view
   */
  #tell(event, view) {
    addToLog(event);
    announce(event.text);
    const kept = WORTH_KEEPING.includes(event.type) && view.you.arms.includes(event.arm ?? -1);
    if (kept) notify(event.text, { announced: true, lasting: true });
    // Why someone else lost a turn is in the log. Here there is time for one sentence.
    this.news = event.type === "stuck" ? event.text.replace(/(cannot play the [^.]+\.).*/, "$1") : event.text;
    byId("news").textContent = this.news;
  }

  /**
   * @param {GameEvent} event
   * @param {number} source
   * @param {number[]} route
   * @param {number} ms
   */
  async #carry({ type, arm }, source, route, ms) {
    const { marbles } = this.#board;
    if (type === "move") this.#board.showTrail(arm, []);
    else if (ms) {
      marbles.burst(source);
      playSound("capture");
    }
    await marbles.carry(source, route, ms, () => playSound("hop"));
    if (type === "move") this.#board.showTrail(arm, [source, ...route.slice(0, -1)]);
  }
}
