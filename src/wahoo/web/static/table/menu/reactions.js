/** One-tap reactions. There is no free chat. */

import { button, byId, html, marbleIcon } from "../../common/dom.js";
import { playSound } from "../../common/sounds.js";
import { call, reporting } from "../../common/transport.js";
import { announce } from "../notices.js";
import { closeDialogs } from "./menu.js";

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

/** @param {string} tableId */
export function setUpReactions(tableId) {
  const choices = Object.entries(REACTIONS).map(([reaction, label]) =>
    button(label, () => {
      closeDialogs();
      reporting(byId("notice"), () => call("POST", `/tables/${tableId}/reactions`, { reaction }));
    }),
  );
  byId("reaction-choices").append(...choices);
}

/**
 * @param {import("../../types.js").SeatView} seat
 * @param {string} reaction
 */
export function showReaction({ arm, name }, reaction) {
  const [shelf, text] = [byId("reactions"), `${name}: ${REACTIONS[reaction]}`];
  const bubble = html("p", {}, marbleIcon(arm), text);
  shelf.prepend(bubble);
  shelf.children[MOST_SHOWN]?.remove();
  setTimeout(() => bubble.remove(), SHOWN_MS);
  announce(text);
  playSound("reaction");
}
