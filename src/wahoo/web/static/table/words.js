/** What the table says about seats and turns. What it says about the game comes from Python. */
import { listed } from "../common/dom.js";
import { computerInWords } from "../common/faces.js";

/** @import {BoardView, ListedPlayer, SeatView, View} from "../types.js" */

export const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];
const LONGEST_SHORT_NAME = 20;
const SHORTENED_TO = 12;

/** @type {(view: View, arm: number | null) => SeatView | undefined} */
export const seatAt = (view, arm) => view.seats.find((seat) => seat.arm === arm);

/** @type {(view: View, arm: number) => ListedPlayer} As at the win. */
export const playerAt = (view, arm) =>
  view.result?.players.find((player) => player.arm === arm) ??
  seatAt(view, arm) ?? { arm, name: "", level: null };

/** @param {View} view The arm that is called "you". On a shared screen there is none. */
export const yourArm = ({ you }) => (you.arms.length === 1 ? you.arms[0] : -1);

/** @param {View} view The same, for what was earned: whoever has taken a seat since did not play it. */
export const armYouPlayed = ({ you }) => (you.played.length === 1 ? you.played[0] : -1);

/** @param {View} view */
export const isPlayer = ({ you }) => you.host || you.arms.length > 0;

/** @param {string} name For a headline or a button, which a very long name would push off the screen. */
export function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_SHORT_NAME ? `${letters.slice(0, SHORTENED_TO).join("").trim()}…` : name;
}

/** @type {(text: string, view: View) => string} */
export const withShortNames = (text, view) =>
  view.seats.reduce((words, { name }) => words.replaceAll(name, () => shortened(name)), text);

/** @type {(view: View, arm: number | null) => string} */
export const nameAt = (view, arm) => shortened(seatAt(view, arm)?.name ?? "");

/** @param {View} view To begin a sentence. A host need not have a seat. */
export const hostName = ({ seats }) => shortened(seats.find((seat) => seat.host)?.name ?? "The host");

/** @type {(view: View, arms: readonly number[]) => string} */
export const namesOf = (view, arms) =>
  listed(arms.map((arm) => (arm === yourArm(view) ? "you" : nameAt(view, arm))));

/** @type {(view: View, plan: BoardView, player: {arm: number, name: string}) => string} A color is no name. */
export const calledHere = (view, plan, { arm, name }) =>
  arm === yourArm(view) && name === plan.arms[arm].color ? "You" : name;

/** @param {View} view */
export function winnerLine(view) {
  const [winners, you] = [view.places[0], armYouPlayed(view)];
  const others = winners.filter((arm) => arm !== you).map((arm) => shortened(playerAt(view, arm).name));
  if (winners.includes(you)) return `${listed(["You", ...others])} win!`;
  return `${listed(others)} win${others.length > 1 ? "" : "s"}!`;
}

/** @param {View} view Whether any person plays from another device. */
export const hasGuests = (view) =>
  view.seats.some((seat) => !seat.level && !view.you.arms.includes(seat.arm));

/** @param {View} view Whether this device's people are waiting for a computer, and nobody else is. */
export function computersPlayAlone(view) {
  const iPlay = view.seats.some((seat) => view.you.arms.includes(seat.arm) && !seat.stand_in);
  return (
    !!seatAt(view, view.turn)?.level && iPlay && !view.you.may_act && !view.paused_by && !hasGuests(view)
  );
}

/** @type {(view: View, seat: SeatView) => string} */
export function whoPlays(view, seat) {
  const partners = seat.partners.filter((arm) => seatAt(view, arm));
  return presenceOf(view, seat) + (partners.length ? ` · with ${namesOf(view, partners)}` : "");
}

/** @type {(view: View, seat: SeatView) => string} */
function presenceOf({ you }, seat) {
  if (seat.level) return computerInWords(seat.level);
  if (seat.stand_in) return "The computer is playing";
  if (seat.open) return "Open seat";
  if (you.arms.includes(seat.arm)) return "On this device";
  return `${seat.connected ? "Connected" : "Not connected"}${seat.host ? ", host" : ""}`;
}

/** @param {View} view */
export function headline(view) {
  const [seat, name] = [seatAt(view, view.turn), nameAt(view, view.turn)];
  if (view.status === "lobby") return "Before the game";
  if (view.opened) return "Ready when you are";
  if (view.paused_by) return "Paused";
  if (!seat) return winnerLine(view);
  if (seat.open && !seat.stand_in) return `${name}'s seat is open`;
  const isYours = seat.arm === yourArm(view);
  if (seat.level || seat.stand_in) {
    if (view.you.may_act) return isYours ? "Roll for the computer" : `Roll for ${name}`;
    if (isYours) return "Playing for you";
  }
  if (view.you.may_act) return isYours ? "Your turn" : `${name}, your turn`;
  if (view.waiting && !view.waiting.connected) return `Waiting for ${name}`;
  return `${isYours ? "Your" : `${name}'s`} ${view.status === "roll-off" ? "roll" : "turn"}`;
}

/** @param {number} ms */
export function timeInWords(ms) {
  const [seconds, hours] = [Math.max(1, Math.ceil(ms / 1000)), Math.ceil(ms / 3_600_000)];
  if (hours > 36) return `${Math.round(hours / 24)} days`;
  if (hours > 1) return `${hours} hours`;
  if (seconds > 120) return `${Math.ceil(seconds / 60)} minutes`;
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** @param {View} view What holds at this table, for everyone to see. */
export const tableNotes = ({ settings, practice }) =>
  [
    settings.coaching ? "Coaching allowed" : "No coaching",
    settings.real_dice && "Real dice",
    settings.auto_play && "Through the week",
    practice && "Practice",
  ]
    .filter(Boolean)
    .join(" · ");
