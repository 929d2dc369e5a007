/** The turn's headline, and a button for everything that can be done now. */
import { button, byId, fill, html } from "../../common/dom.js";
import { ignoreDoubleTaps } from "../../common/double-taps.js";
import { preferences } from "../../common/preferences.js";
import { endingButtons, showRival } from "../ending/ending-buttons.js";
import { focusDock, focusIsAdrift } from "../focus.js";
import { announce, isNoticed, tellNews } from "../notices.js";
import { tokenOf } from "../seats/players.js";
import { computersPlayAlone, headline, seatAt, shortened } from "../words.js";
import { playsItself } from "./auto-play.js";
import { DicePad } from "./dice-pad.js";
import { choosingInstruction, moveButtons } from "./move-buttons.js";
import { Suggestions } from "./suggestions.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Picker} from "../../board/picker.js" */
/** @import {Coach} from "../coach/hints.js" */
/** @import {Commentary} from "./commentary.js" */
/** @import {Send} from "../feed/connection.js" */
/** @import {View} from "../../types.js" */

/**
 * @typedef {object} Parts
 * @property {Send} send
 * @property {Board} board
 * @property {Picker} picker
 * @property {Coach} coach
 * @property {Commentary} commentary
 * @property {() => void} changed Asks for the table to be shown again.
 */

const FORCED = "There is no choice, so this move plays itself.";
const [dock, doings, actions, tools] = ["dock", "doings", "actions", "tools"].map((id) => byId(id));

const hintAtMore = () =>
  dock.classList.toggle("has-more", doings.scrollHeight - doings.scrollTop - doings.clientHeight > 12);

export class Dock {
  #parts;
  #pad;
  #suggestions;
  #announcedStep = -1;
  #tokensOf = "";

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#pad = new DicePad(parts.send, parts.changed);
    this.#suggestions = new Suggestions(() => {
      fill(tools);
      parts.changed();
    });
    ignoreDoubleTaps(dock);
    doings.addEventListener("scroll", hintAtMore);
    // Sizes are read only once the browser has them, so that no view forces a layout.
    const sizes = new ResizeObserver(hintAtMore);
    for (const box of [doings, ...doings.children]) sizes.observe(box);
    tellNews("");
  }

  /** While a command is on its way, or marbles are moving. */
  rest() {
    const hadFocus = dock.contains(document.activeElement);
    this.#pad.rest();
    fill(actions);
    fill(byId("coach-tools"));
    fill(tools, this.#suggestions.whileRolling());
    if (hadFocus && focusIsAdrift()) dock.focus({ preventScroll: true });
    delete dock.dataset.ready;
  }

  /** @param {View} view */
  show(view) {
    const { board, coach } = this.#parts;
    const choosing = view.you.may_act && view.phase === "move";
    const typing = view.you.may_act && view.phase === "roll" && view.settings.real_dice;
    this.#showTurn(view, choosing, typing);
    if (typing) {
      const typed = this.#pad.typed(view);
      const faces = Array.from({ length: view.dice_to_roll }, (_, index) => typed[index] ?? 0);
      board.dice.show(view.turn ?? 0, faces);
    } else this.#pad.rest();

    showRival(view);
    fill(actions, ...(choosing ? this.#moves(view) : typing ? [this.#pad.faces(view)] : this.#buttons(view)));
    fill(byId("coach-tools"), ...coach.tools(view));
    const entering = typing && this.#pad.typed(view).length > 0;
    fill(tools, ...(entering ? this.#pad.tools(view) : this.#tools(view)));
    byId("skip").hidden = !computersPlayAlone(view);
    dock.dataset.ready = `${view.step}`;

    if (choosing && view.step !== this.#announcedStep)
      announce(playsItself(view) ? FORCED : `${view.moves.length} to choose from.`);
    this.#announcedStep = view.step;
    const skipping = document.activeElement === byId("skip") && !byId("skip").hidden;
    if (focusIsAdrift() && !skipping && view.status !== "lobby") focusDock();
  }

  /**
   * @param {View} view
   * @param {boolean} choosing
   * @param {boolean} typing
   */
  #showTurn(view, choosing, typing) {
    const { picker, commentary } = this.#parts;
    byId("headline").textContent = headline(view);
    byId("turn").className = view.you.may_act ? `turn yours arm-${view.turn}` : "turn";
    this.#showMover(view);
    if (choosing) tellNews(playsItself(view) ? FORCED : choosingInstruction(picker.picked));
    else if (typing) tellNews(this.#pad.instruction(view, isNoticed(commentary.news) ? "" : commentary.news));
    else tellNews(commentary.news);
  }

  /** @param {View} view */
  #showMover({ seats, turn }) {
    const place = byId("mover");
    const tokensOf = JSON.stringify(seats.map(({ arm, name, level }) => [arm, name, level]));
    if (tokensOf !== this.#tokensOf)
      place.replaceChildren(...seats.map((seat) => html("span", {}, tokenOf(seat))));
    this.#tokensOf = tokensOf;
    place.hidden = turn === null;
    for (const [index, { arm }] of seats.entries())
      place.children[index].classList.toggle("shown", arm === turn);
  }

  /** @param {View} view */
  #moves(view) {
    const { picker, coach, send } = this.#parts;
    return moveButtons(
      view,
      picker,
      ({ move }) => send({ type: "move", move }),
      (move) => coach.noteOn(move),
    );
  }

  /** @param {View} view */
  #buttons(view) {
    const { send, commentary } = this.#parts;
    const { you } = view;
    if (view.turn === null) return view.places.length ? endingButtons(view, send) : [];
    if (view.paused_by)
      return [
        (you.host || you.arms.length > 0) &&
          button("Resume", () => send({ type: "resume" }), "primary large"),
      ];
    if (!you.may_act) return [];
    return [
      Object.assign(
        button("Roll", () => send({ type: "roll" }), "primary large"),
        { id: "roll" },
      ),
      this.#suggestions.besideRoll(view, commentary.deadRun(view.turn)),
    ];
  }

  /** @param {View} view */
  #tools(view) {
    if (view.turn === null) return [];
    const takeBack = this.#takeBack(view);
    return [takeBack, this.#suggestions.whileRolling(), !takeBack && this.#suggestions.lyingFlat(view)];
  }

  /** @param {View} view */
  #takeBack(view) {
    // A move that had no choice would only play itself again.
    const worthwhile = view.chosen || !(preferences.autoForced || view.settings.auto_play);
    if (!view.you.may_take_back || !worthwhile) return null;
    // On a shared screen it stands under the next player's name, so it says whose move it is.
    const name = view.you.arms.length > 1 && seatAt(view, view.roller)?.name;
    const label = name ? `Take back ${shortened(name)}'s move` : "Take back my move";
    return Object.assign(
      button(label, () => this.#parts.send({ type: "take-back" }), "quiet"),
      { id: "take-back" },
    );
  }
}
