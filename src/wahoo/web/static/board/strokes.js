/** Lines as a hand draws them: never quite straight, and the same every time. */
import { svg } from "../common/dom.js";
import { between, distance, heading, toward, written } from "./geometry.js";

/** @import {Point} from "./geometry.js" */

const STRIDE = 3.5;

/** @param {Point} point Nearby points stray alike, so a line wavers and does not jitter. */
const strayed = ({ x, y }) => ({
  x: x + 0.13 * Math.sin(0.41 * y + 0.13 * x) + 0.07 * Math.sin(1.13 * y + 2),
  y: y + 0.13 * Math.sin(0.37 * x - 0.17 * y + 1) + 0.07 * Math.sin(1.21 * x),
});

/**
 * A closed outline through the corners.
 * @param {Point[]} corners
 */
export function freehand(corners) {
  const points = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const strides = Math.ceil(distance(from, to) / STRIDE);
    return Array.from({ length: strides }, (_, stride) => between(from, to, stride / strides));
  });
  return `M${points.map((point) => written(strayed(point))).join("L")}Z`;
}

/**
 * Points around a middle.
 * @param {Point} middle
 * @param {number} count
 * @param {(index: number) => number} radius
 * @param {number} first In degrees.
 */
export const around = (middle, count, radius, first = 0) =>
  Array.from({ length: count }, (_, index) => toward(middle, first + (360 * index) / count, radius(index)));

/** @type {(middle: Point, radius: number) => string} */
export const circle = (middle, radius) => freehand(around(middle, 36, () => radius));

/**
 * The edge of a band along a clockwise loop, rounded where it turns outward.
 * @param {Point[]} loop
 * @param {number} width Outside the loop, or inside if it is negative.
 */
export function beside(loop, width) {
  return loop.flatMap((point, index) => {
    const arriving = heading(loop[(index + loop.length - 1) % loop.length], point);
    const turn = ((heading(point, loop[(index + 1) % loop.length]) - arriving + 540) % 360) - 180;
    if (Math.abs(turn) < 2) return [];
    if (turn * width < 0)
      return [toward(point, arriving + turn / 2 - 90, width / Math.cos((turn * Math.PI) / 360))];
    return [0, 1, 2, 3, 4, 5, 6].map((step) => toward(point, arriving + (turn * step) / 6 - 90, width));
  });
}

/**
 * Turns a shape that is drawn pointing right, and puts it on the board.
 * @param {number[][]} shape
 * @param {Point} origin
 * @param {number} degrees
 */
export const laid = (shape, origin, degrees) =>
  shape.map(([along, across]) => toward(toward(origin, degrees, along), degrees + 90, across));

/** @param {number[][]} half Its other half is its mirror image. */
export const mirrored = (half) => [...half, ...half.map(([along, across]) => [along, -across]).reverse()];

/** @type {(look: string, d: string) => SVGElement} */
export const path = (look, d) => svg("path", { class: look, d });

/** @type {(look: string, middle: Point, radius: number) => SVGElement} */
export const disc = (look, { x, y }, radius) => svg("circle", { class: look, cx: x, cy: y, r: radius });

/** @param {string} d A line from a hot iron: a scorch, a groove, and darker where the iron lingered. */
export const burned = (d) => ["scorch", "groove", "lingered"].map((look) => path(look, d));
