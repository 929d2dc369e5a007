/** Typing in real dice. A roll can never be taken back, so it waits a moment in which a slip can be mended. */
import { dieIcon } from "../../common/dice.js";
import { button, html } from "../../common/dom.js";
import { recall, remember } from "../../common/memory.js";
import { announce, notify } from "../notices.js";

/** @import {Send} from "../feed/connection.js" */
/** @import {Pace, View} from "../../types.js" */

/** @type {Record<Pace, number>} Never so short that a double tap could reach the next player's roll. */
const SECOND_THOUGHTS_MS = { slow: 3000, normal: 2000, fast: 1500, instant: 1200 };

export class DicePad {
  /** What is typed outlasts a refresh, for as long as the table stays at that step. */
  #entry = recall("typed-roll", { at: "", faces: /** @type {number[]} */ ([]) });
  #timer = 0;
  #send;
  #changed;

  /**
   * @param {Send} send
   * @param {() => void} changed
   */
  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
  }

  rest() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {View} view */
  typed(view) {
    return this.#entry.at === `${view.id} ${view.step}` ? this.#entry.faces : [];
  }

  /**
   * @param {View} view
   * @param {string} news What led to this roll.
   */
  instruction(view, news = "") {
    const typed = this.typed(view);
    if (!typed.length) return news ? `${news} Tap the next roll.` : "Roll, then tap what you rolled.";
    return typed.length < view.dice_to_roll ? "Now tap the other die." : `You rolled ${typed.join(" and ")}…`;
  }

  /** @param {View} view */
  faces(view) {
    const typed = this.typed(view);
    const whole = typed.length === view.dice_to_roll;
    if (!whole) this.rest();
    else this.#timer ||= setTimeout(() => this.#enter(view), SECOND_THOUGHTS_MS[view.settings.pace]);
    const faces = [1, 2, 3, 4, 5, 6].map((face) =>
      html(
        "button",
        {
          class: `button ${typed.includes(face) ? "typed" : ""}`,
          "aria-label": `Rolled ${face}`,
          disabled: whole,
          click: () => this.#type(view, [...typed, face]),
        },
        dieIcon(face),
      ),
    );
    const look = `dice-pad ${view.dice_to_roll > 1 ? "pair" : ""}`;
    return html("div", { class: look, "data-step": view.step }, ...faces);
  }

  /** @param {View} view */
  tools(view) {
    const count = this.typed(view).length;
    /** @type {(id: string, label: string, click: () => void, look: string) => HTMLElement} */
    const tool = (id, label, click, look) => Object.assign(button(label, click, look), { id });
    return [
      count > 0 && tool("oops", "Oops, that is not it", () => this.#type(view, []), "quiet"),
      count === view.dice_to_roll && tool("enter-roll", "That is it", () => this.#enter(view), ""),
    ];
  }

  /**
   * @param {View} view
   * @param {number[]} faces
   */
  #type(view, faces) {
    this.#keep(view, faces);
    notify("");
    this.#changed();
    announce(this.instruction(view));
  }

  /** @param {View} view */
  #enter(view) {
    const dice = this.typed(view);
    this.rest();
    if (dice.length < view.dice_to_roll) return;
    // The browser keeps it until it is answered, in case the page is refreshed on the way.
    const sent = this.#send({ type: "roll", dice });
    this.#entry = { at: "", faces: [] };
    sent.then(() => remember("typed-roll", this.#entry));
  }

  /**
   * @param {View} view
   * @param {number[]} faces
   */
  #keep(view, faces) {
    this.#entry = { at: `${view.id} ${view.step}`, faces };
    remember("typed-roll", this.#entry);
  }
}
