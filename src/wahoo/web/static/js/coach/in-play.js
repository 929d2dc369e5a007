/** The coach at the table: hints, the bar of chances, marks of danger, and the dice panel. */

import { button, byId } from "../dom.js";
import { announce, notify } from "../table/log.js";
import { PLACES } from "../table/words.js";
import { Refusal, reporting } from "../transport.js";
import { patiently } from "./ask.js";
import { showDicePanel } from "./dice-panel.js";
import { Lookout } from "./lookout.js";
import { percent, WAKING } from "./words.js";

/** @import {Board} from "../board/board.js" */
/** @import {Picker} from "../table/picker.js" */
/** @import {MoveView, View} from "../types.js" */
/** @import {HintView} from "../types.js" */

export class Coach {
  #id;
  #picker;
  #lookout;
  /** @type {View | null} None while marbles are moving. */
  #view = null;
  /** @type {HintView | null} */
  #hint = null;
  #asking = false;

  /** @param {{id: string, board: Board, picker: Picker, television: boolean}} table */
  constructor({ id, board, picker, television }) {
    this.#id = id;
    this.#picker = picker;
    this.#lookout = new Lookout(id, board, television);
    byId("fairness").addEventListener("opened", () =>
      reporting(byId("fairness-problem"), () => showDicePanel(byId("dice-panel"), id)),
    );
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    if (view.position !== this.#hint?.position || !view.settings.coaching) this.#hint = null;
    this.#lookout.show(view);
  }

  rest() {
    this.#view = this.#hint = null;
  }

  /**
   * @param {View} view
   * @returns {HTMLElement[]}
   */
  tools(view) {
    if (!mayAsk(view)) return [];
    const hint = button("Hint", () => this.#giveHint(), "quiet");
    return [Object.assign(hint, { id: "hint" })];
  }

  /** @param {MoveView} move */
  noteOn({ move }) {
    const chance = this.#hint?.chances[move];
    return chance === undefined ? "" : percent(chance);
  }

  async #giveHint() {
    if (this.#asking) return;
    const position = this.#view?.position;
    const stillWanted = () => !!this.#view && this.#view.position === position && mayAsk(this.#view);
    let told = false;
    this.#asking = true;
    try {
      /** @type {HintView | null} */
      const hint = await patiently(`/tables/${this.#id}/hint`, () => {
        if (!told && stillWanted()) notify(WAKING);
        told = true;
        return stillWanted();
      });
      if (hint && this.#view && hint.position === position && stillWanted()) this.#tell(hint, this.#view);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (stillWanted()) notify(error.message);
    } finally {
      this.#asking = false;
    }
  }

  /**
   * @param {HintView} hint
   * @param {View} view
   */
  #tell(hint, view) {
    const [best] = view.moves.filter(({ move }) => move === hint.move);
    const goal = view.places.length ? `${PLACES[view.places.length].toLowerCase()} place` : "winning";
    this.#hint = hint;
    this.#picker.pick([best]);
    const chance = this.noteOn(best);
    const why = `${hint.reason}${chance && ` Chance of ${goal}: ${chance}.`}`;
    // The board and the first button show the move, and a phone has no room to say it again.
    notify(`Try this move. ${why}`, { announced: true });
    announce(`Hint: ${best.label}. ${why}`);
    byId("notice").scrollIntoView({ block: "nearest" });
  }
}

/** @param {View} view */
const mayAsk = (view) => view.settings.coaching && view.you.may_act && view.phase === "move" && !view.forced;
