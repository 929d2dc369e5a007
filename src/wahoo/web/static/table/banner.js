/** The card over the board: the roll-off, a pause, and the ending. */
import { dieIcon } from "../common/dice.js";
import { byId, fill, html, marbleIcon } from "../common/dom.js";
import { followResult, forgetResult } from "./ending/ending-card.js";

/** @import {Child} from "../common/dom.js" */
/** @import {BoardView, View} from "../types.js" */

const ROUNDS_SHOWN = 4;
const [banner, words, aside] = [byId("banner"), byId("banner-words"), byId("aside")];

/** @param {boolean} isAside So that the board beneath can be seen. */
function putAside(isAside) {
  banner.classList.toggle("aside", isAside);
  byId("board").classList.toggle("dimmed", banner.matches(".won:not(.aside)"));
  aside.textContent = isAside ? "Show the card" : "See the board";
}

aside.addEventListener("click", () => putAside(!banner.classList.contains("aside")));
byId("board").addEventListener("click", () => banner.matches(".won, .paused") && aside.click());

/**
 * @param {View} view
 * @param {BoardView} plan
 */
export function showBanner(view, plan) {
  const ended = view.status === "won" || view.status === "over";
  byId("table").classList.toggle("ended", ended);
  if (ended) return followResult(view, plan, (card) => show("won", ...card));
  forgetResult();
  if (view.opened) show("paused", html("h2", {}, "Ready when you are"));
  else if (view.paused_by)
    show(
      "paused",
      html("h2", {}, "Paused"),
      html("p", {}, `${view.paused_by} paused the game. It will keep as long as you like.`),
    );
  else if (view.status === "roll-off") showRollOff(view, "The highest roll goes first.");
  else show("");
}

/**
 * @param {View} view
 * @param {string} verdict
 */
export function showRollOff(view, verdict) {
  const rounds = view.roll_off.slice(-ROUNDS_SHOWN).map((round) => new Map(round));
  const rows = view.seats.map(({ arm, name }) =>
    html(
      "li",
      { class: view.status !== "roll-off" && arm !== view.turn && "out" },
      marbleIcon(arm),
      html("strong", {}, name),
      ...rounds.map((round) => {
        const face = round.get(arm);
        if (face) return html("span", { role: "img", "aria-label": `${face}`, class: "row" }, dieIcon(face));
        const isNext = view.status === "roll-off" && arm === view.turn && round === rounds.at(-1);
        return isNext ? html("span", { class: "row shaken" }, dieIcon(0)) : html("span", { class: "no-die" });
      }),
    ),
  );
  show("roll-off", html("h2", {}, "Who goes first?"), html("ol", {}, ...rows), html("p", {}, verdict));
}

/**
 * @param {string} kind
 * @param {Child[]} children
 */
function show(kind, ...children) {
  if (!kind && banner.contains(document.activeElement)) byId("dock").focus();
  banner.hidden = !kind;
  if (!banner.classList.contains(kind)) {
    banner.className = `banner ${kind}`;
    putAside(false);
  }
  aside.hidden = kind === "roll-off";
  fill(words, ...children);
}
