/** Which one thing to say of all that has happened, and why a marble that is tapped stays where it is. */
import { listed } from "../../common/dom.js";
import { nameAt, namesOf, seatAt, shortened, withShortNames, yourArm } from "../words.js";

/** @import {Happening, View} from "../../types.js" */

// These stay on a player's screen while the others play.
const SURPRISES = ["stuck", "capture", "helping", "extra-turn", "third-roll", "penalty"];
const BEFORE_A_ROLL = ["again", "first", "tie", "take-back", "news"];
const MOST_RETOLD = 2;

/** @type {(happening: Happening, view: View) => string | undefined} What a stand-in did was not you. */
export const toYou = ({ type, to }, view) =>
  type !== "news" && seatAt(view, yourArm(view))?.stand_in ? undefined : to?.[yourArm(view)];

/** @type {(happening: Happening, view: View) => string} */
export const said = (happening, view) =>
  withShortNames(toYou(happening, view) ?? happening.say ?? happening.text, view);

/** @type {(happening: Happening, view: View) => string} For the log, and for those who cannot see the board. */
export function inFull(happening, view) {
  const yours = toYou(happening, view);
  return yours ? `${yours} ${happening.why ?? ""}`.trim() : happening.text;
}

/** @type {(log: Happening[], view: View) => Happening | undefined} Since this device last rolled or moved. */
export function lastSurprise(log, { you }) {
  const last = log.findLast(
    ({ type, arm }) =>
      you.arms.includes(arm ?? -1) && ["roll", "move", "take-back", ...SURPRISES].includes(type),
  );
  return last && SURPRISES.includes(last.type) ? last : undefined;
}

/**
 * What goes above the headline and what below it, between two steps.
 * @type {(log: Happening[], view: View) => {earlier: string, news: string}}
 */
export function betweenSteps(log, view) {
  const [surprise, last] = [lastSurprise(log, view), log.at(-1)];
  const isYourTurn = view.you.may_act || view.turn === yourArm(view);
  const isRollingAgain = surprise?.type === "stuck" && view.turn === yourArm(view) && surprise !== last;
  const wasWholeRoll = surprise && log[log.lastIndexOf(surprise) - 1]?.type === "roll";
  const isNews = last && last !== surprise && (!isYourTurn || BEFORE_A_ROLL.includes(last.type));
  return {
    earlier: isRollingAgain
      ? wasWholeRoll
        ? "No move last time."
        : ""
      : surprise
        ? said(surprise, view)
        : "",
    news: isNews ? said(last, view) : "",
  };
}

/** @type {(log: Happening[], arm: number | null) => number} How many rolls in a row have moved nothing. */
export function deadRolls(log, arm) {
  const own = log.filter((happening) => happening.arm === arm);
  const sinceMove = own.slice(own.findLastIndex(({ type }) => type === "move") + 1);
  return sinceMove.filter(({ type }, index) => type === "stuck" && sinceMove[index - 1]?.type === "roll")
    .length;
}

/** @type {(missed: Happening[], view: View) => string} */
export function missedInWords(missed, view) {
  const rollers = missed.flatMap(({ type, arm }) => (type === "roll" && arm !== null ? [arm] : []));
  const others = [...new Set(rollers)].filter((arm) => !view.you.arms.includes(arm));
  const big = missed.filter(({ line }) => line);
  const yours = big.filter((happening) => toYou(happening, view));
  const retold = (yours.length ? yours : big).slice(-MOST_RETOLD);
  const sentences = new Set(retold.map((happening) => toYou(happening, view) ?? `${happening.line}.`));
  if (sentences.size) return withShortNames(`While you were away: ${[...sentences].join(" ")}`, view);
  return others.length ? `While you were away, ${namesOf(view, others)} played.` : "";
}

/** @type {(view: View) => string} */
export function lastWinInWords(view) {
  const [winners, you] = [view.evening.last_winners, seatAt(view, yourArm(view))?.name];
  const others = winners.filter((name) => name !== you).map(shortened);
  return `${listed(others.length < winners.length ? ["You", ...others] : others)} won the last game.`;
}

/** @type {(log: Happening[], view: View, hole: number) => string} */
export function whyStill(log, view, hole) {
  const owner = view.marbles.findIndex((holes) => holes.includes(hole));
  if (view.turn === null || owner < 0 || view.paused_by) return "";
  if (view.you.may_act && view.phase === "move") {
    const reason = view.reasons.find(({ marbles }) => marbles.includes(hole));
    return reason ? `That one cannot move. ${reason.text}` : `That is ${nameAt(view, owner)}'s marble.`;
  }
  const surprise = lastSurprise(log, view);
  if (surprise?.arm === owner && surprise.why) return surprise.why;
  if (view.you.may_act) return "Roll first.";
  return view.turn === yourArm(view)
    ? "Wahoo is playing this turn for you."
    : `It is ${nameAt(view, view.turn)}'s turn.`;
}

/** @type {(log: Happening[], view: View) => string} What a tap on each of your marbles would tell. */
export function whyAllStill(log, view) {
  if (!view.you.may_act || view.phase !== "move") return lastSurprise(log, view)?.why ?? "";
  return [...new Set(view.reasons.map(({ text }) => text))].join(" ") || "Every marble can move.";
}
