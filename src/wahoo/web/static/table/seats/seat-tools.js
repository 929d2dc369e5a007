/** Ways back into the game, and ways on without someone. They stay put while marbles move. */

import { button, byId, fill, html } from "../../common/dom.js";
import { nudgeButton } from "../invite/nudge.js";
import { openDialog } from "../menu/menu.js";
import { announce } from "../notices.js";
import { seatAt, shortened } from "../words.js";

/** @import {Child} from "../../common/dom.js" */
/** @import {Page} from "./people.js" */
/** @import {View} from "../../types.js" */

// Someone whose screen is on is left to think in peace until this little of their time is left.
const COUNTDOWN_FROM_MS = 90_000;
const TICK_MS = 500;

export class SeatTools {
  #page;
  #timer = 0;
  #announced = "";

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * @param {View} view
   * @param {boolean} besideList The list of seats is in sight, and has buttons of its own.
   */
  show(view, besideList) {
    const { you, turn, status, seats } = view;
    const { connection, send, television } = this.#page;
    const wait = waitForAnother(view);
    const leftMs = connection.waitEndsAt - performance.now();
    const isLate = !!wait && (!wait.connected || wait.overdue || leftMs <= COUNTDOWN_FROM_MS);
    const name = shortened(seatAt(view, wait?.arm ?? null)?.name ?? "the host");
    const mayGoOn = turn === null ? you.runs_table : you.may_reassign.includes(turn);

    const counts = isLate && !mayGoOn && Number.isFinite(leftMs);
    byId("wait-words").textContent = counts ? countdown(view, name, leftMs) : "";
    const news = isLate && wait.overdue ? `You can go on without ${name}.` : "";
    if (news && news !== this.#announced) announce(news);
    this.#announced = news;

    const mover = view.paused_by ? undefined : seatAt(view, turn);
    const needsStandIn = mayGoOn && !besideList && mover && !mover.stand_in && (isLate || mover.open);
    // A host who is there may only be waiting for the open seats.
    const mayNudge = status === "lobby" ? !(wait?.connected && seats.some((seat) => seat.open)) : !besideList;
    fill(
      byId("seat-buttons"),
      ...(besideList ? [] : this.#ownButtons(view)),
      needsStandIn &&
        button(`Let the computer play for ${shortened(mover.name)}`, () =>
          send({ type: "hand-over", arm: turn }),
        ),
      isLate && mayNudge && !television && nudgeButton(view, name),
    );

    clearTimeout(this.#timer);
    if (wait) this.#timer = setTimeout(() => this.show(view, besideList), TICK_MS);
  }

  /**
   * @param {View} view
   * @returns {Child[]}
   */
  #ownButtons({ seats, turn, you }) {
    const { connection, send, television } = this.#page;
    if (connection.catchUp.isPlaying)
      return [html("p", {}, "While you were away…"), button("Skip", () => connection.catchUp.skip())];
    const handedOver = seats.filter((seat) => seat.stand_in && you.arms.includes(seat.arm) && turn !== null);
    const needsFilling = seats.some(
      (seat) => seat.open && (seat.arm === turn ? !seat.stand_in || !you.arms.length : !you.arms.length),
    );
    return [
      ...handedOver.map(({ arm, name }) =>
        button(`Take back ${shortened(name)}'s seat`, () => send({ type: "resume-seat", arm }), "primary"),
      ),
      needsFilling && !television && button("Fill the open seat", () => openDialog("people")),
    ];
  }
}

/** @param {View} view Whom a player's table is waiting for, unless it is that player. */
function waitForAnother({ waiting, you, turn }) {
  const isOwn = turn === null ? you.host : you.arms.includes(turn);
  return !isOwn && (you.host || you.arms.length > 0) ? waiting : null;
}

/**
 * @param {View} view
 * @param {string} name
 * @param {number} ms
 */
function countdown({ status, turn }, name, ms) {
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  if (turn !== null) return `In ${time} you can let the computer play for ${name}.`;
  return `In ${time} you can start ${status === "lobby" ? "the game" : "a rematch"} without waiting for ${name}.`;
}
