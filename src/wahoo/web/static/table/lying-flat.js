/** A tablet that lies flat between the players: each has a place beside their base, turned to face them. */
import { byId, on } from "../common/dom.js";
import { setPreference } from "./preferences.js";
import { follow, set, state } from "./store.js";

/** @import {View} from "../types.js" */

/** By the number of arms, then by place: the edge that it is read from, in degrees from the bottom. */
const FACING = new Map([
  [4, [0, 90, 180, 270]],
  [6, [0, 90, 90, 180, 270, 270]],
]);
const room = matchMedia("(min-width: 600px) and (min-height: 600px)");

export const mayLieFlat = () => state.view.you.arms.length > 1 && state.hasRoomToLieFlat;

export const liesFlat = () => state.preferences.flat && mayLieFlat() && state.view.turn !== null;

/** @type {(view: View, arm: number) => number} Clockwise from the bottom of the screen. */
export const placeOf = (view, arm) =>
  (arm - (view.you.arms[0] ?? 0) + view.marbles.length) % view.marbles.length;

/** @param {number | null} arm The degrees by which words for that player are turned. */
export const facingOf = (arm) =>
  liesFlat() && arm !== null ? (FACING.get(state.view.marbles.length)?.[placeOf(state.view, arm)] ?? 0) : 0;

follow(() => {
  const { view } = state;
  byId("table").classList.toggle("flat", liesFlat());
  // The buttons go to whoever must press them, and stay while others play.
  if (view.turn !== null && view.you.arms.includes(view.turn))
    byId("dock").className = `dock place-${placeOf(view, view.turn)}`;
});

set({ hasRoomToLieFlat: room.matches });
room.addEventListener("change", () => set({ hasRoomToLieFlat: room.matches }));
on("click", "#lie-flat", () => setPreference("flat", true));
