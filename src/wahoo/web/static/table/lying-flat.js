/** A tablet that lies flat between the players: each has a place beside their base, turned to face them. */
import { byId } from "../common/dom.js";
import { preferences } from "../common/preferences.js";

/** @import {View} from "../types.js" */

/** By the number of arms, then by place: the edge that it is read from, in degrees from the bottom. */
const FACING = new Map([
  [4, [0, 90, 180, 270]],
  [6, [0, 90, 90, 180, 270, 270]],
]);
export const roomToLieFlat = matchMedia("(min-width: 600px) and (min-height: 600px)");

/** @param {View} view */
export const mayLieFlat = (view) => view.you.arms.length > 1 && roomToLieFlat.matches;

/** @param {View} view */
export const liesFlat = (view) => preferences.flat && mayLieFlat(view) && view.turn !== null;

/** @type {(view: View, arm: number) => number} Clockwise from the bottom of the screen. */
export const placeOf = (view, arm) =>
  (arm - (view.you.arms[0] ?? 0) + view.marbles.length) % view.marbles.length;

/** @type {(view: View, arm: number | null) => number} The degrees by which words for a player are turned. */
export const facingOf = (view, arm) =>
  liesFlat(view) && arm !== null ? (FACING.get(view.marbles.length)?.[placeOf(view, arm)] ?? 0) : 0;

/** @param {View} view The buttons go to whoever must press them, and stay while others play. */
export function showFlat(view) {
  const [table, dock] = [byId("table"), byId("dock")];
  table.classList.toggle("flat", liesFlat(view));
  table.dataset.arms = `${view.marbles.length}`;
  if (view.turn === null || !view.you.arms.includes(view.turn)) return;
  dock.classList.replace(`place-${dock.dataset.place}`, `place-${placeOf(view, view.turn)}`);
  dock.dataset.place = `${placeOf(view, view.turn)}`;
}
