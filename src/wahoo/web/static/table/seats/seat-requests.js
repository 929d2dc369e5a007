/** Asking for a seat by tapping a name, and answering those who ask. */

import { button, byId, fill, html, listed, marbleIcon } from "../../common/dom.js";
import { announce } from "../notices.js";
import { namesOf, seatAt, shortened } from "../words.js";

/** @import {Child} from "../../common/dom.js" */
/** @import {MovingSeats} from "./moving-seats.js" */
/** @import {Page} from "./people.js" */
/** @import {RequestView, View} from "../../types.js" */

// Lest the second half of a double tap let in the next person unseen.
const NEXT_REQUEST_MS = 600;

export class SeatRequests {
  #page;
  #moving;
  #timer = 0;
  #request = { id: "", readyAt: 0 };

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
    const card = byId("seat-request");
    // A player's own buttons must stay where they are, so a request lies over the top of the board.
    const place = byId(view.you.requests.length && !besideList ? "request-overlay" : "seat-news");
    if (!place.contains(card)) place.prepend(card);
    fill(card, ...this.#asking(view, besideList));
    clearTimeout(this.#timer);
    const readyIn = this.#request.readyAt - performance.now();
    if (readyIn > -50) this.#timer = setTimeout(() => this.show(view, besideList), Math.max(readyIn, 0) + 60);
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
      if (request) announce(`Someone asks to be let in as ${namesOf(view, request.arms)}.`);
    }
    if (request) return this.#answering(view, request);
    if (this.#page.television) return [];
    const lacksHost = you.may_take_hosting && !seats.some((seat) => seat.host && seat.connected);
    const takeOver =
      lacksHost && !besideList && button("Take over as host", () => this.#moving.takeHosting(view));
    if (you.asked) {
      const { asked } = you;
      const names = html("strong", {}, namesOf(view, asked.arms));
      const words = ["Ask a player to let you in as ", names, ". Tell them your number: ", numberOf(asked)];
      return prompt(words, [takeOver, button("Cancel", () => this.#moving.drop(view, asked))], asked.id);
    }
    const names = you.arms.length || besideList ? [] : this.#nameButtons(view);
    if (!names.length) return [];
    return prompt(
      ["You are watching. Playing? Tap your name."],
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
      html("strong", {}, namesOf(view, request.arms)),
      request.arms.length > 1 ? " are on a new device" : " is on a new device",
      isHere ? ", but the old one is still connected. " : ". ",
      "Their screen should show ",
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
        name.append(
          ...arms.map(marbleIcon),
          html("span", {}, listed(arms.map((each) => shortened(seatAt(view, each)?.name ?? "")))),
        );
        return name;
      });
  }
}

/** @param {RequestView} request */
const numberOf = ({ number }) => html("b", { class: "request-number" }, `${number}`);

/**
 * @param {Child[]} words
 * @param {Child[]} answers
 * @param {string} about Makes it a new prompt when what it is about changes, even if its words do not.
 */
const prompt = (words, answers, about) => [
  html("p", { "data-about": about }, ...words),
  html("div", { class: "row answers" }, ...answers),
];
