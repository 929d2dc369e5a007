/** Solid dice, thrown onto the wood from the roller's side. */
import { PIPS } from "../common/dice.js";
import { html, sleep, svg, wantsMotion } from "../common/dom.js";
import { bearingOf, CENTER, halfWidthOf, piece, placed, toward } from "./geometry.js";

/** @import {BoardView} from "../types.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Wait} from "./marbles.js" */

/** The top, the four sides and the bottom, by the face on top. Opposite faces add up to seven. */
const FACES = [
  [0, 0, 0, 0, 0, 0],
  [1, 2, 3, 5, 4, 6],
  [2, 6, 3, 1, 4, 5],
  [3, 2, 6, 5, 1, 4],
  [4, 2, 1, 5, 6, 3],
  [5, 1, 3, 6, 4, 2],
  [6, 5, 3, 2, 4, 1],
];
const FADE_MS = 900;

/** @type {(x: number, y: number, z: number) => string} Tipped a little, so that two sides show. */
const turned = (x, y, z) =>
  `rotateX(14deg) rotateY(-9deg) rotateZ(${z}deg) rotateX(${x}deg) rotateY(${y}deg)`;

export class ThrownDice {
  layer = html("div", { class: "pieces" });
  bottomArm = 0;
  /** @type {HTMLElement[]} */
  #dice = [];
  /** @type {Map<HTMLElement, number>} With the time at which each began to fade. */
  #leaving = new Map();
  #shown = "";
  #plan;

  /** @param {BoardView} plan */
  constructor(plan) {
    this.#plan = plan;
  }

  /**
   * Where an arm's dice come to rest, clear of the holes.
   * @param {number} arm
   * @param {number} count
   * @returns {Point[]}
   */
  spots(arm, count) {
    const bearing = bearingOf(this.#plan, arm, this.bottomArm);
    if (this.#plan.round)
      return (count > 1 ? [30.5, 16] : [25]).map((away) => toward(CENTER, bearing + 30, away));
    const aside = toward(CENTER, bearing + 90, count > 1 ? 33 : 35);
    return (count > 1 ? [34, 50] : [34.5]).map((away) => toward(aside, bearing, away));
  }

  /**
   * Blank dice, ready to be thrown.
   * @param {number} arm
   * @param {number} count
   */
  wait(arm, count) {
    this.show(arm, Array(count).fill(0));
  }

  /**
   * @param {number} arm
   * @param {readonly number[]} rolled
   * @param {readonly number[]} unspent The others are dimmed.
   */
  show(arm, rolled, unspent = rolled) {
    if (this.#shown !== `${arm} ${this.bottomArm} ${rolled}`) this.#lay(arm, rolled);
    for (const [index, left] of unplayed(rolled, unspent).entries())
      this.#dice[index].classList.toggle("spent", !left);
  }

  /** Rolled dice linger a moment, so that even a quick turn can be read. */
  clear() {
    // Those that have faded go now, while the board is being changed anyway.
    for (const [die, since] of this.#leaving) {
      if (performance.now() - since < FADE_MS) continue;
      die.remove();
      this.#leaving.delete(die);
    }
    for (const die of this.#dice) {
      die.classList.add("leaving");
      if (die.dataset.face !== "0" && wantsMotion() && !document.hidden)
        this.#leaving.set(die, performance.now());
      else die.remove();
    }
    this.#dice = [];
    this.#shown = "";
  }

  /**
   * @param {number} arm
   * @param {readonly number[]} faces
   * @param {number} duration
   * @param {Wait} wait
   */
  async throw(arm, faces, duration, wait = sleep) {
    this.#lay(arm, faces);
    const bearing = bearingOf(this.#plan, arm, this.bottomArm);
    const moving = duration && wantsMotion() ? this.spots(arm, faces.length) : [];
    const flights = moving.flatMap((spot, index) => {
      const hand = toward(spot, bearing + (this.#plan.round ? 15 : -22), 0.62 * halfWidthOf(this.#plan));
      /** @type {(left: number, size: number) => string} */
      const along = (left, size) =>
        placed({ x: spot.x + (hand.x - spot.x) * left, y: spot.y + (hand.y - spot.y) * left }, size);
      const bounces = [
        { transform: along(1, 1.7), opacity: 0, easing: "ease-in" },
        { transform: along(0.8, 1.6), opacity: 1, offset: 0.1 },
        { transform: along(0.3, 1), offset: 0.4, easing: "ease-out" },
        { transform: along(0.14, 1.2), offset: 0.58, easing: "ease-in" },
        { transform: along(0.03, 1), offset: 0.76, easing: "ease-out" },
        { transform: along(0, 1), opacity: 1 },
      ];
      const cube = /** @type {HTMLElement} */ (this.#dice[index].lastElementChild);
      // It turns end over end, the way that it travels.
      const { x, y } = toward(CENTER, bearing, Math.min(1.1 * duration, 620));
      const spin = [turned(-y - 70, x + 50 - 140 * index, 80), cube.style.transform];
      return [
        this.#dice[index].animate(bounces, { duration }),
        cube.animate({ transform: spin }, { duration, easing: "cubic-bezier(.25,.5,.45,1)" }),
      ];
    });
    this.layer.classList.toggle("airborne", flights.length > 0);
    await wait(duration);
    this.layer.classList.remove("airborne");
    for (const flight of flights) flight.cancel();
  }

  /**
   * @param {number} arm
   * @param {readonly number[]} faces
   */
  #lay(arm, faces) {
    this.clear();
    for (const old of this.layer.querySelectorAll(`.arm-${arm}`)) old.remove();
    this.#shown = `${arm} ${this.bottomArm} ${faces}`;
    this.#dice = this.spots(arm, faces.length).map((spot, index) => {
      const face = faces[index];
      // The top comes last, so that it is what shows in a browser that draws no depth.
      const cube = html("div", { class: "cube" }, ...FACES[face].map(side).reverse());
      cube.style.transform = turned(0, 0, ((face * 7 + arm * 5 + index * 11) % 25) - 12);
      const look = `thrown arm-${arm} ${faces.length > 1 ? "pair" : ""}`;
      return piece(spot, { class: look, "data-face": face }, cube);
    });
    this.layer.append(...this.#dice);
  }
}

/** @param {number} face A blank top asks to be thrown. */
function side(face) {
  const pips = PIPS[face].map(
    (place) => `M${2.4 + 2.6 * (place % 3)} ${2.4 + 2.6 * Math.floor(place / 3)}h.01`,
  );
  const marks = face ? svg("path", { d: pips.join("") }) : svg("text", { x: 5, y: 7.3 }, "?");
  return svg("svg", { viewBox: "0 0 10 10" }, marks);
}

/**
 * For each die, whether it is still to be played.
 * @param {readonly number[]} rolled
 * @param {readonly number[]} unspent
 */
function unplayed(rolled, unspent) {
  const left = [...unspent];
  return rolled.map((face) => !face || (left.includes(face) && !!left.splice(left.indexOf(face), 1)));
}
