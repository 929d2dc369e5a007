/** What the page says as events are played, and why a marble that is tapped stays where it is. */
import { addToLog } from "../menu/log.js";
import { announce, notify, tellNews } from "../notices.js";
import { seatAt, withShortNames } from "../words.js";

/** @import {Event as GameEvent, View} from "../../types.js" */

// A player's own surprises stay on the screen while the others play.
const WORTH_KEEPING = ["stuck", "declined", "capture", "helping", "extra-turn", "third-roll", "penalty"];

export class Commentary {
  /** The latest thing that happened, in words. */
  news = "";
  /** @type {Map<number | null, string>} By arm. */
  #latest = new Map();
  /** @type {Map<number | null, string>} By arm: why its latest roll moved nothing. */
  #deadRolls = new Map();
  /** @type {Map<number | null, number>} By arm: how many rolls in a row have moved nothing. */
  #deadRuns = new Map();

  /**
   * @param {GameEvent} event
   * @param {View} view As it will be after all its events.
   */
  tell(event, view) {
    const { type, arm } = event;
    const text = withShortNames(event.text, view);
    addToLog(event);
    announce(event.text);
    const mine = view.you.arms.includes(arm ?? -1);
    // Those who share a screen have all just seen the knock-out.
    const seen = type === "capture" && view.you.arms.length > 1;
    if (mine && type === "roll") notify("");
    if (mine && WORTH_KEEPING.includes(type) && !seen) notify(text, { announced: true, lasting: true });
    // Why someone lost a turn is in the notice or the log. Here there is time for one sentence.
    this.news = type === "stuck" ? text.replace(/(cannot play the [^.]+\.).*/, "$1") : text;
    tellNews(this.news);
    if (type !== "roll") this.#latest.set(arm, text);
    if (type === "roll") this.#deadRolls.delete(arm);
    if (type === "move") this.#deadRuns.delete(arm);
    if (type === "stuck") this.#deadRolls.set(arm, text);
    if (type === "stuck" && view.events[0].dice) this.#deadRuns.set(arm, this.deadRun(arm) + 1);
  }

  /**
   * @param {import("../../common/message-feed.js").LogLine[]} log All that happened before this page was connected.
   * @param {View} view
   */
  recall(log, view) {
    this.news = withShortNames(log.at(-1)?.text ?? "", view);
    this.#latest = new Map(log.map(({ arm, text }) => [arm, text]));
    const stuck = view.events.filter(({ type }) => type === "stuck");
    this.#deadRolls = new Map(stuck.map(({ arm, text }) => [arm, withShortNames(text, view)]));
  }

  /** @param {number} arm */
  lastOf(arm) {
    return this.#latest.get(arm) ?? "";
  }

  /** @param {View} view What a tap on each of one's own marbles would tell. */
  whyAllStill(view) {
    const arm = view.you.may_act ? view.turn : view.you.arms[0];
    if (!view.you.may_act || view.phase !== "move") return this.whyStill(view, view.marbles[arm ?? 0][0]);
    const reasons = [...new Set(view.reasons.map(({ text }) => text))];
    return reasons.length ? reasons.join(" ") : "Every marble can move.";
  }

  /** @param {number | null} arm */
  deadRun(arm) {
    return this.#deadRuns.get(arm) ?? 0;
  }

  /**
   * @param {View} view
   * @param {number} hole
   */
  whyStill(view, hole) {
    const mover = seatAt(view, view.turn);
    const owner = seatAt(
      view,
      view.marbles.findIndex((holes) => holes.includes(hole)),
    );
    if (!mover || !owner || view.paused_by) return "";
    const choosing = view.you.may_act && view.phase === "move";
    const reason = choosing && view.reasons.find(({ marbles }) => marbles.includes(hole));
    if (reason) return `That marble cannot move. ${reason.text}`;
    if (choosing) return `That is ${owner.name}'s marble.`;
    const deadRoll = view.you.arms.includes(owner.arm) && this.#deadRolls.get(owner.arm);
    const next = view.you.may_act && owner === mover ? "Now roll again." : `It is ${mover.name}'s turn.`;
    if (deadRoll) return `${deadRoll} ${next}`;
    return view.you.may_act ? "Roll first." : next;
  }
}
