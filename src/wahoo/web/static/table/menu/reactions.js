/** One-tap reactions. There is no free chat. */
import { byId, fill, html, marbleIcon, on } from "../../common/dom.js";
import { playSound } from "../../common/sounds.js";
import { call } from "../../common/transport.js";
import { announce, notify } from "../announcer.js";
import { button } from "../buttons.js";
import { closeDialog } from "../dialogs.js";
import { TABLE } from "../page.js";
import { follow, state } from "../store.js";
import { hasGuests, nameAt, yourArm } from "../words.js";

/** @type {Record<string, string>} */
const REACTIONS = {
  wahoo: "🎉 Wahoo!",
  nice: "👏 Nice one",
  ouch: "😖 Ouch",
  laugh: "😂 Ha ha",
  sorry: "😇 Sorry!",
  hurry: "👋 Your turn",
};
const SHOWN_MS = 3500;
const MOST_SHOWN = 3;

/** @type {(arm: number, reaction: string) => void} */
export function showReaction(arm, reaction) {
  if (!state.view) return;
  const text = `${arm === yourArm(state.view) ? "You" : nameAt(state.view, arm)}: ${REACTIONS[reaction]}`;
  const [shelf, bubble] = [byId("reactions"), html("p", {}, marbleIcon(arm), text)];
  shelf.prepend(bubble);
  shelf.children[MOST_SHOWN]?.remove();
  setTimeout(() => bubble.remove(), SHOWN_MS);
  announce(text);
  playSound("reaction");
}

follow(() => {
  const { view } = state;
  byId("react")?.toggleAttribute(
    "hidden",
    view.status === "lobby" || !view.you.arms.length || !hasGuests(view),
  );
});

fill(
  byId("reaction-choices"),
  ...Object.entries(REACTIONS).map(([value, label]) => button(label, { value })),
);
on("click", "#reaction-choices button", ({ value: reaction }) => {
  closeDialog();
  call("POST", `${TABLE}/reactions`, { reaction }).catch(({ message }) => notify(message));
});
