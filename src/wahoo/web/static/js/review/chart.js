/** Each side's chance of winning over the game. A line is told by its marbles as well as its color. */
import { pathThrough } from "../board/geometry.js";
import { percent } from "../coach/words.js";
import { byId, html, marbleIcon, svg } from "../dom.js";

/** @import {Review, SideChances} from "../types.js" */

// In the chart's own em.
const MARGIN = { left: 3.8, right: 1, top: 1, bottom: 2 };
const MARBLE = 0.68;
const MARBLE_SPACING = 13;

export class Chart {
  #element = byId("chart");
  #review;
  #step = 0;
  #cursor = svg("path", { class: "cursor" });
  #frame = { left: 0, top: 0, width: 0, height: 0, em: 0 };

  /**
   * @param {Review} review
   * @param {(step: number) => void} goTo
   */
  constructor(review, goTo) {
    this.#review = review;
    const element = this.#element;
    /** @param {MouseEvent} event */
    const follow = (event) => goTo(this.#stepAt(event));
    element.addEventListener("click", follow);
    // A finger that sets off up or down is scrolling, and the browser then cancels its pointer.
    element.addEventListener("pointermove", (event) => {
      if (event.buttons && Math.abs(event.movementX) > Math.abs(event.movementY)) follow(event);
    });
    element.setAttribute(
      "aria-label",
      `A chart of the chance of winning. ${review.sides.map(range).join(" ")}`,
    );
    new ResizeObserver(() => this.#draw()).observe(element);
  }

  /** @param {number} step */
  showStep(step) {
    const { sides, steps } = this.#review;
    const { top, height } = this.#frame;
    this.#step = Math.min(step, steps);
    this.#cursor.setAttribute("d", `M${this.#x(this.#step)} ${top}v${height}`);
    byId("chart-step").textContent = `at step ${this.#step} of ${steps}`;
    /** @param {SideChances} side */
    const entry = ({ arms, name, chances }) =>
      html(
        "li",
        {},
        ...arms.map(marbleIcon),
        html("span", { class: "name" }, name),
        html("b", {}, percent(chances[this.#step])),
      );
    byId("legend").replaceChildren(...sides.map(entry));
  }

  /** @param {MouseEvent} event */
  #stepAt({ clientX, target }) {
    const flag = target instanceof Element && target.closest(".flag");
    if (flag) return Number(flag.getAttribute("data-step"));
    const { left, width } = this.#frame;
    const share = (clientX - this.#element.getBoundingClientRect().left - left) / width;
    return Math.round(Math.max(0, Math.min(share, 1)) * this.#review.steps);
  }

  /** @param {number} step */
  #x(step) {
    return this.#frame.left + (this.#frame.width * step) / Math.max(this.#review.steps, 1);
  }

  /** @param {number} chance */
  #y(chance) {
    return this.#frame.top + this.#frame.height * (1 - chance);
  }

  #draw() {
    const { clientWidth, clientHeight } = this.#element;
    const em = Number.parseFloat(getComputedStyle(this.#element).fontSize);
    const [left, top] = [MARGIN.left * em, MARGIN.top * em];
    const [width, height] = [clientWidth - left - MARGIN.right * em, clientHeight - top - MARGIN.bottom * em];
    if (width <= 0) return;
    this.#frame = { left, top, width, height, em };
    const { sides } = this.#review;
    const grid = [0, 0.5, 1].flatMap((chance) => [
      svg("path", { class: "grid", d: `M${left} ${this.#y(chance)}h${width}` }),
      svg("text", { class: "scale", x: left - em / 2, y: this.#y(chance) }, percent(chance)),
    ]);
    this.#element.replaceChildren(
      svg(
        "svg",
        { width: clientWidth, height: clientHeight, "aria-hidden": "true" },
        ...grid,
        ...this.#flags(),
        ...sides.map((side) => this.#line(side)),
        ...sides.flatMap((side, index) => this.#marbles(side, index)),
        this.#cursor,
      ),
    );
    this.showStep(this.#step);
  }

  /** @param {SideChances} side */
  #line({ arms, chances }) {
    const { steps } = this.#review;
    const count = Math.max(1, Math.min(steps, Math.ceil(this.#frame.width / 1.5)));
    const points = Array.from({ length: count + 1 }, (_, index) => {
      const step = Math.round((index * steps) / count);
      return { x: this.#x(step), y: this.#y(chances[step]) };
    });
    return svg("path", { class: `line arm-${arms[0]}`, d: pathThrough(points) });
  }

  /**
   * Sides take turns along the chart, so that their marbles do not cover one another.
   * @param {SideChances} side
   * @param {number} index
   */
  #marbles({ arms, chances }, index) {
    const { sides, steps } = this.#review;
    const { width, em } = this.#frame;
    const count = Math.max(2, Math.round(width / (MARBLE_SPACING * em)));
    return Array.from({ length: count }, (_, round) => {
      const step = Math.round((steps * (round + (index + 0.5) / sides.length)) / count);
      const transform = `translate(${this.#x(step)} ${this.#y(chances[step])}) scale(${(MARBLE * em) / 4.4})`;
      return svg("use", { href: `#marble-${arms[round % arms.length]}`, transform });
    });
  }

  /** The turning points, numbered as in their list. Those that crowd make way to the left. */
  #flags() {
    const { top, height, em } = this.#frame;
    let taken = Number.POSITIVE_INFINITY;
    return [...this.#review.turning_points.entries()].reverse().map(([index, { step }]) => {
      const [x, y] = [Math.min(this.#x(step), taken - 1.45 * em), top + height + 1.2 * em];
      taken = x;
      return svg(
        "g",
        { class: "flag", "data-step": step },
        svg("path", { d: `M${this.#x(step)} ${top}v${height}L${x} ${y}` }),
        svg("circle", { cx: x, cy: y, r: 0.68 * em }),
        svg("text", { x, y }, `${index + 1}`),
      );
    });
  }
}

/** @param {SideChances} side */
function range({ name, chances }) {
  const [low, high] = [Math.min, Math.max].map((pick) => chances.reduce((a, b) => pick(a, b)));
  const [first, last] = [chances[0], chances[chances.length - 1]];
  return `${name}: from ${percent(first)} to ${percent(last)}, at worst ${percent(low)} and at best ${percent(high)}.`;
}
