/** What is painted on the wood and drilled into it. */
import { svg } from "../dom.js";
import { at, between, heading, outline, pathThrough } from "./geometry.js";

/** @import {ArmView, BoardView} from "../types.js" */
/** @import {Point} from "./geometry.js" */

/**
 * @param {BoardView} plan
 * @param {Point[]} points
 * @param {boolean[]} inPlay By arm.
 */
export function surface(plan, points, inPlay) {
  const track = `${pathThrough(points.slice(0, plan.track))}Z`;
  const corners = plan.arrows.map((hole) => points[hole]);
  return [
    svg("path", { class: "lane", d: track }),
    svg("path", { class: "groove", d: track }),
    ...plan.arms.map((arm, index) => paintedArm(arm, index, points, inPlay[index])),
    ...corners.map((corner, index) => arrow(corner, corners[(index + 1) % corners.length])),
    ...(plan.center_in_play ? [rosette()] : []),
    ...plan.safe.map((hole) => at(points[hole], svg("circle", { class: "safe", r: 4.8 }))),
    ...points
      .filter((_, hole) => plan.center_in_play || hole !== plan.center)
      .map(({ x, y }) => svg("use", { href: "#hole", x, y })),
  ];
}

/**
 * @param {ArmView} arm
 * @param {number} index
 * @param {Point[]} points
 * @param {boolean} inPlay
 */
function paintedArm(arm, index, points, inPlay) {
  const [start, next] = [points[arm.start], points[arm.start + 1]];
  const [base, home] = [arm.base, arm.home].map((holes) => outline(holes.map((hole) => points[hole])));
  /** @type {(d: string, width: number) => SVGElement[]} */
  const plot = (d, width) => [
    svg("path", { class: "paint", d, "stroke-width": width }),
    svg("path", { class: "paint wash", d, "stroke-width": width - 1.8 }),
  ];
  // Beside the start, on the home's side, a pointer shows the way round.
  const pointer = `rotate(${heading(start, next)}) translate(11 9.6)`;
  return svg(
    "g",
    { class: `painted arm-${index} ${inPlay ? "" : "unused"}` },
    svg("path", {
      class: "paint",
      d: pathThrough([points[arm.door], between(points[arm.door], points[arm.home[0]], 0.6)]),
      "stroke-width": 2.2,
    }),
    ...plot(base, 13),
    ...plot(home, 11.4),
    ...plot(outline([start]), 10.8),
    at(
      start,
      svg("path", {
        class: "paint",
        d: "M-3 0H4M2-1.5 4.6 0 2 1.5z",
        "stroke-width": 0.9,
        transform: pointer,
      }),
    ),
  );
}

/**
 * @param {Point} corner
 * @param {Point} next
 */
const arrow = (corner, next) =>
  at(
    corner,
    svg("path", {
      class: "arrow",
      d: "M4.6-1.4H11V-3.6L17 0 11 3.6V1.4H4.6A4.8 4.8 0 1 1 4.6-1.4z",
      transform: `rotate(${heading(corner, next)})`,
    }),
  );

const rosette = () =>
  svg(
    "g",
    { class: "rosette" },
    ...Array.from({ length: 8 }, (_, ray) =>
      svg("path", { d: `M0-1.9 ${ray % 2 ? 7.5 : 10.5} 0 0 1.9z`, transform: `rotate(${45 * ray + 45})` }),
    ),
  );
