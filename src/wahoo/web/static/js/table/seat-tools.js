/** Ways back into the game, and ways on without someone. They stay put while marbles move. */

import { button, byId, fill, html, marbleIcon } from "../dom.js";
import { announce } from "./log.js";
import { openDialog } from "./menu.js";
import { sitters } from "./moving-seats.js";
import { nudgeButton } from "./nudge.js";
import { seatAt } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {MovingSeats} from "./moving-seats.js" */
/** @import {Page} from "./people.js" */
/** @import {RequestView, View} from "../types.js" */

// Someone whose screen is on is left to think in peace until this little of their time is left.
const COUNTDOWN_FROM_MS = 90_000;
// Lest the second half of a double tap let in the next person unseen.
const NEXT_REQUEST_MS = 600;

export class SeatTools {
  #page;
  #moving;
  #timer = 0;
  #request = { id: "", readyAt: 0 };
  #announced = "";

  /**
   * @param {Page} page
   * @param {MovingSeats} moving
   */
  constructor(page, moving) {
    this.#page = page;
    this.#moving = moving;
  }

  /**
   * @param {View} view
   * @param {boolean} besideList The list of seats is in sight, and has buttons of its own.
   */
  show(view, besideList) {
    const { you, waiting } = view;
    const { connection } = this.#page;
    const isOwnWait = waiting && (waiting.arm === null ? you.host : you.arms.includes(waiting.arm));
    const waits =
      !!waiting && !isOwnWait && (you.host || you.arms.length > 0) && !(you.host && view.turn === null);
    const leftMs = connection.waitEndsAt - performance.now();
    const isLate = waits && (!waiting.connected || waiting.overdue || leftMs <= COUNTDOWN_FROM_MS);
    const name = seatAt(view, waiting?.arm ?? null)?.name ?? "the host";
    const standIn = !besideList && this.#standInButton(view);

    const counts = isLate && !waiting.overdue && !standIn && Number.isFinite(leftMs);
    byId("wait-words").textContent = counts ? countdown(view, name, leftMs) : "";
    const news = isLate && waiting.overdue ? `You can go on without ${name}.` : "";
    if (news && news !== this.#announced) announce(news);
    this.#announced = news;

    fill(byId("seat-request"), ...this.#asking(view, besideList));
    fill(
      byId("seat-buttons"),
      ...(besideList ? [] : this.#ownButtons(view)),
      standIn,
      isLate && !this.#page.television && nudgeButton(view, name),
    );

    clearTimeout(this.#timer);
    if (waits || this.#request.readyAt > performance.now())
      this.#timer = setTimeout(() => this.show(view, besideList), 250);
  }

  /** @param {View} view */
  #standInButton({ seats, turn, you, waiting, paused_by }) {
    const mover = seats.find((seat) => seat.arm === turn);
    if (!mover || paused_by || mover.stand_in || !you.may_reassign.includes(mover.arm)) return null;
    const isMissing = mover.open || (waiting && (!waiting.connected || waiting.overdue));
    if (!isMissing || you.arms.includes(mover.arm)) return null;
    const handOver = () => this.#page.send({ type: "hand-over", arm: mover.arm });
    return button(`Let the computer play for ${mover.name}`, handOver);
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
        button(`Take back ${name}'s seat`, () => send({ type: "resume-seat", arm }), "primary"),
      ),
      needsFilling && !television && button("Fill the open seat", () => openDialog("people")),
    ];
  }

  /**
   * Someone's request, or this device's own, or the names that it could ask for.
   * @param {View} view
   * @param {boolean} besideList
   * @returns {Child[]}
   */
  #asking(view, besideList) {
    const { you, seats } = view;
    const request = you.requests[0];
    if (request?.id !== (this.#request.id || undefined)) {
      this.#request = {
        id: request?.id ?? "",
        readyAt: this.#request.id ? performance.now() + NEXT_REQUEST_MS : 0,
      };
      if (request) announce(`Someone asks to be let in as ${sitters(view, request.arms)}.`);
    }
    if (request) return this.#answering(view, request);
    if (this.#page.television) return [];
    const lacksHost = you.may_take_hosting && !seats.some((seat) => seat.host && seat.connected);
    const takeOver =
      lacksHost && !besideList && button("Take over as host", () => this.#moving.takeHosting(view));
    if (you.asked) {
      const { asked } = you;
      const names = html("strong", {}, sitters(view, asked.arms));
      const words = ["Someone at the table must let you in as ", names, ". ", numberOf(asked)];
      return prompt(words, [takeOver, button("Cancel", () => this.#moving.drop(view, asked))], asked.id);
    }
    const names = you.arms.length || besideList ? [] : this.#nameButtons(view);
    if (!names.length) return [];
    return prompt(
      ["You are watching. If you are playing, tap your name."],
      [...names, takeOver],
      `${view.seats.map((seat) => seat.since)} ${you.host}`,
    );
  }

  /**
   * @param {View} view
   * @param {RequestView} request
   */
  #answering(view, request) {
    const isReady = performance.now() >= this.#request.readyAt;
    const letIn = button(
      "Let in",
      () => isReady && this.#page.send({ type: "let-in", request: request.id }),
      "primary",
    );
    const turnDown = button("No", () => isReady && this.#moving.drop(view, request));
    for (const answer of [letIn, turnDown]) answer.setAttribute("aria-disabled", `${!isReady}`);
    const isHere = request.arms.some((arm) => seatAt(view, arm)?.connected);
    const words = [
      html("strong", {}, sitters(view, request.arms)),
      request.arms.length > 1 ? " are on a new device" : " is on a new device",
      isHere ? ", but the old one is still connected. " : ". ",
      numberOf(request),
    ];
    return prompt(words, [letIn, turnDown], request.id);
  }

  /** @param {View} view People who shared a device that is gone come back together. */
  #nameButtons(view) {
    const people = view.seats.filter((seat) => seat.device !== null && !(view.you.host && seat.connected));
    return people
      .filter((seat) => seat.connected || seat.device === seat.arm)
      .map(({ arm, connected, device }) => {
        const arms = connected
          ? [arm]
          : people.filter((seat) => seat.device === device).map((seat) => seat.arm);
        const name = button("", () => this.#moving.askFor(view, arms), connected ? "" : "primary");
        name.append(...arms.map(marbleIcon), html("span", {}, sitters(view, arms)));
        return name;
      });
  }
}

/** @param {RequestView} request */
const numberOf = ({ number }) => html("span", { class: "request-number" }, `Number ${number}`);

/**
 * @param {Child[]} words
 * @param {Child[]} answers
 * @param {string} about Makes it a new prompt when what it is about changes, even if its words do not.
 */
const prompt = (words, answers, about) => [
  html("p", { "data-about": about }, ...words),
  html("div", { class: "row answers" }, ...answers),
];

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
