/** The marbles, and their hops. */
import { html, sleep, wantsMotion } from "../common/dom.js";
import { between, distance, PITCH, piece, placed, sprite } from "./geometry.js";

/** @import {Point} from "./geometry.js" */
/** @typedef {(ms: number) => Promise<unknown>} Wait */

/** @param {number} hole No two neighbors lie with their swirls alike. */
const lieIn = (hole) => (hole * 137) % 360;

export class Marbles {
  layer = html("div", { class: "pieces" });
  /** @type {Point[]} */
  #points = [];
  /** @type {HTMLElement[]} */
  #drawn = [];

  /**
   * @param {number[][]} marbles The holes of each arm's marbles.
   * @param {Point[]} points
   */
  place(marbles, points) {
    const wanted = marbles.flatMap((holes, arm) => holes.map((hole) => `${arm} ${hole}`));
    const lying = new Set(this.#drawn.map(({ dataset }) => `${dataset.arm} ${dataset.hole}`));
    const inPlace = wanted.length === this.#drawn.length && wanted.every((marble) => lying.has(marble));
    if (inPlace && points === this.#points) return;
    this.#points = points;
    this.#drawn = marbles.flatMap((holes, arm) =>
      holes.map((hole) => {
        const glass = html("div", {}, sprite(`glass-${arm}`));
        const marble = piece(
          points[hole],
          { class: "marble", "data-arm": arm },
          glass,
          sprite(`shine-${arm}`),
        );
        this.#put(marble, hole);
        return marble;
      }),
    );
    this.layer.replaceChildren(...this.#drawn);
  }

  /**
   * @param {number} hole Where one marble has just landed on another, the one beneath.
   * @returns {HTMLElement | null}
   */
  in(hole) {
    const there = `[data-hole="${hole}"]`;
    return this.layer.querySelector(`${there}:not(.moved)`) ?? this.layer.querySelector(there);
  }

  /**
   * Carries a marble hole by hole, rolling as it goes.
   * @param {number} source
   * @param {number[]} route
   * @param {number} ms
   * @param {(hop: number) => void} onHop
   * @param {Wait} wait If it ends early, so does the journey.
   */
  async carry(source, route, ms, onHop = () => {}, wait = sleep) {
    const marble = this.in(source);
    if (!marble) return;
    this.layer.querySelector(".moved")?.classList.remove("moved");
    marble.classList.add("moved");
    const flight = ms && wantsMotion() ? this.#fly(marble, [source, ...route], ms) : [];
    const began = performance.now();
    for (const [hop, hole] of route.entries()) {
      // In flight the page is left alone, so that no hop costs a repaint.
      if (!flight.length) this.#put(marble, hole);
      else if (!hop) this.#put(marble, route[route.length - 1]);
      if (!ms) continue;
      await wait(Math.max(0, began + (ms * (hop + 1)) / route.length - performance.now()));
      onHop(hop);
    }
    for (const animation of flight) animation.cancel();
  }

  /**
   * One animation for the whole way, which the browser can run while scripts are busy.
   * @param {HTMLElement} marble
   * @param {number[]} holes
   * @param {number} duration
   */
  #fly(marble, holes, duration) {
    const stops = holes.map((hole) => this.#points[hole]);
    const hops = stops.slice(1).flatMap((to, hop) => {
      const height = Math.min(0.4 * distance(stops[hop], to), 2 * PITCH);
      return [0.25, 0.5, 0.75, 1].map((share) => {
        const { x, y } = between(stops[hop], to, share);
        const lift = 4 * share * (1 - share) * height;
        return placed({ x, y: y - lift / 2 }, 1 + lift / 22);
      });
    });
    const spin = [lieIn(holes[0]), lieIn(holes[holes.length - 1]) + 360 * Math.ceil(holes.length / 3)];
    return [
      marble.animate({ transform: [placed(stops[0]), ...hops] }, { duration }),
      marble.children[0].animate({ transform: spin.map((angle) => `rotate(${angle}deg)`) }, { duration }),
    ];
  }

  /**
   * @param {HTMLElement} marble
   * @param {number} hole
   */
  #put(marble, hole) {
    marble.dataset.hole = `${hole}`;
    marble.style.transform = placed(this.#points[hole]);
    /** @type {HTMLElement} */ (marble.children[0]).style.transform = `rotate(${lieIn(hole)}deg)`;
  }
}
