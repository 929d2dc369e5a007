/** Ways back into the game. They stay put while marbles move, because computers may leave no lull. */
import { button, byId, fill, html } from "../dom.js";
import { openDialog } from "./menu.js";
import { isAway, seatAt } from "./words.js";

/**
 * @param {import("../types.js").View} view
 * @param {import("./connection.js").Send} send
 */
export function showSeatTools(view, send) {
  const { seats, you } = view;
  const mover = seatAt(view, view.turn);
  if (!mover) return fill(byId("seat-tools"));
  const handedOver = seats.filter((seat) => seat.stand_in && you.arms.includes(seat.arm));
  const canStandIn =
    (isAway(mover) || (mover.host && !you.host && !mover.stand_in)) &&
    you.may_reassign.includes(mover.arm) &&
    !you.arms.includes(mover.arm);
  const seatIsOpen = seats.some((seat) => seat.open);
  fill(
    byId("seat-tools"),
    ...handedOver.map(({ arm, name }) =>
      button(`Take back ${name}'s seat`, () => send({ type: "resume-seat", arm }), "primary"),
    ),
    canStandIn &&
      button(`Let the computer play for ${mover.name}`, () => send({ type: "hand-over", arm: mover.arm })),
    seatIsOpen &&
      (isAway(mover) || !you.arms.length) &&
      button("Fill the open seat", () => openDialog("people")),
    !seatIsOpen && !you.arms.length && html("p", { class: "watching" }, "You are watching."),
  );
}
