/** Dice with pips. */
import { sleep, svg, wantsMotion } from "./dom.js";

// Places on a three-by-three grid, row by row.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FLIP_MS = 80;

/** @param {number} face 0 is a die that has not been rolled. */
export function dieIcon(face) {
  const die = svg("svg", { class: "die", viewBox: "0 0 24 24", "aria-hidden": "true" });
  turnUp(die, face);
  return die;
}

/**
 * @param {SVGElement} die
 * @param {number} face
 */
function turnUp(die, face) {
  die.replaceChildren(
    svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: 4.5 }),
    ...PIPS[face].map((place) =>
      svg("circle", { cx: 6.5 + (place % 3) * 5.5, cy: 6.5 + Math.floor(place / 3) * 5.5, r: 2.15 }),
    ),
    face ? "" : svg("text", { x: 12, y: 17 }, "?"),
  );
}

/**
 * @param {HTMLElement} tray
 * @param {number[]} rolled
 * @param {number[]} unspent The others are dimmed.
 */
export function showDice(tray, rolled, unspent = rolled) {
  const left = [...unspent];
  const dice = rolled.map((face) => {
    const die = dieIcon(face);
    if (left.includes(face)) left.splice(left.indexOf(face), 1);
    else if (face) die.classList.add("spent");
    return die;
  });
  tray.replaceChildren(...dice);
  tray.setAttribute("role", "img");
  tray.setAttribute("aria-label", rolled[0] ? `Dice: ${rolled.join(" and ")}` : "Dice, not yet rolled");
  return dice;
}

/**
 * @param {HTMLElement} tray
 * @param {number[]} faces
 * @param {number} ms
 */
export async function tumble(tray, faces, ms) {
  const dice = showDice(tray, faces);
  if (!ms || !wantsMotion()) return sleep(ms);
  dice.forEach((die, index) => {
    const spin = index ? 1 : -1;
    const bounces = [
      { translate: `${spin * 25}% -45%`, rotate: `${spin * 400}deg`, scale: 1.25 },
      { translate: "0 6%", rotate: `${spin * 110}deg`, scale: 0.95, offset: 0.55 },
      { translate: "0 -14%", rotate: `${spin * 30}deg`, scale: 1.05, offset: 0.78 },
      { translate: "0 0", rotate: "0deg", scale: 1 },
    ];
    die.animate(bounces, { duration: ms, easing: "ease-out" });
  });
  const end = performance.now() + ms;
  for (let flips = Math.floor(ms / FLIP_MS) - 1; flips >= 0; flips--) {
    for (const [index, die] of dice.entries()) turnUp(die, ((faces[index] - 1 + flips * 5) % 6) + 1);
    await sleep(Math.max(0, end - flips * FLIP_MS - performance.now()));
  }
}
