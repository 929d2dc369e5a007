/** Choosing a move: on the board, or by its button. */
import { landingOf, sourceOf } from "../../board/offers.js";
import { Picker } from "../../board/picker.js";
import { dieIcon } from "../../common/dice.js";
import { byId, fill, html, on } from "../../common/dom.js";
import { announce, notify } from "../announcer.js";
import { button, sends } from "../buttons.js";
import { closeDialog } from "../dialogs.js";
import { act } from "../feed/commands.js";
import { board } from "../stage/board.js";
import { follow, isAtRest, mustNow, set, state } from "../store.js";
import { withShortNames } from "../words.js";
import { movesItself } from "./auto-play.js";
import { whyStill } from "./commentary.js";

const FORCED = "No choice here, so it plays itself.";

export const picker = new Picker(board, {
  play: ({ move }) => act({ type: "move", move }),
  changed: () => set({ picked: picker.picked, notice: "" }),
  missed: (hole) => notify(hole === undefined ? "" : whyStill(state.log, state.view, hole)),
});

export function choosingInstruction() {
  const { picked } = state;
  if (movesItself()) return FORCED;
  if (!picked.length)
    return state.view.moves.some(({ route }) => !route.length) ? "Which will it be?" : "Tap a ringed marble.";
  if (picked.length === 1) return "Tap again to make this move.";
  if (new Set(picked.map(sourceOf)).size > 1) return "Now tap the marble that should go there.";
  return new Set(picked.map(landingOf)).size > 1
    ? "Now tap where it should go."
    : "There is more than one way there. Choose a button.";
}

export const moveButtons = () =>
  state.view.moves.map(({ move, words, dice, route }) => {
    const percent = state.hint?.percents[move];
    const isPicked = state.picked.some((each) => each.move === move);
    return button(
      [
        html("span", { class: "move-dice" }, ...dice.map(dieIcon), percent && html("small", {}, percent)),
        html("span", { class: "move-label" }, withShortNames(words, state.view)),
      ],
      { "data-key": move, "data-move": move, ...sends("move", { move }) },
      `move ${isPicked ? "picked" : ""} ${route.length ? "" : "off-the-board"}`,
    );
  });

let wasChoosing = false;

follow(() => {
  const { view } = state;
  picker.offer(isAtRest() ? { ...view, moves: mustNow("move") ? view.moves : [] } : null);
  set({ picked: picker.picked });
  if (mustNow("move") && !wasChoosing)
    announce(movesItself() ? FORCED : `${view.moves.length} to choose from.`);
  wasChoosing = mustNow("move");
});

follow(() => {
  const isWanted = state.dialog === "moves";
  fill(byId("all-moves"), ...(isWanted ? moveButtons() : []));
  if (isWanted && !mustNow("move")) closeDialog();
});

/** @param {HTMLElement} button */
const preview = ({ dataset }) =>
  picker.preview(state.view.moves.find(({ move }) => move === dataset.move) ?? null);

on("pointermove", ".move", (move, { pointerType }) => pointerType === "mouse" && preview(move));
on("focusin", ".by-keyboard .move", preview);
on("pointerout", ".move", () => picker.preview(null));
on("focusout", ".move", () => picker.preview(null));
