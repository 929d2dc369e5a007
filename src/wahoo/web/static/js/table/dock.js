/** The turn's headline and dice, and a button for everything that can be done now. */

import { landingOf, sourceOf } from "../board/offers.js";
import { dieIcon, showDice } from "../dice.js";
import { button, byId, fill, html } from "../dom.js";
import { preferences } from "../preferences.js";
import { playsItself } from "./autopilot.js";
import { DicePad } from "./dice-pad.js";
import { ignoreDoubleTaps } from "./double-taps.js";
import { usingKeyboard } from "./keys.js";
import { announce } from "./log.js";
import { headline, PLACES } from "./words.js";

/** @import {Coach} from "../coach/in-play.js" */
/** @import {Picker} from "../board/picker.js" */
/** @import {Send} from "./connection.js" */
/** @import {MoveView, View} from "../types.js" */

const FORCED = "There is no choice, so this move plays itself.";
const [dock, doings, actions, tools] = ["dock", "doings", "actions", "tools"].map((id) => byId(id));

const hintAtMore = () =>
  dock.classList.toggle("has-more", doings.scrollHeight - doings.scrollTop - doings.clientHeight > 12);

export class Dock {
  #send;
  #picker;
  #coach;
  #announcedStep = -1;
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
    ignoreDoubleTaps(dock);
    doings.addEventListener("scroll", hintAtMore);
  }

  /** While a command is on its way, or marbles are moving. */
  rest() {
    if (dock.contains(document.activeElement)) dock.focus();
    this.#pad.clear();
    fill(actions);
    fill(tools);
    delete dock.dataset.ready;
    hintAtMore();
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
        ? this.#pad.instruction(view)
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
    hintAtMore();
    if (choosing && view.step !== this.#announcedStep)
      announce(playsItself(view) ? FORCED : `${view.moves.length} to choose from.`);
    this.#announcedStep = view.step;
    if (
      hadFocus &&
      view.you.may_act &&
      !actions.contains(document.activeElement) &&
      !tools.contains(document.activeElement)
    ) {
      /** @type {HTMLElement | null} */ (actions.querySelector("button:enabled"))?.focus({
        preventScroll: true,
      });
    }
  }

  /** @param {View} view */
  #instruction(view) {
    const { picked } = this.#picker;
    if (playsItself(view)) return FORCED;
    if (!picked.length) return "Tap a ringed marble, or a button.";
    if (picked.length === 1) return "Tap again to make this move.";
    if (new Set(picked.map(sourceOf)).size > 1) return "Now tap the marble that should go there.";
    return new Set(picked.map(landingOf)).size > 1
      ? "Now tap where it should go."
      : "There is more than one way there. Choose a button.";
  }

  /** @param {View} view */
  #moveButtons(view) {
    const { picked } = this.#picker;
    // Picked moves come first, so that they are in sight on a small screen.
    const moves = [...picked, ...view.moves.filter((move) => !picked.includes(move))];
    /** @param {MoveView} move */
    const moveButton = (move) =>
      html(
        "button",
        {
          class: `button move ${picked.includes(move) ? "picked" : ""}`,
          "data-move": move.move,
          click: () => this.#send({ type: "move", move: move.move }),
          pointermove: (event) => event.pointerType === "mouse" && this.#picker.preview(move),
          pointerleave: () => this.#picker.preview(null),
          focus: () => usingKeyboard && this.#picker.preview(move),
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
      !view.rematch &&
        !you.runs_table &&
        you.arms.length > 0 &&
        html("p", { class: "watching wide" }, "The host can start a rematch."),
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
