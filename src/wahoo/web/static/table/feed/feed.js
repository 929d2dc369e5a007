/** What the table tells this screen, on its way into the store. */
import { byId, fill, html } from "../../common/dom.js";
import { MessageFeed } from "../../common/message-feed.js";
import { go, here, readdress } from "../../common/transport.js";
import { notify } from "../announcer.js";
import { showReaction } from "../menu/reactions.js";
import { page } from "../page.js";
import { follow, set, state } from "../store.js";
import { pass } from "./catch-up.js";

// A television holds no seat. If it is the host's, it can still start the game and the rematch.
const NO_SEAT = {
  arms: [],
  played: [],
  waits: [],
  may_act: false,
  may_take_back: false,
  may_take_back_roll: false,
};

/** @type {Set<string>} */
const told = new Set();

/** @param {string} tableId This page's address, for another game. */
const addressOf = (tableId) => here().pathname.replace(/\/t\/[^/]+/, `/t/${tableId}`);

/** @param {import("../../types.js").View} view */
export const asSeenHere = (view) => (page.television ? { ...view, you: { ...view.you, ...NO_SEAT } } : view);

/** @param {import("../../common/message-feed.js").Message} message */
function receive(message) {
  if (message.type === "reaction") showReaction(message.arm, message.reaction);
  else if (message.type === "trouble") notify(message.message);
  else if (message.type === "mailbox") set({ mailbox: message.message });
  else if (message.type === "notice" && !told.has(message.message)) {
    told.add(message.message);
    set({ meanwhile: message.message });
  } else if ("view" in message) {
    set({ waitEndsAt: Date.now() + (message.wait_ms ?? Number.POSITIVE_INFINITY), now: Date.now() });
    if (message.type !== "welcome") return pass(asSeenHere(message.view));
    set({ welcomes: state.welcomes + 1, sentAt: state.unanswered ? state.sentAt : -1 });
    pass(asSeenHere(message.view), message.log);
  }
}

function showConnection() {
  const words = {
    up: state.mailbox,
    // A tunnel's address can expire, and a computer's can change.
    down: `Reconnecting… Your game is safe.${state.view?.you.host === false ? " If this lasts, ask for a new link." : ""}`,
    gone: "This game has been deleted. ",
  };
  fill(
    byId("connection"),
    words[state.connection],
    state.connection === "gone" && html("a", { href: "/" }, "Home"),
  );
}

follow(showConnection);

// The link of any game of the evening opens its current one.
if (!here().pathname.includes(page.id)) readdress(addressOf(page.id));

export const feed = new MessageFeed(page.id, {
  message: receive,
  state(connection) {
    set({ connection });
    if (!state.view) showConnection(); // or a first view that never comes would go unexplained
  },
  movedOn: (current) => go(addressOf(current)),
});
