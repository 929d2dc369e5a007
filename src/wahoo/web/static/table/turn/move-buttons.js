/** Each move on offer as a button, and what to do next in choosing one. */
import { landingOf, sourceOf } from "../../board/offers.js";
import { dieIcon } from "../../common/dice.js";
import { html } from "../../common/dom.js";
import { usingKeyboard } from "../keys.js";
import { withShortNames } from "../words.js";

/** @import {Picker} from "../../board/picker.js" */
/** @import {MoveView, View} from "../../types.js" */

/** @param {MoveView[]} picked */
export function choosingInstruction(picked) {
  if (!picked.length) return "Tap a ringed marble, or a button.";
  if (picked.length === 1) return "Tap again to make this move.";
  if (new Set(picked.map(sourceOf)).size > 1) return "Now tap the marble that should go there.";
  return new Set(picked.map(landingOf)).size > 1
    ? "Now tap where it should go."
    : "There is more than one way there. Choose a button.";
}

/**
 * Picked moves come first, so that they are in sight on a small screen.
 * @param {View} view
 * @param {Picker} picker
 * @param {(move: MoveView) => void} play
 * @param {(move: MoveView) => string} noteOn
 */
export function moveButtons(view, picker, play, noteOn) {
  const { picked } = picker;
  return [...picked, ...view.moves.filter((move) => !picked.includes(move))].map((move) =>
    html(
      "button",
      {
        class: `button move ${picked.includes(move) ? "picked" : ""}`,
        "data-move": move.move,
        click: () => play(move),
        pointermove: (event) => event.pointerType === "mouse" && picker.preview(move),
        pointerleave: () => picker.preview(null),
        focus: () => usingKeyboard && picker.preview(move),
        blur: () => picker.preview(null),
      },
      html(
        "span",
        { class: "move-dice" },
        ...move.dice.map(dieIcon),
        noteOn(move) && html("small", {}, noteOn(move)),
      ),
      html("span", { class: "move-label" }, withShortNames(move.label, view)),
    ),
  );
}
