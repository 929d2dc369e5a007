/** The board and its dice, at rest. */
import { Board } from "../../board/board.js";
import { byId } from "../../common/dom.js";
import { liesFlat } from "../lying-flat.js";
import { page } from "../page.js";
import { follow, state } from "../store.js";
import { calledHere } from "../words.js";

export const board = new Board(byId("board"), page.board);

follow(() => {
  if (state.playing) return;
  const { view, typed } = state;
  const { turn, phase, you } = view;
  const named = view.seats.filter((seat) => !seat.open);
  board.show(view.marbles, you.arms[0]);
  board.letter({
    title: view.title,
    names: Object.fromEntries(named.map((seat) => [seat.arm, calledHere(view, page.board, seat)])),
    facingOut: liesFlat(),
  });
  board.showTurn(phase === "move" && you.may_act ? null : turn);
  // The roll-off's card would half cover the dice, so it has its own.
  board.dice.layer.hidden = view.status === "roll-off";
  if (turn === null) board.dice.clear();
  else if (phase === "move") board.dice.show(turn, view.rolled, view.dice);
  else if (typed.step === view.step) board.dice.show(turn, [typed.face, 0]);
  else if (you.may_act || view.waiting) board.dice.wait(turn, view.dice_to_roll);
  else board.dice.clear();
});
