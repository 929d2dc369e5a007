/** The marbles, and their hops. */
import { sleep, svg, wantsMotion } from "../dom.js";
import { at, between, distance, PITCH } from "./geometry.js";

/** @import {Point} from "./geometry.js" */

/** @type {(point: Point, size?: number) => string} */
const placed = ({ x, y }, size = 1) => `translate(${x}px, ${y}px) scale(${size})`;

export class Marbles {
  layer = svg("g");
  /** @type {Point[]} */
  #points = [];

  /**
   * @param {number[][]} marbles The holes of each arm's marbles.
   * @param {Point[]} points
   */
  place(marbles, points) {
    const wanted = marbles.flatMap((holes, arm) =>
      holes.map((hole) => `[data-arm="${arm}"][data-hole="${hole}"]`),
    );
    const inPlace =
      wanted.length === this.layer.children.length &&
      wanted.every((marble) => this.layer.querySelector(marble));
    if (inPlace && points === this.#points) return;
    this.#points = points;
    const drawn = marbles.flatMap((holes, arm) =>
      holes.map((hole) => {
        const marble = svg(
          "g",
          { class: "marble", "data-arm": arm },
          svg("circle", { cx: 0.8, cy: 1.2, r: 5.2, fill: "url(#shade)" }),
          svg("use", { href: `#marble-${arm}` }),
        );
        this.#put(marble, hole);
        return marble;
      }),
    );
    this.layer.replaceChildren(...drawn);
  }

  /**
   * Carries a marble hole by hole. Where one has just landed on another, the one beneath goes.
   * @param {number} source
   * @param {number[]} route
   * @param {number} ms
   * @param {() => void} onHop
   */
  async carry(source, route, ms, onHop) {
    const marble = this.layer.querySelector(`[data-hole="${source}"]`);
    if (!(marble instanceof SVGElement)) return;
    this.layer.append(marble);
    const duration = ms / route.length;
    let from = this.#points[source];
    for (const hole of route) {
      const to = this.#points[hole];
      this.#put(marble, hole);
      if (ms && wantsMotion()) {
        const height = Math.min(0.5 * distance(from, to), 1.2 * PITCH);
        const middle = between(from, to, 0.5);
        const top = placed({ x: middle.x, y: middle.y - height / 2 }, 1 + height / 18);
        marble.animate({ transform: [placed(from), top, placed(to)] }, { duration, easing: "ease-in-out" });
      }
      await sleep(duration);
      if (ms) onHop();
      from = to;
    }
  }

  /** @param {number} hole */
  burst(hole) {
    if (!wantsMotion()) return;
    const ring = svg("circle", { class: "burst", r: 5 });
    this.layer.append(at(this.#points[hole], ring));
    ring.animate({ scale: [1, 3], opacity: [1, 0] }, { duration: 500, easing: "ease-out" });
  }

  /**
   * @param {SVGElement} marble
   * @param {number} hole
   */
  #put(marble, hole) {
    marble.dataset.hole = `${hole}`;
    marble.style.transform = placed(this.#points[hole]);
  }
}
