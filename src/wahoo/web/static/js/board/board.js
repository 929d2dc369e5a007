/** The board. It knows no rules: it is told where the holes and marbles are, and what is on offer. */
import { svg } from "../dom.js";
import { at, outline, PITCH, pointsOf } from "./geometry.js";
import { Marbles } from "./marbles.js";
import { offers } from "./offers.js";
import { surface } from "./surface.js";

/** @import {BoardView, MoveView} from "../types.js" */
/** @import {Point} from "./geometry.js" */

export class Board {
  marbles = new Marbles();
  /** @type {Point[]} */
  points = [];
  /** Free for marks that lie above everything else. */
  notes = svg("g");
  #surface = svg("g");
  #drawnFor = "";
  #glow = svg("g");
  #trail = svg("g");
  #offers = svg("g");

  /**
   * @param {HTMLElement} element
   * @param {BoardView} plan
   */
  constructor(element, plan) {
    this.element = element;
    this.plan = plan;
    const reach = plan.reach * PITCH;
    const frame = { viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, "aria-hidden": "true" };

    element.classList.toggle("round", plan.round);
    // In layers, so that a hop does not make the browser paint all the holes again.
    element.replaceChildren(
      svg("svg", frame, this.#glow),
      svg("svg", frame, this.#surface),
      svg("svg", frame, this.#trail, this.marbles.layer, this.#offers, this.notes),
    );
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", `A wooden Wahoo board with ${plan.arms.length} arms`);
  }

  /**
   * @param {number[][]} marbles The holes of each arm's marbles.
   * @param {number} bottomArm
   */
  show(marbles, bottomArm = 0) {
    const inPlay = marbles.map((holes) => holes.length > 0);
    if (this.#drawnFor !== `${bottomArm} ${inPlay}`) {
      this.#drawnFor = `${bottomArm} ${inPlay}`;
      this.points = pointsOf(this.plan, bottomArm);
      this.#surface.replaceChildren(...surface(this.plan, this.points, inPlay));
      this.#trail.replaceChildren();
    }
    this.marbles.place(marbles, this.points);
  }

  /** @param {number | null} arm Whose base to light up. */
  showTurn(arm) {
    const base = arm === null ? null : outline(this.plan.arms[arm].base.map((hole) => this.points[hole]));
    this.#glow.replaceChildren(
      base ? svg("path", { class: "turn-glow", d: base, "stroke-width": 15.5 }) : "",
    );
  }

  /**
   * Leaves dots where the last move came from.
   * @param {number | null} arm
   * @param {number[]} holes
   */
  showTrail(arm, holes) {
    const dots = holes.map((hole, step) =>
      at(this.points[hole], svg("circle", { class: `trail arm-${arm}`, r: step ? 1 : 1.7 })),
    );
    this.#trail.replaceChildren(...dots);
  }

  /**
   * @param {MoveView[]} moves
   * @param {MoveView[]} picked
   */
  showOffers(moves, picked = []) {
    this.#offers.replaceChildren(...offers(moves, picked, this.points));
  }

  /** @param {(point: Point) => void} listener */
  onTap(listener) {
    this.element.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top, width } = this.element.getBoundingClientRect();
      const scale = (2 * this.plan.reach * PITCH) / width;
      listener({ x: (clientX - left - width / 2) * scale, y: (clientY - top - width / 2) * scale });
    });
  }
}
