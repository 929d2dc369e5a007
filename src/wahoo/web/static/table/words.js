/** What the table says about seats and turns. What it says about the game comes from the server. */
import { listed } from "../common/dom.js";
import { computerInWords } from "../common/faces.js";

/** @import {SeatView, View} from "../types.js" */

export const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];

/** @type {(view: View, arm: number | null) => SeatView | undefined} */
export const seatAt = (view, arm) => view.seats.find((seat) => seat.arm === arm);

const LONGEST_SHORT_NAME = 20;
const SHORTENED_TO = 12;

/** @param {string} name For a headline or a button, which a very long name would push off the screen. */
export function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_SHORT_NAME ? `${letters.slice(0, SHORTENED_TO).join("").trim()}…` : name;
}

/** @type {(text: string, view: View) => string} */
export const withShortNames = (text, view) =>
  view.seats.reduce((words, { name }) => words.replaceAll(name, () => shortened(name)), text);

/** @type {(view: View, arms: number[]) => string} */
export const namesOf = (view, arms) => listed(arms.map((arm) => seatAt(view, arm)?.name ?? ""));

/** @type {(view: View, arm: number) => {arm: number, name: string, level: string | null}} As at the win. */
export const playerAt = (view, arm) =>
  view.result?.players.find((player) => player.arm === arm) ??
  seatAt(view, arm) ?? { arm, name: "", level: null };

/** @param {View} view */
export const winnerLine = (view) =>
  `${listed(view.places[0].map((arm) => playerAt(view, arm).name))} win${view.places[0].length > 1 ? "" : "s"}!`;

/** @param {SeatView} seat Whether the game would wait for someone who is not there. */
export const isAway = (seat) => !seat.level && !seat.stand_in && !seat.connected;

/**
 * Whether this is the device's one player, who has no name but their color to know themselves by.
 * @type {(view: View, plan: import("../types.js").BoardView, seat: SeatView) => boolean}
 */
export const isUnnamedYou = ({ you }, plan, { arm, name }) =>
  you.arms.length === 1 && you.arms[0] === arm && name === plan.arms[arm].color;

/** @param {View} view Whether any person plays from another device. */
export const hasGuests = (view) =>
  view.seats.some((seat) => !seat.level && !view.you.arms.includes(seat.arm));

/** @param {View} view Whether this device's people are waiting for a computer, and nobody else is. */
export function computersPlayAlone(view) {
  const mover = seatAt(view, view.turn);
  const iPlay = view.seats.some((seat) => view.you.arms.includes(seat.arm) && !seat.stand_in);
  return !!mover?.level && iPlay && !view.you.may_act && !view.paused_by && !hasGuests(view);
}

/**
 * @param {View} view
 * @param {SeatView} seat
 */
export function whoPlays(view, seat) {
  if (seat.level) return computerInWords(seat.level);
  if (seat.stand_in) return "The computer is playing";
  if (seat.open) return "Open seat";
  if (view.you.arms.includes(seat.arm)) return view.you.arms.length > 1 ? "On this device" : "You";
  return `${seat.connected ? "Connected" : "Not connected"}${seat.host ? ", host" : ""}`;
}

/** @param {View} view */
export function headline(view) {
  const seat = seatAt(view, view.turn);
  if (view.status === "lobby") return "Take a seat";
  if (view.opened) return "Ready when you are";
  if (view.paused_by) return "Paused";
  if (!seat) return winnerLine(view);
  const name = shortened(seat.name);
  if (view.you.may_act) {
    if (seat.level || seat.stand_in) return `Roll for ${name}`;
    return view.you.arms.length > 1 ? `${name}, your turn` : "Your turn";
  }
  if (isAway(seat)) return `Waiting for ${name}`;
  return view.status === "roll-off" ? `${name}'s roll` : `${name}'s turn`;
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
