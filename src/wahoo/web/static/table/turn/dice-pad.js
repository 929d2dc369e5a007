/** Typing in real dice. A slip can be taken back until the next roll. */
import { dieIcon } from "../../common/dice.js";
import { html, on } from "../../common/dom.js";
import { announce } from "../announcer.js";
import { button, sends } from "../buttons.js";
import { act } from "../feed/commands.js";
import { set, state } from "../store.js";

const NOTHING = { step: -1, face: 0 };
const OTHER_DIE = "Now tap the other die.";

const firstDie = () => (state.typed.step === state.view.step ? state.typed.face : 0);

/** @param {string} news What led to this roll. */
export const typingInstruction = (news) => (firstDie() ? OTHER_DIE : `${news} Tap what you roll.`.trim());

export const dicePad = () =>
  html(
    "div",
    { class: `dice-pad ${state.view.dice_to_roll > 1 ? "pair" : ""}` },
    ...[1, 2, 3, 4, 5, 6].map((face) =>
      button(
        dieIcon(face),
        { "aria-label": `Rolled ${face}`, value: face },
        face === firstDie() ? "typed" : "",
      ),
    ),
  );

export function oopsButton() {
  const { you, rolled } = state.view;
  if (firstDie()) return button(`Oops, not ${firstDie()}`, { id: "oops" }, "quiet");
  const label = `Oops, not ${rolled.join(" and ")}`;
  return you.may_take_back_roll && button(label, { id: "oops", ...sends("take-back-roll") }, "quiet");
}

on("click", ".dice-pad button", ({ value }) => {
  const { step, dice_to_roll } = state.view;
  const dice = [firstDie(), Number(value)].filter(Boolean);
  if (dice.length === dice_to_roll)
    return act({ type: "roll", dice }).then(() => state.typed.step === step && set({ typed: NOTHING }));
  set({ typed: { step, face: dice[0] }, notice: "" });
  announce(OTHER_DIE);
});
on("click", "#oops", () => set({ typed: NOTHING }));
