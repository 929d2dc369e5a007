/** Settings that are offered at the moment when they would help, so that nobody must find them in the menu. */
import { button } from "../../common/dom.js";
import { prefer, preferences } from "../../common/preferences.js";
import { mayLieFlat } from "../lying-flat.js";

/** @import {View} from "../../types.js" */

const DEAD_ROLLS_BEFORE_OFFER = 2;
const STEPS_TO_OFFER_FLAT = 16;

export class Suggestions {
  #rollingForMe = false;
  /** @type {number | undefined} */
  #firstStep;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * @param {View} view
   * @param {number} deadRolls How many of the roller's rolls in a row have moved nothing.
   */
  besideRoll(view, deadRolls) {
    if (deadRolls < DEAD_ROLLS_BEFORE_OFFER || preferences.autoRoll || view.settings.real_dice) return null;
    return this.#switch("roll-for-me", "Roll for me", "autoRoll", true);
  }

  /** Whoever took the offer is shown the way back. */
  whileRolling() {
    return this.#rollingForMe && preferences.autoRoll && this.#switch("", "Let me roll", "autoRoll", false);
  }

  /** @param {View} view */
  lyingFlat(view) {
    this.#firstStep ??= view.step;
    const early = view.step - this.#firstStep < STEPS_TO_OFFER_FLAT && view.phase === "roll";
    const tablet = mayLieFlat(view) && matchMedia("(pointer: coarse)").matches;
    return (
      early && tablet && !preferences.flat && this.#switch("", "Lying flat? Face each player", "flat", true)
    );
  }

  /** @type {(id: string, label: string, name: string, value: boolean) => HTMLElement} */
  #switch = (id, label, name, value) => {
    const choose = () => {
      if (name === "autoRoll") this.#rollingForMe = value;
      prefer(name, value);
      this.#changed();
    };
    return Object.assign(button(label, choose, "quiet"), id && { id });
  };
}
