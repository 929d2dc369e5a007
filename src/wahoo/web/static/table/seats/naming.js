/** Who this device's person is, and asking an unnamed one, once, what to call them. */
import { byId, fill, on } from "../../common/dom.js";
import { faceChooser } from "../../common/faces.js";
import { recall, remember } from "../../common/memory.js";
import { call, reporting } from "../../common/transport.js";
import { closeDialog } from "../dialogs.js";
import { page } from "../page.js";
import { follow, set, state } from "../store.js";
import { armYouPlayed, playerAt } from "../words.js";

const { asked } = recall("naming", { asked: false });
/** @type {Promise<void> | undefined} */
let fetching;

const fetchFamily = async () => set({ family: await call("GET", "/family").catch(() => null) });

/** Without it, a name must be typed. */
export function needFamily() {
  fetching ??= fetchFamily();
  return fetching;
}

/** @param {import("../../types.js").View} view */
export function playedUnnamed(view) {
  const arm = armYouPlayed(view);
  return !asked && arm >= 0 && playerAt(view, arm).name === page.board.arms[arm].color;
}

export const ownName = () => state.family?.people.find(({ id }) => id === state.family?.me)?.name;

follow(() => {
  if (state.dialog !== "naming" || !state.family) return;
  remember("naming", { asked: true });
  fill(byId("own-face"), faceChooser(state.family.faces));
});

on("submit", "#own-name", (form, event) => {
  event.preventDefault();
  reporting(byId("naming-problem"), async () => {
    await call("POST", "/family/me", Object.fromEntries(new FormData(form)));
    closeDialog();
    await fetchFamily();
  });
});
