/** The moves on offer. One thing beckons at a time: the marbles that can go, then where the picked one lands. */
import { html } from "../common/dom.js";
import { piece, sprite } from "./geometry.js";

/** @import {MoveView} from "../types.js" */
/** @import {Point} from "./geometry.js" */

/** @param {MoveView} move The hole of the marble that it moves. */
export const sourceOf = (move) => move.marbles[move.marbles.length - 1];

/** @param {MoveView} move */
export const landingOf = (move) => move.route[move.route.length - 1];

/**
 * The marks that lie beneath the marbles, and those above them.
 * @param {MoveView[]} moves
 * @param {MoveView[]} picked Shown in full, while the other moves step back.
 * @param {Point[]} points
 * @param {(hole: number) => string | undefined} armIn Whose marble is in a hole.
 */
export function offers(moves, picked, points, armIn) {
  /** @param {MoveView[]} some */
  const onBoard = (some) => some.filter((move) => move.route.length);
  const pickedSources = onBoard(picked).map(sourceOf);
  const shown = onBoard(picked.length ? picked : moves);
  const rings = [...new Set(onBoard(moves).map(sourceOf))].map((hole) => {
    const look = pickedSources.includes(hole) ? "picked" : picked.length ? "passed-over" : "ready";
    return piece(points[hole], { class: `offer ${look}`, "data-hole": hole }, html("i", { class: "ring" }));
  });
  const steps = [...new Set(onBoard(picked).flatMap((move) => move.route.slice(0, -1)))]
    .filter((hole) => armIn(hole) === undefined)
    .map((hole) => piece(points[hole], { class: "step" }));
  const landings = [...new Set(shown.map(landingOf))].map((hole) => {
    const [move] = shown.filter((move) => landingOf(move) === hole);
    const look = `landing ${picked.length ? "picked" : ""} ${move.captures ? "captures" : ""}`;
    return piece(
      points[hole],
      { class: look, "data-hole": hole },
      html("i", { class: "ghost" }, sprite(`marble-${armIn(sourceOf(move)) ?? 0}`)),
      html("i", { class: "ring" }),
    );
  });
  return { beneath: [...steps, ...rings], above: landings };
}
