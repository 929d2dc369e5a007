/** All of the table page that deals with who sits where. */

import { byId } from "../dom.js";
import { go, here, readdress } from "../transport.js";
import { showSeatTools } from "./seat-tools.js";
import { Seating } from "./seating.js";

/** @import {Connection, Send} from "./connection.js" */
/** @import {BoardView, View} from "../types.js" */

/** @typedef {{id: string, plan: BoardView, television: boolean, connection: Connection, send: Send}} Page */

export class People {
  /** @type {View | undefined} */
  #shown;
  #page;
  #seating;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#seating = new Seating(page.send, page.plan);
    byId("people").addEventListener("opened", () => this.#seating.invite(page.id));
    addEventListener("hashchange", () => this.#claimSeatInAddress());
  }

  /** @param {View} view */
  show(view) {
    const { id, television, send } = this.#page;
    if (this.#shown && !this.#shown.rematch && view.rematch) go(here().pathname.replace(id, view.rematch));
    this.#shown = view;
    this.#seating.show(view, !television);
    showSeatTools(view, send);
    this.#claimSeatInAddress();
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

  /** A seat's private link ends in `#seat=ARM.KEY`. */
  #claimSeatInAddress() {
    const [, arm, key] = here().hash.match(/^#seat=(\d)\.(\w+)$/) ?? [];
    if (!key) return;
    readdress(here().pathname);
    this.#page.send({ type: "claim", arm: Number(arm), key });
  }
}
