/** The board. It knows no rules: it is told where the holes and marbles are, and what is on offer. */
import { html, svg } from "../common/dom.js";
import { CENTER, dishOf, halfWidthOf, PITCH, piece, placed, pointsOf } from "./geometry.js";
import { lettering } from "./lettering.js";
import { Marbles } from "./marbles.js";
import { offers } from "./offers.js";
import { disc } from "./strokes.js";
import { surface } from "./surface.js";
import { ThrownDice } from "./thrown-dice.js";

/** @import {BoardView, MoveView} from "../types.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Words} from "./lettering.js" */

export class Board {
  marbles = new Marbles();
  /** @type {Point[]} */
  points = [];
  /** The arm that is nearest the viewer. */
  bottomArm = 0;
  /** Free for marks that lie above the marbles. */
  notes = svg("g");
  /** For what passes over the board, such as a knock-out. */
  effects = html("div", { class: "pieces above" });
  #paint = svg("g");
  #cuts = svg("g");
  #letters = svg("g");
  #glow = piece(CENTER, { class: "turn-glow", hidden: true });
  #trail = svg("g");
  #rings = html("div", { class: "pieces" });
  #landings = html("div", { class: "pieces above" });
  #drawnFor = "";
  /** @type {Words} */
  #words = {};

  /**
   * @param {HTMLElement} element
   * @param {BoardView} plan
   */
  constructor(element, plan) {
    this.element = element;
    this.plan = plan;
    this.dice = new ThrownDice(plan);
    const halfWidth = halfWidthOf(plan);
    /** @type {(look: string, ...children: SVGElement[]) => HTMLElement} */
    const sheet = (look, ...children) =>
      html(
        "div",
        { class: `sheet ${look}` },
        svg("svg", { viewBox: `${-halfWidth} ${-halfWidth} ${2 * halfWidth} ${2 * halfWidth}` }, ...children),
      );

    element.classList.toggle("round", plan.round);
    element.style.setProperty("--pitches", `${(2 * halfWidth) / PITCH}`);
    // In layers, so that nothing that moves makes the browser paint the holes again.
    element.replaceChildren(
      html(
        "div",
        { class: "board-layers", "aria-hidden": "true" },
        this.#glow,
        html(
          "div",
          { class: "sheet still" },
          sheet("worn", this.#paint),
          sheet("", this.#cuts, this.#letters),
        ),
        sheet("", this.#trail),
        this.#rings,
        this.marbles.layer,
        this.#landings,
        sheet("above", this.notes),
        this.dice.layer,
        this.effects,
      ),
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
      this.bottomArm = this.dice.bottomArm = bottomArm;
      this.points = pointsOf(this.plan, bottomArm);
      const { paint, cuts } = surface(this.plan, this.points, inPlay, bottomArm);
      this.#paint.replaceChildren(...paint);
      this.#cuts.replaceChildren(...cuts);
      this.#letters.replaceChildren(...lettering(this.plan, bottomArm, this.#words));
      this.#trail.replaceChildren();
    }
    this.marbles.place(marbles, this.points);
  }

  /** @param {Words} words To burn into the wood, in place of any that are there. */
  letter(words) {
    if (JSON.stringify(words) === JSON.stringify(this.#words)) return;
    this.#words = words;
    this.#letters.replaceChildren(...lettering(this.plan, this.bottomArm, words));
  }

  /** @param {number | null} arm Whose base to light up. */
  showTurn(arm) {
    this.#glow.hidden = arm === null;
    if (arm !== null) this.#glow.style.transform = placed(dishOf(this.plan, arm, this.bottomArm));
  }

  /**
   * Leaves dots where the last move came from.
   * @param {number | null} arm
   * @param {number[]} holes
   */
  showTrail(arm, holes) {
    const dots = holes.map((hole, step) => disc(`trail arm-${arm}`, this.points[hole], step ? 1 : 1.6));
    this.#trail.replaceChildren(...dots);
  }

  /**
   * @param {MoveView[]} moves
   * @param {MoveView[]} picked
   */
  showOffers(moves, picked = []) {
    const { beneath, above } = offers(
      moves,
      picked,
      this.points,
      (hole) => this.marbles.in(hole)?.dataset.arm,
    );
    this.#rings.replaceChildren(...beneath);
    this.#landings.replaceChildren(...above);
  }

  /** @param {(point: Point) => void} listener */
  onTap(listener) {
    this.element.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top, width } = this.element.getBoundingClientRect();
      const scale = (2 * halfWidthOf(this.plan)) / width;
      listener({ x: (clientX - left - width / 2) * scale, y: (clientY - top - width / 2) * scale });
    });
  }
}
