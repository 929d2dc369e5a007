/** The card over the board: the roll-off, a pause, and the win. */
import { dieIcon } from "../dice.js";
import { byId, fill, html, marbleIcon, wantsMotion } from "../dom.js";
import { playSound } from "../sounds.js";
import { namesOf, PLACES, winnerLine } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {View} from "../types.js" */

const ROUNDS_SHOWN = 4;
const CONFETTI = 70;
const banner = byId("banner");
// A tap lets a player look at the board beneath.
banner.addEventListener("click", () => banner.classList.toggle("aside"));

/** @param {View} view */
export function showBanner(view) {
  if (view.paused_by)
    show(
      "paused",
      html("h2", {}, "Paused"),
      html("p", {}, `${view.paused_by} paused the game. It will keep as long as you like.`),
    );
  else if (view.status === "roll-off") showRollOff(view, "The highest roll goes first.");
  else if (view.status === "won" || view.status === "over") showResult(view);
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
        return face
          ? html("span", { role: "img", "aria-label": `${face}`, class: "row" }, dieIcon(face))
          : html("span", { class: "no-die" });
      }),
    ),
  );
  show("roll-off", html("h2", {}, "Who goes first?"), html("ol", {}, ...rows), html("p", {}, verdict));
}

/** @param {View} view */
function showResult(view) {
  const [winners, ...others] = view.places;
  const rows = others.map((side, index) =>
    html("li", {}, ...side.map(marbleIcon), html("strong", {}, namesOf(view, side)), PLACES[index + 1]),
  );
  show(
    "won",
    html("div", { class: "winners" }, ...winners.map(marbleIcon)),
    html("h2", {}, winnerLine(view)),
    rows.length > 0 && html("ol", {}, ...rows),
  );
}

/**
 * @param {string} kind
 * @param {Child[]} children
 */
function show(kind, ...children) {
  banner.hidden = !kind;
  if (!banner.classList.contains(kind)) banner.className = `banner ${kind}`;
  fill(banner, ...children);
}

/** @param {number[]} arms Whose marbles rain down. */
export function celebrate(arms) {
  playSound("win");
  if (!wantsMotion()) return;
  for (let count = 0; count < CONFETTI; count++) {
    const piece = marbleIcon(count % 2 ? arms[(count >> 1) % arms.length] : (count >> 1) % 6);
    piece.classList.add("confetti");
    piece.style.left = `${Math.random() * 94}%`;
    piece.style.fontSize = `${0.4 + Math.random() * 0.7}rem`;
    document.body.append(piece);
    const fall = { translate: ["0 0", "0 115vh"], rotate: ["0deg", `${Math.random() * 900 - 450}deg`] };
    const timing = { duration: 1500 + Math.random() * 1200, delay: Math.random() * 1800, easing: "ease-in" };
    piece.animate(fall, timing).onfinish = () => piece.remove();
  }
}
