/** The card over the board: the roll-off, a pause, and the ending. */
import { dieIcon } from "../../common/dice.js";
import { byId, fill, html, marbleIcon, on } from "../../common/dom.js";
import { endingCard } from "../ending/ending-card.js";
import { page } from "../page.js";
import { follow, set, state } from "../store.js";
import { said } from "../turn/commentary.js";
import { calledHere, seatAt, yourArm } from "../words.js";

/** @import {Child} from "../../common/dom.js" */
/** @import {View} from "../../types.js" */

const ROUNDS_SHOWN = 4;

/** @returns {[kind: string, ...words: Child[]]} */
function card() {
  const { view } = state;
  if (view.status === "won" || view.status === "over") return ["won", ...endingCard(view)];
  if (state.connection === "gone") return [""];
  if (view.opened) return ["paused", html("h2", {}, "Ready when you are")];
  if (view.paused_by) {
    const who = view.paused_by === seatAt(view, yourArm(view))?.name ? "You" : view.paused_by;
    const words = `${who} paused the game. It will keep as long as you like.`;
    return ["paused", html("h2", {}, "Paused"), html("p", {}, words)];
  }
  return view.status === "roll-off" ? ["roll-off", ...rollOff(state.landed ?? view)] : [""];
}

/** @param {View} view */
function rollOff(view) {
  const rounds = view.roll_off.slice(-ROUNDS_SHOWN).map((round) => new Map(round));
  const rows = view.seats.map((seat) =>
    html(
      "li",
      { class: view.status !== "roll-off" && seat.arm !== view.turn && "out" },
      marbleIcon(seat.arm),
      html("strong", {}, calledHere(view, page.board, seat)),
      ...rounds.map((round) => {
        const face = round.get(seat.arm);
        if (face) return html("span", { role: "img", "aria-label": `${face}`, class: "row" }, dieIcon(face));
        const isNext = view.status === "roll-off" && seat.arm === view.turn && round === rounds.at(-1);
        return isNext ? html("span", { class: "row shaken" }, dieIcon(0)) : html("span", { class: "no-die" });
      }),
    ),
  );
  const last = state.log.at(-1);
  const verdict =
    last && ["tie", "first"].includes(last.type) ? said(last, view) : "The highest roll goes first.";
  return [html("h2", {}, "Who goes first?"), html("ol", {}, ...rows), html("p", {}, verdict)];
}

follow(() => {
  const [kind, ...words] = card();
  const isAside = !!kind && state.cardAside === kind;
  if (state.cardAside && !isAside) set({ cardAside: "" });
  byId("table").classList.toggle("ended", kind === "won");
  byId("board").classList.toggle("dimmed", kind === "won" && !isAside);
  Object.assign(byId("banner"), { hidden: !kind, className: `banner ${kind} ${isAside ? "aside" : ""}` });
  byId("aside").hidden = !kind || kind === "roll-off";
  fill(byId("aside"), isAside ? "Show the card" : "See the board");
  fill(byId("banner-words"), ...words);
});

on("click", "#aside, #board", () => {
  if (!byId("aside").hidden) set({ cardAside: state.cardAside ? "" : card()[0] });
});
