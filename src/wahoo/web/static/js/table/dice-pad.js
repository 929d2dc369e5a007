/** Typing in real dice. A roll can never be taken back, so it waits a moment in which a slip can be mended. */
import { dieIcon, showDice } from "../dice.js";
import { button, byId, html } from "../dom.js";

import { announce } from "./log.js";

/** @import {Send} from "./connection.js" */
/** @import {Pace, View} from "../types.js" */

/** @type {Record<Pace, number>} */
const SECOND_THOUGHTS_MS = { slow: 2500, normal: 1500, fast: 900, instant: 0 };

export class DicePad {
  /** @type {number[]} */
  #typed = [];
  #step = -1;
  #timer = 0;
  #send;
  #changed;

  /**
   * @param {Send} send
   * @param {() => void} changed
   */
  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
  }

  clear() {
    clearTimeout(this.#timer);
    this.#typed = [];
  }

  /** @param {View} view */
  instruction(view) {
    if (view.step !== this.#step || !this.#typed.length) return "Roll, then tap what you rolled.";
    return this.#typed.length < view.dice_to_roll
      ? "Now tap the other die."
      : `You rolled ${this.#typed.join(" and ")}…`;
  }

  /**
   * Shows what is typed so far in the tray, and gives the buttons.
   * @param {View} view
   */
  show(view) {
    if (view.step !== this.#step) this.clear();
    this.#step = view.step;
    showDice(
      byId("dice"),
      Array.from({ length: view.dice_to_roll }, (_, index) => this.#typed[index] ?? 0),
    );
    const faces = [1, 2, 3, 4, 5, 6].map((face) =>
      html(
        "button",
        {
          class: "button",
          "aria-label": `Rolled ${face}`,
          disabled: this.#typed.length === view.dice_to_roll,
          click: () => this.#type(face, view),
        },
        dieIcon(face),
      ),
    );
    const undo = () => {
      this.clear();
      this.#changed();
    };
    return [
      html("div", { class: "dice-pad", "data-step": view.step }, ...faces),
      this.#typed.length > 0 && button("Oops, that is not it", undo, "quiet wide"),
    ];
  }

  /**
   * @param {number} face
   * @param {View} view
   */
  #type(face, view) {
    this.#typed.push(face);
    this.#changed();
    announce(this.instruction(view));
    if (this.#typed.length < view.dice_to_roll) return;
    const roll = { type: "roll", dice: this.#typed };
    this.#timer = setTimeout(() => this.#send(roll), SECOND_THOUGHTS_MS[view.settings.pace]);
  }
}
