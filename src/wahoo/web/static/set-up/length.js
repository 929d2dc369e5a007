/** How long the game will take, in words. */

/** @import {Estimate, Pace, SeatPlan, Settings} from "../types.js" */

// A roll with its move: what the screen takes to show at each pace, and what a person adds by tapping.
/** @type {Record<Pace, number>} */
const SHOWING_S = { slow: 2, normal: 0.8, fast: 0.5, instant: 0.1 };
const TAPPING_S = 4;
const TOO_MANY_MINUTES = 90;
// If everyone looks twice a day, the game waits a quarter of a day for the next person, on average.
const PASSES_A_DAY = 4;

/** @type {(count: number, unit: string) => string} */
const about = (count, unit) => `About ${Math.max(1, Math.round(count))} ${unit}${count < 1.5 ? "" : "s"}`;

/**
 * The arms that each phone plays. With only one, a game is left lying there for one person after another.
 * @param {SeatPlan[]} plans
 */
export function phonesOf(plans) {
  /** @param {string[]} kinds */
  const armsOf = (...kinds) => [...plans.keys()].filter((arm) => kinds.includes(plans[arm].kind));
  const [here, away] = [armsOf("person"), armsOf("relative", "open").map((arm) => [arm])];
  return away.length ? [here, ...away] : here.map((arm) => [arm]);
}

/**
 * @param {Estimate} estimate
 * @param {SeatPlan[]} plans
 * @param {Required<Settings>} settings
 * @returns {{time: string, week?: string, tooLong?: boolean}}
 */
export function lengthInWords({ rolls, passes, endless }, plans, { pace, real_dice, auto_play }) {
  const players = plans.filter(({ kind }) => kind !== "empty");
  if (endless) return { time: "This game may never end", tooLong: true };
  if (auto_play && passes) {
    const [days, times] = [passes / PASSES_A_DAY, passes < 15 ? passes : 5 * Math.round(passes / 5)];
    const time = days < 14 ? about(days, "day") : about(days / 7, "week");
    const week = `The game will pass between you about ${times} times. That is ${time.toLowerCase()}, if you each look in twice a day.`;
    return { time, week };
  }
  const tapped = real_dice ? players : players.filter(({ kind }) => kind !== "computer");
  const minutes = (rolls * (SHOWING_S[pace] + (TAPPING_S * tapped.length) / players.length)) / 60;
  const tooLong = minutes >= TOO_MANY_MINUTES;
  return { time: tooLong ? about(minutes / 60, "hour") : about(minutes, "minute"), tooLong };
}
