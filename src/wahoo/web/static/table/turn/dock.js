/** A button for everything that can be done now. Each kind has a place of its own, which dock.css gives it. */
import { byId, fill, on } from "../../common/dom.js";
import { ignoreDoubleTaps } from "../../common/double-taps.js";
import { button, opens, sends } from "../buttons.js";
import { openedDialog } from "../dialogs.js";
import { endingButtons } from "../ending/ending-buttons.js";
import { mayLieFlat } from "../lying-flat.js";
import { setPreference } from "../preferences.js";
import { waitingButtons } from "../seats/waiting.js";
import { follow, isAtRest, mustNow, set, state } from "../store.js";
import { isPlayer, nameAt, yourArm } from "../words.js";
import { rollsItself } from "./auto-play.js";
import { deadRolls } from "./commentary.js";
import { dicePad, oopsButton } from "./dice-pad.js";
import { moveButtons } from "./moves.js";

const DEAD_ROLLS_BEFORE_OFFER = 2;
const LONGEST_ON_A_TOOL = 7;
const ROLLS_TO_OFFER_FLAT = 12;
const [dock, actions] = [byId("dock"), byId("actions")];

function mainButtons() {
  const { view } = state;
  if (state.connection === "gone" || state.catchingUp) return [];
  if (view.turn === null) return view.places.length ? endingButtons(view) : [];
  if (view.paused_by) return [isPlayer(view) && button("Resume", sends("resume"), "primary large")];
  if (mustNow("move"))
    return [
      ...moveButtons(),
      button(`All ${view.moves.length} moves`, { id: "more-moves", ...opens("moves") }),
    ];
  if (!mustNow("roll")) return waitingButtons();
  if (view.settings.real_dice) return [dicePad()];
  return [!rollsItself() && button("Roll", { id: "roll", ...sends("roll") }, "primary large")];
}

/** @param {number | null} arm On a shared screen, the button may stand under another player's name. */
function whose(arm) {
  const name = nameAt(state.view, arm);
  return arm === yourArm(state.view) ? "my" : name.length > LONGEST_ON_A_TOOL ? "that" : `${name}'s`;
}

function leftButton() {
  const { view, preferences } = state;
  const { arm } = view.seats.find((seat) => seat.stand_in && view.you.arms.includes(seat.arm)) ?? {};
  if (arm !== undefined)
    return button(`Take back ${whose(arm)} seat`, sends("resume-seat", { arm }), "primary");
  // A move that had no choice would only play itself again.
  const isWorthwhile = view.chosen || !(preferences.autoForced || view.settings.auto_play);
  if (!isAtRest() || !view.you.may_take_back || !isWorthwhile) return null;
  return button(`Take back ${whose(view.roller)} move`, { id: "take-back", ...sends("take-back") }, "quiet");
}

/** Settings are offered at the moment when they would help, so that nobody must find them in the menu. */
function rightButton() {
  const { view, log, preferences } = state;
  const oops = view.settings.real_dice && isAtRest() && oopsButton();
  if (oops) return oops;
  if (rollsItself()) return state.tookRollForMe && button("Let me roll", { id: "roll-for-me" }, "quiet");
  if (!mustNow("roll") || leftButton()) return null;
  const isEarly = log.filter(({ type }) => type === "roll").length < ROLLS_TO_OFFER_FLAT;
  if (isEarly && mayLieFlat() && !preferences.flat && matchMedia("(pointer: coarse)").matches)
    return button("Lying flat? Face each player", { id: "lie-flat" }, "quiet");
  const isStuck = !view.settings.real_dice && deadRolls(log, view.turn) >= DEAD_ROLLS_BEFORE_OFFER;
  return isStuck && button("Roll for me", { id: "roll-for-me" }, "quiet");
}

/** Moves that would be cut off give way to a button for them all. The board still shows every one. */
function fitMoves() {
  const more = byId("more-moves");
  if (!more) return;
  const moves = /** @type {HTMLElement[]} */ ([...actions.querySelectorAll(".move")]);
  for (const move of moves) move.hidden = false;
  more.hidden = true;
  /** @param {HTMLElement} move */
  const need = (move) => Number(move.matches(".picked")) * 2 + Number(move.matches(".off-the-board"));
  for (const move of moves.reverse().sort((a, b) => need(a) - need(b))) {
    if (actions.scrollHeight <= actions.clientHeight) break;
    [move.hidden, more.hidden] = [true, false];
  }
}

/** When what had the focus has gone, it moves to the likeliest button, so that Enter does the next thing. */
function keepFocus(evenIfHeld = false) {
  const isAdrift = [null, document.body, dock].includes(/** @type {HTMLElement} */ (document.activeElement));
  if (!(isAdrift || evenIfHeld) || openedDialog() || state.view.status === "lobby") return;
  const next = /** @type {HTMLElement} */ (
    actions.querySelector(":scope > :is(.large, .move):not([hidden])") ?? dock
  );
  // Even a focus that stays where it is would force a layout.
  if (next !== document.activeElement) next.focus({ preventScroll: true });
}

follow(() => {
  const isOn = state.view.turn !== null && !state.view.paused_by && state.connection !== "gone";
  fill(actions, ...mainButtons());
  fill(byId("left-tool"), isOn && leftButton());
  fill(byId("right-tool"), isOn && rightButton());
  dock.dataset.task = mustNow("move")
    ? "move"
    : mustNow("roll") && !state.view.settings.real_dice
      ? "roll"
      : "";
  if (isAtRest()) dock.dataset.ready = `${state.view.step}`;
  else delete dock.dataset.ready;
  fitMoves();
  keepFocus();
});

// The button that opened a dialog may be in another, which has closed.
follow(() => state.dialog || queueMicrotask(() => keepFocus(true)));

new ResizeObserver(fitMoves).observe(actions);
ignoreDoubleTaps(dock);
on("click", "#roll-for-me", () => {
  set({ tookRollForMe: !state.preferences.autoRoll });
  setPreference("autoRoll", state.tookRollForMe);
});
