/** What has happened, latest first. It is folded away beside the board and in the menu, and drawn once opened. */
import { byId, fill, html, marbleIcon } from "../../common/dom.js";
import { follow, set, state } from "../store.js";
import { inFull } from "../turn/commentary.js";
import { tableNotes } from "../words.js";

const lines = () =>
  state.log
    .map((each) => html("li", {}, each.arm !== null && marbleIcon(each.arm), inFull(each, state.view)))
    .reverse();

follow(() => state.logIsUnfolded && fill(byId("side-log"), ...lines()));
follow(() => state.dialog === "history" && fill(byId("full-log"), ...lines()));
follow(() => fill(byId("table-notes"), tableNotes(state.view)));

const fold = byId("log-fold", HTMLDetailsElement);
fold.addEventListener("toggle", () => set({ logIsUnfolded: fold.open }));
