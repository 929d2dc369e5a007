/** Who sits where: the lobby before the game, and the same list in a dialog once it has started. */
import { byId, fill, html, on } from "../../common/dom.js";
import { ignoreDoubleTaps } from "../../common/double-taps.js";
import { portrait } from "../../common/portrait.js";
import { button, sends } from "../buttons.js";
import { closeDialog } from "../dialogs.js";
import { send } from "../feed/commands.js";
import { page } from "../page.js";
import { follow, set, state } from "../store.js";
import { calledHere, hostName, isPlayer, seatAt, whoPlays } from "../words.js";
import { asksFirst } from "./changes.js";
import { needFamily, ownName } from "./naming.js";
import { waitingButtons } from "./waiting.js";

/** @import {Child} from "../../common/dom.js" */
/** @import {SeatView, View} from "../../types.js" */

const NEW_DEVICE =
  "Playing already, but on a new device? Open your family's link, or ask a player to free your seat.";
const nameInput = byId("guest-name", HTMLInputElement);

export const seatsAreInSight = () => state.view.status === "lobby" || state.dialog === "people";

follow(() => {
  const { view } = state;
  const inLobby = view.status === "lobby";
  byId("table").classList.toggle("in-lobby", inLobby);
  byId("lobby").hidden = !inLobby;
  if (!seatsAreInSight()) return;
  const [seating, place] = [byId("seating"), byId(inLobby ? "lobby" : "people-slot")];
  const hadFocus = seating.contains(document.activeElement);
  if (!place.contains(seating)) place.append(seating);

  const hasRoom = view.seats.some((seat) => seat.open);
  const isNewcomer = !view.you.arms.length && !view.you.waits.length && !page.television;
  const isLate = isNewcomer && !hasRoom && !view.you.host;
  if (isNewcomer) needFamily();
  const lobbyTitle = !hasRoom ? "Every seat is taken" : isNewcomer ? "Take a seat" : "Waiting for players";
  fill(
    byId("seating-title"),
    inLobby ? lobbyTitle : isLate && (view.result ? "This game is over" : "This game has begun"),
  );
  byId("name-field").hidden = !(isLate || (hasRoom && (isNewcomer || state.seatingAnother)));
  fill(byId("late"), isLate && button("Play in the next game", { "data-sit": "" }, "primary"));
  fill(byId("seat-problem"), state.seatProblem);
  const arms =
    inLobby && view.you.runs_table ? [...page.board.arms.keys()] : view.seats.map((seat) => seat.arm);
  fill(
    byId("seats"),
    ...arms.map((arm) => row(view, arm, seatAt(view, arm))),
    ...view.latecomers.map(latecomer),
  );
  fill(
    byId("starting"),
    ...(inLobby ? starting(view, hasRoom) : []),
    !inLobby && isNewcomer && page.can.includes("guests") && html("p", { class: "hint" }, NEW_DEVICE),
    view.you.may_take_hosting && !page.television && button("Take over as host", sends("take-hosting")),
  );
  if (hadFocus && document.activeElement === document.body) seating.focus({ preventScroll: true });
});

follow(() => {
  const name = ownName();
  if (name && !nameInput.value) nameInput.value = name;
});

/** @type {(name: string, hint: string) => HTMLElement} */
const seatWords = (name, hint) =>
  html("span", { class: "seat-words" }, html("strong", {}, name), html("small", { class: "hint" }, hint));

/** @type {(view: View, arm: number, seat: SeatView | undefined) => HTMLElement} */
function row(view, arm, seat) {
  const { color } = page.board.arms[arm];
  return html(
    "li",
    { "data-key": arm },
    portrait(arm, seat),
    seat ? seatWords(calledHere(view, page.board, seat), whoPlays(view, seat)) : seatWords(color, "Empty"),
    html(
      "span",
      { class: "row", role: "group", "aria-label": `${color} seat` },
      ...(page.television ? [] : choices(view, arm, seat)),
    ),
  );
}

/** @type {(name: string, index: number) => HTMLElement} */
function latecomer(name, index) {
  const { waits, host } = state.view.you;
  const label = waits.includes(index) ? "Never mind" : host && !page.television && "Not this time";
  const strike = label && button(label, sends("stop-waiting", { index }), "quiet");
  return html("li", { "data-key": `late ${name}` }, seatWords(name, "In the next game"), strike);
}

/** @type {(view: View, arm: number, seat: SeatView | undefined) => Child[]} */
function choices({ you, status, seats }, arm, seat) {
  const [inLobby, isSeated] = [status === "lobby", you.arms.length > 0];
  const [mine, mayReassign] = [you.arms.includes(arm), you.may_reassign.includes(arm)];
  const arranging = inLobby && you.runs_table;
  const computer = page.computers.find(({ name }) =>
    seats.every((each) => each.name.toLowerCase() !== name.toLowerCase()),
  );
  const usual = [
    seat?.open && !isSeated && button("Sit here", { "data-sit": arm }, "primary"),
    mayReassign &&
      seat?.stand_in &&
      button(mine ? "Take it back" : "Stop the computer", sends("resume-seat", { arm })),
  ];
  const rare = [
    seat?.open && isSeated && button("Seat someone here", { "data-sit": arm }),
    arranging &&
      seat?.open &&
      button("Seat a computer", sends("set-seat", { arm, seat: { kind: "computer", ...computer } })),
    arranging &&
      (!seat || !!seat.level) &&
      page.can.includes("guests") &&
      button("Save it for a guest", sends("set-seat", { arm, seat: { kind: "open" } })),
    !inLobby &&
      mayReassign &&
      !seat?.stand_in &&
      button("Let the computer play", asksFirst("hand-over", arm)),
    mayReassign &&
      !seat?.open &&
      button(mine ? "Leave the seat" : "Free the seat", asksFirst("free-seat", arm)),
    you.host && !mine && seat?.connected && button("Make host", asksFirst("make-host", arm)),
  ].filter(Boolean);
  const isUnfolded = arm === state.unfoldedSeat;
  const fold = button("Options", { "data-unfolds": arm, "aria-expanded": `${isUnfolded}` }, "quiet opens");
  return rare.length ? [...usual, fold, isUnfolded && html("span", { class: "row rare" }, ...rare)] : usual;
}

/** @type {(view: View, hasRoom: boolean) => Child[]} */
function starting(view, hasRoom) {
  if (view.you.runs_table)
    return [
      button(
        hasRoom ? "Start with whoever is here" : "Start the game",
        sends("start"),
        hasRoom ? "" : "primary large",
      ),
    ];
  if (!isPlayer(view)) return [];
  return [
    html("p", { class: "seated" }, `You are in! ${hostName(view)} starts the game.`),
    html("div", { class: "waiting" }, ...waitingButtons()),
    hasRoom && !state.inviting && button("Invite someone else", { id: "invite" }, "quiet"),
  ];
}

/** @param {number | null} arm None, for the next game. */
async function sit(arm) {
  const { you, status } = state.view;
  const isAnother = you.arms.length > 0 && !state.seatingAnother;
  if (isAnother) nameInput.value = "";
  const name = nameInput.value;
  if (!name.trim()) {
    set({ seatingAnother: you.arms.length > 0, seatProblem: "Type the player's name first." });
    return queueMicrotask(() => nameInput.focus());
  }
  let refusal = await send(arm === null ? { type: "next-game", name } : { type: "sit", arm, name });
  const hasJustBegun = status === "lobby" && refusal?.view && refusal.view.status !== "lobby";
  if (hasJustBegun) refusal = await send({ type: "next-game", name });
  if (refusal) return;
  set({ seatingAnother: false });
  closeDialog();
}

ignoreDoubleTaps(byId("seating"));
on("click", "[data-sit]", ({ dataset }) => sit(dataset.sit ? Number(dataset.sit) : null));
on("click", "[data-unfolds]", ({ dataset }) => {
  const arm = Number(dataset.unfolds);
  set({ unfoldedSeat: arm === state.unfoldedSeat ? null : arm });
});
on("keydown", "#guest-name", (_, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const seats = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-sit]"));
  if (seats.length === 1) seats[0].click();
  else seats[0]?.focus();
});
