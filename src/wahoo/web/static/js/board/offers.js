/** Marks for the moves on offer: rings on the marbles, and their routes and landing holes. */
import { svg } from "../dom.js";
import { at } from "./geometry.js";

/** @import {MoveView} from "../types.js" */
/** @import {Point} from "./geometry.js" */

/** @param {MoveView} move The hole of the marble that it moves. */
export const sourceOf = (move) => move.marbles[move.marbles.length - 1];

/** @param {MoveView} move */
export const landingOf = (move) => move.route[move.route.length - 1];

/**
 * @param {MoveView[]} moves
 * @param {MoveView[]} picked Shown in full, while the other moves show only their marbles.
 * @param {Point[]} points
 */
export function offers(moves, picked, points) {
  /** @param {MoveView[]} some */
  const onBoard = (some) => some.filter((move) => move.route.length);
  const pickedSources = onBoard(picked).map(sourceOf);
  const shown = onBoard(picked.length ? picked : moves);
  return [
    ...[...new Set(onBoard(moves).map(sourceOf))].map((hole) =>
      ring(hole, pickedSources.includes(hole), points),
    ),
    ...onBoard(picked).flatMap((move) =>
      move.route.slice(0, -1).map((hole) => at(points[hole], svg("circle", { class: "step", r: 1.5 }))),
    ),
    ...[...new Set(shown.map(landingOf))].map((hole) =>
      landing(
        shown.filter((move) => landingOf(move) === hole),
        picked.length > 0,
        points,
      ),
    ),
  ];
}

/**
 * @param {number} hole
 * @param {boolean} isPicked
 * @param {Point[]} points
 */
const ring = (hole, isPicked, points) =>
  at(
    points[hole],
    svg(
      "g",
      { class: `offer ${isPicked ? "picked" : "ready"}`, "data-hole": hole },
      svg("circle", { class: "ring-edge", r: 5.3 }),
      svg("circle", { class: "ring", r: 5.3 }),
    ),
  );

/**
 * @param {MoveView[]} moves All that end in one hole.
 * @param {boolean} isPicked
 * @param {Point[]} points
 */
function landing([move, ...others], isPicked, points) {
  const hole = landingOf(move);
  const die = isPicked && !move.captures && !others.length && move.die;
  return at(
    points[hole],
    svg(
      "g",
      { class: `landing ${isPicked ? "picked" : ""} ${move.captures ? "captures" : ""}`, "data-hole": hole },
      svg("circle", { r: move.captures ? 5.5 : 4.2 }),
      die ? svg("text", { y: 2.1 }, `${die}`) : null,
    ),
  );
}
