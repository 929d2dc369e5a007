/** Points on the drawing, in tenths of a pitch. */
import { svg } from "../dom.js";

/** @typedef {{x: number, y: number}} Point */

export const PITCH = 10;

/**
 * Every hole, turned so that one arm is at the bottom. Turning the points keeps the light overhead.
 * @param {import("../types.js").BoardView} plan
 * @param {number} bottomArm
 * @returns {Point[]}
 */
export function pointsOf(plan, bottomArm) {
  const angle = (-2 * Math.PI * bottomArm) / plan.arms.length;
  const [cos, sin] = [Math.cos(angle) * PITCH, Math.sin(angle) * PITCH];
  return plan.holes.map(([x, y]) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
}

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(from: Point, to: Point) => number} */
export const heading = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** @param {Point[]} points */
export const pathThrough = (points) =>
  `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;

/**
 * The outline around a row or cluster of holes, to be drawn with a thick round stroke.
 * @param {Point[]} points
 */
export function outline(points) {
  const middle = between(points[0], points[points.length - 1], 0.5);
  return `${pathThrough([...points].sort((a, b) => heading(middle, a) - heading(middle, b)))}Z`;
}

/**
 * @param {Point} point
 * @param {import("../dom.js").Child[]} children Drawn around the origin.
 */
export const at = ({ x, y }, ...children) =>
  svg("g", { transform: `translate(${x.toFixed(2)} ${y.toFixed(2)})` }, ...children);
