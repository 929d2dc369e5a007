/** Points on the drawing, in tenths of a pitch. */
import { html, svg } from "../common/dom.js";

/** @import {Child} from "../common/dom.js" */
/** @import {BoardView} from "../types.js" */
/** @typedef {{x: number, y: number}} Point */

export const PITCH = 10;
export const CENTER = { x: 0, y: 0 };
/** More wood around the holes than paper has, to carry the lettering. */
const RIM = 4;

/** @param {BoardView} plan Half the width of the drawing. */
export const halfWidthOf = (plan) => plan.reach * PITCH + RIM;

/** @type {(from: Point, degrees: number, length: number) => Point} */
export const toward = ({ x, y }, degrees, length) => ({
  x: x + length * Math.cos((degrees * Math.PI) / 180),
  y: y + length * Math.sin((degrees * Math.PI) / 180),
});

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(from: Point, to: Point) => number} */
export const heading = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * Which way an arm points from the center, in degrees: 90 is down, toward the viewer.
 * @type {(plan: BoardView, arm: number, bottomArm: number) => number}
 */
export const bearingOf = (plan, arm, bottomArm) => 90 + (360 * (arm - bottomArm)) / plan.arms.length;

/**
 * On a screen each base is a round dish, so that nobody takes it for a home.
 * @param {BoardView} plan
 * @param {number} arm
 * @param {number} bottomArm
 */
export function dishOf(plan, arm, bottomArm) {
  const bearing = bearingOf(plan, arm, bottomArm) + 180 / plan.arms.length;
  const halfWidth = halfWidthOf(plan);
  const roomy = !plan.round && halfWidth > 80;
  const away = plan.round ? halfWidth - 23.3 : Math.SQRT2 * (halfWidth - (roomy ? 28 : 24));
  const ring = plan.arms[arm].base.length > 4 ? 7.7 : 6.9;
  const radius = ring + 4.9;
  // The painted flower around it is as wide as the board allows.
  const flower = roomy ? radius + 5 : Math.max(14.4, radius + 2);
  return { ...toward(CENTER, bearing, away), bearing, ring, radius, flower, roomy };
}

/**
 * Every hole, turned so that one arm is at the bottom. Turning the points keeps the light overhead.
 * @param {BoardView} plan
 * @param {number} bottomArm
 * @returns {Point[]}
 */
export function pointsOf(plan, bottomArm) {
  const angle = (-2 * Math.PI * bottomArm) / plan.arms.length;
  const [cos, sin] = [Math.cos(angle) * PITCH, Math.sin(angle) * PITCH];
  const points = plan.holes.map(([x, y]) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
  for (const [arm, { base }] of plan.arms.entries()) {
    const dish = dishOf(plan, arm, bottomArm);
    for (const [rank, hole] of base.entries())
      points[hole] = toward(dish, dish.bearing + (360 * rank) / base.length, dish.ring);
  }
  return points;
}

/** @param {BoardView} plan From the center to the nearest home hole. */
export const roomAtCenter = (plan) =>
  PITCH * Math.min(...plan.arms[0].home.map((hole) => Math.hypot(...plan.holes[hole])));

/** @param {Point} point */
export const written = ({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`;

/**
 * @param {Point} point
 * @param {Child[]} children Drawn around the origin.
 */
export const at = (point, ...children) =>
  svg("g", { transform: `translate(${written(point)})` }, ...children);

/**
 * The transform that puts a piece on a point, at any size of board.
 * @type {(point: Point, size?: number) => string}
 */
export const placed = ({ x, y }, size = 1) =>
  `translate(${(x * PITCH).toFixed(1)}%, ${(y * PITCH).toFixed(1)}%) scale(${size})`;

/**
 * A box one pitch wide that lies on the board. Browsers move it without painting the board again.
 * @param {Point} point
 * @param {import("../common/dom.js").Attributes} attributes
 * @param {Child[]} children
 */
export function piece(point, attributes, ...children) {
  const box = html("div", attributes, ...children);
  box.classList.add("piece");
  box.style.transform = placed(point);
  return box;
}

/** @param {string} sprite Drawn to fill a piece. */
export const sprite = (sprite) => svg("svg", { viewBox: "-5 -5 10 10" }, svg("use", { href: `#${sprite}` }));
