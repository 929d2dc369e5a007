/** What the table says about seats and turns. What it says about the game comes from the server. */
import { listed } from "../dom.js";

/** @import {SeatView, View} from "../types.js" */

export const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];

/** @type {(view: View, arm: number | null) => SeatView | undefined} */
export const seatAt = (view, arm) => view.seats.find((seat) => seat.arm === arm);

/** @type {(view: View, arms: number[]) => string} */
export const namesOf = (view, arms) => listed(arms.map((arm) => seatAt(view, arm)?.name ?? ""));

/** @param {View} view */
export const winnerLine = (view) =>
  `${namesOf(view, view.places[0])} win${view.places[0].length > 1 ? "" : "s"}!`;

/** @param {SeatView} seat Whether the game would wait for someone who is not there. */
export const isAway = (seat) => !seat.level && !seat.stand_in && !seat.connected;

/** @param {View} view Whether any person plays from another device. */
export const hasGuests = (view) =>
  view.seats.some((seat) => !seat.level && !view.you.arms.includes(seat.arm));

/**
 * @param {View} view
 * @param {SeatView} seat
 */
export function whoPlays(view, seat) {
  if (seat.level) return `Computer, ${seat.level}`;
  if (seat.stand_in) return "The computer is playing";
  if (seat.open) return "Open seat";
  if (view.you.arms.includes(seat.arm)) return view.you.arms.length > 1 ? "On this device" : "You";
  return `${seat.connected ? "Connected" : "Not connected"}${seat.host ? ", host" : ""}`;
}

/** @param {View} view */
export function headline(view) {
  const seat = seatAt(view, view.turn);
  if (view.status === "lobby") return "Take a seat";
  if (view.paused_by) return "Paused";
  if (!seat) return winnerLine(view);
  if (view.you.may_act) {
    if (seat.level || seat.stand_in) return `Roll for ${seat.name}`;
    return view.you.arms.length > 1 ? `${seat.name}, your turn` : "Your turn";
  }
  if (view.status === "roll-off") return "Who goes first?";
  return isAway(seat) ? `Waiting for ${seat.name}` : `${seat.name}'s turn`;
}

/** @param {View} view What holds at this table, for everyone to see. */
export const tableNotes = ({ settings, practice }) =>
  [
    settings.coaching ? "Coaching allowed" : "No coaching",
    settings.real_dice && "Real dice",
    practice && "Practice",
  ]
    .filter(Boolean)
    .join(" · ");
