/** The turn's card: what lately happened to you, whose turn it is, and one thing that is going on. */
import { byId, fill, html, on } from "../../common/dom.js";
import { notify } from "../announcer.js";
import { button } from "../buttons.js";
import { mayAskForHint } from "../coach/hints.js";
import { tokenOf } from "../seats/players.js";
import { follow, isAtRest, mustNow, state } from "../store.js";
import { computersPlayAlone, headline, winnerLine } from "../words.js";
import { betweenSteps, lastSurprise, said, whyAllStill } from "./commentary.js";
import { typingInstruction } from "./dice-pad.js";
import { choosingInstruction } from "./moves.js";

/** @returns {{earlier: string, news: string}} */
function words() {
  const { view, log, happening } = state;
  if (view.turn === null || view.paused_by) return { earlier: "", news: "" };
  if (mustNow("move")) return { earlier: "", news: choosingInstruction() };
  const { earlier, news } = betweenSteps(log, view);
  if (state.playing) {
    const isSurprise = happening === lastSurprise(log, view);
    const now = happening ? said(happening, view) : "";
    return isSurprise ? { earlier: now, news: "" } : { earlier, news: now };
  }
  return { earlier, news: mustNow("roll") && view.settings.real_dice ? typingInstruction(news) : news };
}

follow(() => {
  const { view, landed } = state;
  const { earlier, news } = words();
  const tip = mustNow("move") ? "" : state.tip;
  const notice = state.notice || tip;
  const meanwhile = state.catchingUp ? "While you were away…" : view.turn !== null && state.meanwhile;
  const isWon = landed?.turn === null && state.happening?.type === "finished";
  fill(byId("earlier"), !state.notice && (meanwhile || earlier));
  fill(byId("headline"), isWon ? winnerLine(landed) : headline(view));
  fill(byId("news"), !notice && !isWon && news);
  fill(byId("notice"), notice);
  byId("notice").classList.toggle("tip", !!tip && notice === tip);
  byId("turn").className = view.you.may_act ? `turn yours arm-${view.turn}` : "turn";
  byId("turn").hidden = state.connection === "gone";
  fill(
    byId("turn-tools"),
    (state.catchingUp || computersPlayAlone(view)) && button("Skip", { id: "skip" }, "quiet"),
    earlier && !meanwhile && lastSurprise(state.log, view)?.why && button("Why?", { id: "why" }, "quiet"),
    isAtRest() && mayAskForHint(view) && button("Hint", { id: "hint" }, "quiet"),
  );
});

follow(() => {
  const { seats, turn } = state.view;
  byId("mover").hidden = turn === null;
  fill(
    byId("mover"),
    ...seats.map((seat) => html("span", { class: seat.arm === turn && "shown" }, tokenOf(seat))),
  );
});

on("click", "#why", () => notify(whyAllStill(state.log, state.view)));
