/** Rolling and forced moves, for a player who wants to tap only for real choices. */
import { send } from "../feed/commands.js";
import { follow, mustNow, state } from "../store.js";

/** @type {Record<import("../../types.js").Pace, number>} Long enough to see what is about to happen. */
const PAUSE_MS = { slow: 1300, normal: 400, fast: 250, instant: 0 };
const AFTER_REFUSAL_MS = 2000;

let timer = 0;
let triedStep = -1;

export const movesItself = () => state.view.forced && state.preferences.autoForced;

export const rollsItself = () => state.preferences.autoRoll && !state.view.settings.real_dice;

follow(() => {
  clearTimeout(timer);
  const { step, moves, settings, moment_ms } = state.view;
  const command =
    (mustNow("roll") && rollsItself() && { type: "roll" }) ||
    (mustNow("move") && movesItself() && { type: "move", move: moves[0].move });
  if (!command) return;
  const pause = triedStep === step ? AFTER_REFUSAL_MS : PAUSE_MS[settings.pace ?? "normal"] + moment_ms;
  timer = setTimeout(() => {
    triedStep = step;
    send(command);
  }, pause);
});
