/** A seat on its way between devices: by its private link, or by asking to be let in. */

import { byId } from "../../common/dom.js";
import { call, here, Refusal, readdress } from "../../common/transport.js";
import { recallForTable, rememberForTable } from "../feed/table-memory.js";
import { showLink } from "../invite/invitation.js";
import { openDialog } from "../menu/menu.js";
import { announce } from "../notices.js";
import { ask } from "../question.js";
import { namesOf, seatAt } from "../words.js";

/** @import {Command} from "../feed/connection.js" */
/** @import {Page} from "./people.js" */
/** @import {RequestView, View} from "../../types.js" */

/** @type {(seen: View, arms: number[]) => (view: View) => boolean} */
export const sameSitters = (seen, arms) => (view) =>
  arms.every((arm) => seatAt(view, arm)?.since === seatAt(seen, arm)?.since);

export class MovingSeats {
  #page;
  /** @type {number[] | undefined} */
  #held;
  /** @type {Set<number>} Seats that this device is giving up, which is no news to it. */
  #leaving = new Set();
  /** @type {RequestView | null} */
  #asked = null;
  #offeredKey = "";

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {View} view */
  show(view) {
    if (this.#page.television) return;
    this.#tellOfLostSeats(view);
    this.#tellOfAnswer(view);
    this.#offerSeatInAddress(view);
  }

  /**
   * Sends a command for the view that was seen, and says in the dialog if it is refused.
   * @param {View} seen
   * @param {Command} command
   */
  act(seen, command) {
    if (command.type === "free-seat" && seen.you.arms.includes(Number(command.arm)))
      this.#leaving.add(Number(command.arm));
    return telling(() => this.#page.connection.send(command, seen.step));
  }

  /**
   * @param {View} view
   * @param {number[]} arms
   */
  askFor(view, arms) {
    const request = () => call("POST", `/tables/${view.id}/seat-requests`, { arms });
    if (!view.you.host) return void telling(request);
    ask({
      title: `Play as ${namesOf(view, arms)} on this device?`,
      words: ["Whoever has the seat now will only watch."],
      yes: ["Move the seat here", () => telling(async () => this.#letSelfIn(await request()))],
      holds: sameSitters(view, arms),
    });
  }

  /**
   * Withdraws this device's request, or turns down another's.
   * @param {View} view
   * @param {RequestView} request
   */
  drop(view, request) {
    if (request.id === this.#asked?.id) this.#asked = null;
    telling(() => call("DELETE", `/tables/${view.id}/seat-requests/${request.id}`));
  }

  /** @param {View} view */
  takeHosting(view) {
    const { connection } = this.#page;
    telling(async () => this.#letSelfIn(await connection.send({ type: "take-hosting" }, view.step)));
  }

  /**
   * @param {View} view
   * @param {number} arm
   */
  showPrivateLink(view, arm) {
    byId("hosting-stays").hidden = !view.you.host;
    openDialog("seat-link");
    showLink(byId("seat-link-slot"), "GET", `/tables/${view.id}/seats/${arm}/link`);
  }

  /** @param {View} view */
  async #letSelfIn({ you, step }) {
    if (you.asked) await this.#page.connection.send({ type: "let-in", request: you.asked.id }, step);
  }

  /** @param {View} view */
  #tellOfLostSeats(view) {
    const { arms, host } = view.you;
    // It may have happened while the page was closed.
    const held = this.#held ?? [recallForTable("seats", view.evening.id) ?? []].flat();
    if (`${this.#held}` !== `${arms}`) rememberForTable("seats", view.evening.id, arms);
    this.#held = arms;
    const lost = held.filter((arm) => !arms.includes(arm) && !this.#leaving.delete(arm));
    if (!lost.length) return;
    const seat = seatAt(view, lost[0]);
    if (!seat || seat.open || seat.level) {
      const way = seat?.open ? "It is open, so you can sit down again." : "You can stay and watch.";
      return ask({ title: "Your seat was freed", words: [way] });
    }
    const follows = host && !arms.length;
    ask({
      title: `${namesOf(view, lost)} now ${lost.length > 1 ? "play" : "plays"} on another device`,
      words: [
        arms.length ? `${namesOf(view, arms)} can still play here.` : "This device now only watches.",
        host && "It is still the host, which chooses the settings and calls the rematch.",
      ],
      yes: follows && ["Make the other one host", () => this.act(view, { type: "make-host", arm: seat.arm })],
      no: follows ? "Keep it here" : "OK",
    });
  }

  /** @param {View} view */
  #tellOfAnswer(view) {
    const before = this.#asked;
    this.#asked = view.you.asked;
    if (!before || view.you.asked) return;
    if (view.you.arms.includes(before.arms[0])) announce("You are in.");
    else ask({ title: "You were not let in", words: ["You can watch, or tap your name to ask again."] });
  }

  /**
   * A private link ends in `#seat=ARM.KEY`. That stays in the address until it is spent, so that a chat
   * app can still pass the page on to the real browser.
   * @param {View} view
   */
  #offerSeatInAddress(view) {
    const [, number, key = ""] = here().hash.match(/^#seat=(\d)\.(\w+)$/) ?? [];
    if (key === this.#offeredKey) return;
    this.#offeredKey = key;
    if (!key) return;
    const [arm, seat] = [Number(number), seatAt(view, Number(number))];
    if (view.you.arms.includes(arm))
      return ask({ title: "The seat is already here", words: ["Open this link on the other device."] });
    const claim = async () => {
      await this.act(view, { type: "claim", arm, key });
      readdress(here().pathname);
    };
    ask({
      title: seat ? `Play as ${seat.name} on this device?` : "Play on this device?",
      words: [
        "This link works once. If a chat app opened it, open it in your usual browser instead.",
        seat?.host && "The other device stays the host, until it hands that on.",
      ],
      yes: ["Move the seat here", claim],
      no: "Not now",
    });
  }
}

/** @param {() => Promise<unknown>} job */
async function telling(job) {
  try {
    await job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    ask({ title: "That did not work", words: [error.message] });
  }
}
