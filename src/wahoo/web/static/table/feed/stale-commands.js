/** Whether a command that came too late may be sent again: what it assumed of the table must still hold. */

/** @import {Command} from "./commands.js" */
/** @import {View} from "../../types.js" */

/** @type {(view: View, command: Command) => unknown} */
function sitter({ seats, status }, { arm }) {
  const seat = seats.find((each) => each.arm === arm);
  return [status === "lobby", seat?.since, seat?.stand_in, seat?.connected];
}

/** @type {(view: View) => unknown} */
const ending = ({ status, places }) => [status, places];

/** @type {Record<string, (view: View, command: Command) => unknown>} Rolls and moves are tied to their step. */
const ASSUMED = {
  sit: sitter,
  "set-seat": sitter,
  "free-seat": sitter,
  "hand-over": sitter,
  "resume-seat": sitter,
  "make-host": sitter,
  start: ({ seats }) => seats.map((seat) => [seat.arm, seat.since]),
  settings: ({ settings }) => settings,
  pause: ({ paused_by }) => paused_by,
  resume: ({ paused_by }) => paused_by,
  "play-on": ending,
  rematch: ending,
  "stop-waiting": ({ latecomers }) => latecomers,
  "next-game": () => null,
  "take-hosting": () => null,
};

/**
 * @param {Command} command
 * @param {View} seen
 * @param {View} now
 */
export function meansTheSame(command, seen, now) {
  const assumed = ASSUMED[command.type];
  if (!assumed || now.rematch) return false;
  return JSON.stringify(assumed(seen, command)) === JSON.stringify(assumed(now, command));
}
