/** Asking the coach for a hint. */
import { on } from "../../common/dom.js";
import { call, Refusal } from "../../common/transport.js";
import { announce, notify } from "../announcer.js";
import { TABLE } from "../page.js";
import { follow, mustNow, set, state } from "../store.js";
import { picker } from "../turn/moves.js";

/** @import {HintView, View} from "../../types.js" */

/** @param {View} view */
export const mayAskForHint = (view) =>
  view.settings.coaching && view.you.may_act && view.phase === "move" && !view.forced;

/** @param {string | null} position */
const isStillWanted = (position) =>
  mustNow("move") && mayAskForHint(state.view) && state.view.position === position;

follow(() => state.hint && !isStillWanted(state.hint.position) && set({ hint: null }));

let isAsking = false;

on("click", "#hint", async () => {
  if (isAsking) return;
  const { position } = state.view;
  isAsking = true;
  try {
    /** @type {HintView} */
    const hint = await call("GET", `${TABLE}/hint`);
    if (!isStillWanted(hint.position)) return;
    const best = state.view.moves.filter(({ move }) => move === hint.move);
    picker.pick(best);
    const [move, chance] = [`${best[0].words}.`, `Chance of ${hint.goal}: ${hint.percents[hint.move]}.`];
    // The board and its button show the move, and a phone has no room to say it beside its reason.
    set({ hint, notice: `${hint.reason || move} ${chance}` });
    announce(`Hint: ${move} ${hint.reason ?? ""} ${chance}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (isStillWanted(position)) notify(error.message);
  } finally {
    isAsking = false;
  }
});
