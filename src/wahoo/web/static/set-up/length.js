/** How long the game will take, with a warning for a mix of rules that would take hours. */
import { byId } from "../common/dom.js";

/** @import {Estimate, Pace, SettingsView} from "../types.js" */

// A roll with its move: what the screen takes to show at each pace, and what a person adds by tapping.
/** @type {Record<Pace, number>} */
const SHOWING_S = { slow: 2, normal: 0.8, fast: 0.5, instant: 0.1 };
const TAPPING_S = 4;
const TOO_MANY_MINUTES = 90;
const SHORTER = "Try fewer marbles, a head start, or a gentler rule for three in a row.";

/**
 * @param {Estimate | null} estimate
 * @param {{kind: string}[]} plans
 * @param {SettingsView} settings
 */
export function showLength(estimate, plans, { pace, real_dice }) {
  const players = plans.filter(({ kind }) => kind !== "empty");
  const tapped = real_dice ? players : players.filter(({ kind }) => kind !== "computer");
  const seconds = SHOWING_S[pace] + (TAPPING_S * tapped.length) / players.length;
  const minutes = Math.max(1, Math.round(((estimate?.rolls ?? 0) * seconds) / 60));

  if (!estimate) say("", "", false);
  else if (estimate.endless) say("This game may never end", SHORTER, true);
  else if (minutes >= TOO_MANY_MINUTES)
    say(`This would take about ${Math.round(minutes / 60)} hours`, SHORTER, true);
  else {
    const basis = `for ${players.length} players`;
    say(`About ${minutes} minute${minutes > 1 ? "s" : ""}`, basis, false);
  }
}

/** @type {(length: string, basis: string, warning: boolean) => void} */
function say(length, basis, warning) {
  byId("minutes").textContent = length;
  byId("basis").textContent = basis;
  byId("minutes").parentElement?.classList.toggle("warning", warning);
}
