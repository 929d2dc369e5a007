/** The coach at the table: hints, the bar of chances, marks of danger, and the dice panel. */

import { showDicePanel } from "../../coach/dice-panel.js";
import { button, byId } from "../../common/dom.js";
import { call, Refusal, reporting } from "../../common/transport.js";
import { announce, notify } from "../notices.js";
import { ChancesAndDanger } from "./chances-and-danger.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Picker} from "../../board/picker.js" */
/** @import {HintView, MoveView, View} from "../../types.js" */

export class Coach {
  #id;
  #picker;
  #chancesAndDanger;
  /** @type {View | null} None while marbles are moving. */
  #view = null;
  /** @type {HintView | null} */
  #hint = null;
  #asking = false;

  /** @param {{id: string, board: Board, picker: Picker, television: boolean}} table */
  constructor({ id, board, picker, television }) {
    this.#id = id;
    this.#picker = picker;
    this.#chancesAndDanger = new ChancesAndDanger(id, board, television);
    byId("fairness").addEventListener("opened", () =>
      reporting(byId("fairness-problem"), () => showDicePanel(byId("dice-panel"), id)),
    );
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    if (view.position !== this.#hint?.position || !view.settings.coaching) this.#hint = null;
    this.#chancesAndDanger.show(view);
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
    return this.#hint?.percents[move] ?? "";
  }

  async #giveHint() {
    if (this.#asking) return;
    const position = this.#view?.position;
    const stillWanted = () => !!this.#view && this.#view.position === position && mayAsk(this.#view);
    this.#asking = true;
    try {
      /** @type {HintView} */
      const hint = await call("GET", `/tables/${this.#id}/hint`);
      if (this.#view && hint.position === position && stillWanted()) this.#tell(hint, this.#view);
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
    this.#hint = hint;
    this.#picker.pick([best]);
    const why = `${hint.reason} Chance of ${hint.goal}: ${this.noteOn(best)}.`;
    // The board and the first button show the move, and a phone has no room to say it again.
    notify(why, { announced: true });
    announce(`Hint: ${best.label}. ${why}`);
    byId("notice").scrollIntoView({ block: "nearest" });
  }
}

/** @param {View} view */
const mayAsk = (view) => view.settings.coaching && view.you.may_act && view.phase === "move" && !view.forced;
