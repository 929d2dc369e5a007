/** Rolling and forced moves for a player who wants to tap only for real choices. */
import { preferences } from "../../common/preferences.js";

/** @import {Command, Send} from "../feed/connection.js" */
/** @import {Pace, View} from "../../types.js" */

/** @type {Record<Pace, number>} Long enough to see what is about to happen. */
const PAUSE_MS = { slow: 1300, normal: 400, fast: 250, instant: 0 };
const AFTER_REFUSAL_MS = 2000;

let timer = 0;
let triedStep = -1;

/** @param {View} view */
export const playsItself = (view) => view.forced && preferences.autoForced;

export const stopAutoPlay = () => clearTimeout(timer);

/**
 * @param {View} view
 * @param {Send} send
 */
export function startAutoPlay(view, send) {
  stopAutoPlay();
  const command = automaticCommand(view);
  if (!command) return;
  const pause = triedStep === view.step ? AFTER_REFUSAL_MS : PAUSE_MS[view.settings.pace] + view.moment_ms;
  timer = setTimeout(() => {
    triedStep = view.step;
    send(command);
  }, pause);
}

/**
 * @param {View} view
 * @returns {Command | null}
 */
function automaticCommand(view) {
  if (!view.you.may_act) return null;
  if (view.phase === "roll")
    return preferences.autoRoll && !view.settings.real_dice ? { type: "roll" } : null;
  return playsItself(view) ? { type: "move", move: view.moves[0].move } : null;
}
