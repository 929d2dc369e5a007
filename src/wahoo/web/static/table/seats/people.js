/** All of the table page that deals with who sits where. */

import { byId } from "../../common/dom.js";
import { checkQuestion } from "../question.js";
import { MovingSeats } from "./moving-seats.js";
import { offerToPlayOn } from "./opened-record.js";
import { SeatRequests } from "./seat-requests.js";
import { SeatTools } from "./seat-tools.js";
import { Seating } from "./seating.js";

/** @import {Connection, Send} from "../feed/connection.js" */
/** @import {BoardView, View} from "../../types.js" */

/** @typedef {{id: string, plan: BoardView, television: boolean, connection: Connection, send: Send}} Page */

export class People {
  /** @type {View | undefined} */
  #shown;
  #page;
  #moving;
  #seating;
  #requests;
  #tools;
  #dialog = byId("people", HTMLDialogElement);

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#moving = new MovingSeats(page);
    this.#seating = new Seating(page, this.#moving);
    this.#requests = new SeatRequests(page, this.#moving);
    this.#tools = new SeatTools(page);
    const showAgain = () => this.#shown && this.show(this.#shown);
    this.#dialog.addEventListener("opened", () => {
      this.#seating.invite();
      showAgain();
    });
    this.#dialog.addEventListener("close", showAgain);
    addEventListener("hashchange", showAgain);
    byId("board").addEventListener("click", () => page.connection.catchUp.skip());
  }

  /** @param {View} view */
  show(view) {
    const focused = document.activeElement;
    const isFirst = !this.#shown;
    const besideList = view.status === "lobby" || this.#dialog.open;
    if (besideList || isFirst || this.#shown?.status === "lobby") this.#seating.show(view);
    this.#shown = view;
    // What needs an answer goes wherever the eyes are.
    const place = byId(besideList ? "seat-news-slot" : "seat-tools");
    if (!place.contains(byId("seat-news"))) place.append(byId("seat-news"));
    this.#requests.show(view, besideList);
    this.#tools.show(view, besideList);
    if (focused !== document.body && document.activeElement === document.body)
      byId(besideList ? "seating" : "dock").focus({ preventScroll: true });
    checkQuestion(view);
    this.#moving.show(view);
    if (isFirst && view.opened && view.you.host && !this.#page.television)
      offerToPlayOn(view, (seen, command) => this.#moving.act(seen, command));
  }

  /**
   * Shows why a command was refused beside the seats, and says whether that is in sight.
   * @param {string} message
   */
  tellProblem(message) {
    const inSight = !!byId("seating").offsetParent;
    byId("seat-problem").textContent = inSight ? message : "";
    return inSight;
  }
}
