/** The win's fanfare, and its shower of marbles and paper. */
import { html, marbleIcon, wantsMotion } from "../../common/dom.js";
import { playSound } from "../../common/sounds.js";

const PIECES = 56;
const LONGEST_MS = 4500;

/** @param {number[]} arms Whose marbles rain down. */
export function celebrate(arms) {
  playSound("win");
  if (!wantsMotion() || document.hidden) return;
  const shower = html("div");
  document.body.append(shower);
  setTimeout(() => shower.remove(), LONGEST_MS);
  for (let count = 0; count < PIECES; count++) {
    const piece =
      count % 4
        ? html("div", { class: `confetti paper arm-${(count >> 1) % 6}` })
        : html("div", { class: "confetti" }, marbleIcon(arms[(count >> 2) % arms.length]));
    piece.style.left = `${Math.random() * 92}%`;
    piece.style.fontSize = `${(count % 4 ? 1.1 : 0.7) + Math.random() * 0.6}rem`;
    shower.append(piece);
    const [drift, spin] = [Math.random() * 16 - 8, Math.random() * 1400 - 700];
    const flutter = count % 4 ? 900 : 0;
    const fall = [
      "translate(0, 0) rotate(0deg) rotateX(0deg)",
      `translate(${drift}vw, 115vh) rotate(${spin}deg) rotateX(${flutter}deg)`,
    ];
    const timing = { duration: 1700 + Math.random() * 1300, delay: Math.random() * 1400, easing: "ease-in" };
    piece.animate({ transform: fall }, timing);
  }
}
