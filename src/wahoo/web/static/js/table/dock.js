/** The turn's headline and dice, and a button for everything that can be done now. */
import { dieIcon, showDice } from "../dice.js";
import { button, byId, fill, html } from "../dom.js";
import { DicePad } from "./dice-pad.js";

import { preferences } from "./preferences.js";
import { headline, PLACES } from "./words.js";

/** @import {Coach} from "../coach/in-play.js" */
/** @import {Picker} from "./picker.js" */
/** @import {Move, Send, View} from "../types.js" */

const DOUBLE_TAP_MS = 450;
const [dock, actions, tools] = [byId("dock"), byId("actions"), byId("tools")];

export class Dock {
  #send;
  #picker;
  #coach;
  #lastTap = 0;
  #pad;

  /**
   * @param {Send} send
   * @param {Picker} picker
   * @param {Coach} coach
   * @param {() => void} changed Asks for the dock to be shown again.
   */
  constructor(send, picker, coach, changed) {
    this.#pad = new DicePad(send, changed);
    this.#coach = coach;
    this.#send = send;
    this.#picker = picker;
    byId("dice").addEventListener("click", () => byId("roll")?.click());
    // The second half of a double tap must not press the button that has taken the first one's place.
    const ignoreEcho = (/** @type {MouseEvent} */ event) => {
      if (event.detail > 1 && event.timeStamp - this.#lastTap < DOUBLE_TAP_MS) event.stopPropagation();
      else if (!(event.target instanceof Element && event.target.closest(".dice-pad")))
        this.#lastTap = event.timeStamp;
    };
    dock.addEventListener("click", ignoreEcho, { capture: true });
  }

  /** While a command is on its way, or marbles are moving. */
  rest() {
    if (dock.contains(document.activeElement)) dock.focus();
    this.#pad.clear();
    fill(actions);
    fill(tools);
    delete dock.dataset.ready;
  }

  /**
   * @param {View} view
   * @param {string} news What has happened since the last roll.
   */
  show(view, news) {
    const choosing = view.you.may_act && view.phase === "move";
    const typing = view.you.may_act && view.phase === "roll" && view.settings.real_dice;
    byId("headline").textContent = headline(view);
    byId("news").textContent = choosing
      ? this.#instruction(view)
      : typing
        ? "Roll, then tap what you rolled."
        : news;
    dock.children[0].className = `turn arm-${view.turn} ${view.you.may_act ? "yours" : ""}`;
    const rolled = view.rolled.length ? view.rolled : Array(view.dice_to_roll).fill(0);
    showDice(byId("dice"), rolled, view.dice.length || view.you.may_act ? view.dice : rolled);

    const hadFocus = dock.contains(document.activeElement) || document.activeElement === document.body;
    fill(
      actions,
      ...(choosing ? this.#moveButtons(view) : typing ? this.#pad.show(view) : this.#buttons(view)),
    );
    fill(tools, this.#takeBack(view), ...this.#coach.tools(view));
    dock.dataset.ready = `${view.step}`;
    if (
      hadFocus &&
      view.you.may_act &&
      !actions.contains(document.activeElement) &&
      !tools.contains(document.activeElement)
    ) {
      actions.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  /** @param {View} view */
  #instruction(view) {
    const { length } = this.#picker.picked;
    if (view.forced && preferences.autoForced) return "There is no choice, so this move plays itself.";
    if (length) return length > 1 ? "Now tap where it should go." : "Tap again to make this move.";
    return "Tap a ringed marble, or a button.";
  }

  /** @param {View} view */
  #moveButtons(view) {
    const { picked } = this.#picker;
    // Picked moves come first, so that they are in sight on a small screen.
    const moves = [...picked, ...view.moves.filter((move) => !picked.includes(move))];
    /** @param {Move} move */
    const moveButton = (move) =>
      html(
        "button",
        {
          class: `button move ${picked.includes(move) ? "picked" : ""}`,
          "data-move": move.move,
          click: () => this.#send({ type: "move", move: move.move }),
          pointermove: (event) => event.pointerType === "mouse" && this.#picker.preview(move),
          pointerleave: () => this.#picker.preview(null),
          focus: ({ target }) => target.matches(":focus-visible") && this.#picker.preview(move),
          blur: () => this.#picker.preview(null),
        },
        move.die ? dieIcon(move.die) : null,
        html("span", {}, move.label),
        this.#coach.noteOn(move) && html("small", {}, this.#coach.noteOn(move)),
      );
    return moves.map(moveButton);
  }

  /** @param {View} view */
  #buttons(view) {
    const { you } = view;
    /** @type {(label: string, type: string, look?: string) => HTMLElement} */
    const command = (label, type, look) => button(label, () => this.#send({ type }), look);
    /** @type {(label: string, href: string, look?: string) => HTMLElement} */
    const link = (label, href, look = "") => html("a", { class: `button ${look}`, href }, label);

    if (view.paused_by)
      return [(you.host || you.arms.length > 0) && command("Resume", "resume", "primary large")];
    if (you.may_act) return [Object.assign(command("Roll", "roll", "primary large"), { id: "roll" })];
    if (view.turn !== null) return [];
    return [
      view.rematch
        ? link("Go to the rematch", `/t/${view.rematch}`, "primary")
        : you.runs_table && command("Rematch", "rematch", "primary"),
      view.status === "won" &&
        you.runs_table &&
        command(`Play on for ${PLACES[view.places.length].toLowerCase()} place`, "play-on"),
      link("Was it luck?", `/t/${view.id}/review`),
      link("All my games", "/"),
    ];
  }

  /** @param {View} view */
  #takeBack(view) {
    // A move that had no choice would only play itself again.
    const worthwhile = view.chosen || !preferences.autoForced;
    if (!view.you.may_take_back || !worthwhile || view.turn === null) return null;
    return Object.assign(
      button("Take back my move", () => this.#send({ type: "take-back" }), "quiet"),
      { id: "take-back" },
    );
  }
}
