/** Each side's chance of winning over the game. A line is told by its marbles as well as its color. */
import { byId, html, marbleIcon, svg } from "../common/dom.js";

/** @import {Review, SideChances} from "../types.js" */

// In the chart's own em.
const MARGIN = { left: 3.8, right: 1, top: 1, bottom: 2 };
const MARBLE = 0.68;
const MARBLE_SPACING = 13;
const DRAG_PX = 6;

export class Chart {
  #element = byId("chart");
  #review;
  #step = 0;
  #cursor = svg("g", { class: "cursor" });
  #frame = { left: 0, top: 0, width: 0, height: 0, em: 0 };

  /**
   * @param {Review} review
   * @param {(step: number) => void} goTo
   */
  constructor(review, goTo) {
    this.#review = review;
    const element = this.#element;
    element.addEventListener("click", (event) => {
      const flag = event.target instanceof Element && event.target.closest(".flag");
      goTo(flag ? Number(flag.getAttribute("data-step")) : this.#stepAt(event));
    });
    let [pressedAt, isDragging] = [{ x: 0, y: 0 }, false];
    element.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
      [pressedAt, isDragging] = [{ x, y }, false];
    });
    // A finger that sets off up or down is scrolling, and the browser then cancels its pointer.
    element.addEventListener("pointermove", (event) => {
      if (!event.buttons && event.pointerType !== "touch") return;
      const across = Math.abs(event.clientX - pressedAt.x);
      isDragging ||= across > Math.max(DRAG_PX, Math.abs(event.clientY - pressedAt.y));
      if (isDragging) goTo(this.#stepAt(event));
    });
    element.setAttribute(
      "aria-label",
      `A chart of the chance of winning. ${review.sides.map(({ sentence }) => sentence).join(" ")}`,
    );
    new ResizeObserver(() => this.#draw()).observe(element);
  }

  /**
   * @param {number} step
   * @param {number} steps Of the whole game, which may have gone on since the chart's last.
   */
  showStep(step, steps) {
    const { sides, steps: last, finished } = this.#review;
    this.#step = Math.min(step, last);
    const beyond = finished
      ? `at the win. Step ${step} of ${steps} comes after it.`
      : `at step ${last}, when this page was opened`;
    byId("chart-step").textContent = step > last ? beyond : `at step ${step} of ${Math.max(steps, last)}`;
    /** @param {SideChances} side */
    const entry = ({ arms, name, percents }) =>
      html(
        "li",
        {},
        ...arms.map(marbleIcon),
        html("span", { class: "name" }, name),
        html("b", {}, percents[this.#step]),
      );
    byId("legend").replaceChildren(...sides.map(entry));
    this.#drawCursor();
  }

  #drawCursor() {
    const { top, height, em } = this.#frame;
    const cx = this.#x(this.#step);
    this.#cursor.replaceChildren(
      svg("path", { d: `M${cx} ${top}v${height}` }),
      ...this.#review.sides.map(({ arms, chances }) =>
        svg("circle", { class: `arm-${arms[0]}`, cx, cy: this.#y(chances[this.#step]), r: 0.3 * em }),
      ),
    );
  }

  /** @param {MouseEvent} event */
  #stepAt({ clientX }) {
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
      svg("text", { class: "scale", x: left - em / 2, y: this.#y(chance) }, `${100 * chance}%`),
    ]);
    this.#element.replaceChildren(
      svg(
        "svg",
        { width: clientWidth, height: clientHeight, "aria-hidden": "true" },
        ...grid,
        ...this.#flags(),
        ...sides.filter(({ percents }) => percents.at(-1) === "100%").map((side) => this.#shade(side)),
        ...sides.map((side) => this.#line(side)),
        ...sides.flatMap((side, index) => this.#marbles(side, index)),
        this.#cursor,
      ),
    );
    this.#drawCursor();
  }

  /** @param {SideChances} side */
  #line({ arms, chances }) {
    return svg("path", { class: `line arm-${arms[0]}`, d: this.#path(chances) });
  }

  /** @param {SideChances} winner */
  #shade({ arms, chances }) {
    const d = `${this.#path(chances)}V${this.#y(0)}H${this.#x(0)}z`;
    return svg("path", { class: `shade arm-${arms[0]}`, d });
  }

  /** @param {number[]} chances */
  #path(chances) {
    const { steps } = this.#review;
    const count = Math.max(1, Math.min(steps, Math.ceil(this.#frame.width / 1.5)));
    const points = Array.from({ length: count + 1 }, (_, index) => {
      const step = Math.round((index * steps) / count);
      return `${this.#x(step).toFixed(1)} ${this.#y(chances[step]).toFixed(1)}`;
    });
    return `M${points.join("L")}`;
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
