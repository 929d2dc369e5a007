/** On a page beside the table, such as the review or the rules: a way back whenever the evening needs you. */

import { byId, fill, html } from "./dom.js";
import { MessageFeed } from "./message-feed.js";

const bar = byId("evening");
const ownGame = bar.dataset.table ?? "";

/** @param {string} tableId */
function follow(tableId) {
  new MessageFeed(tableId, {
    message: (message) => "view" in message && show(message.view),
    state: (state) => state === "gone" && fill(bar),
    movedOn: follow,
  });
}

/** @param {import("../types.js").View} view */
function show({ id, you, result, seats }) {
  const isRematch = id !== ownGame && !result;
  // Alone with the computers, nobody is kept waiting.
  const othersWait = seats.some((seat) => seat.connected && !you.arms.includes(seat.arm));
  const news = [
    isRematch && "The rematch has begun.",
    you.may_act && othersWait && "It is your turn.",
  ].filter(Boolean);
  const way = isRematch ? "Go to the rematch" : "Go to the game";
  fill(
    bar,
    news.length > 0 && html("p", {}, news.join(" ")),
    news.length > 0 && html("a", { class: "button primary", href: `/t/${id}` }, way),
  );
}

follow(ownGame);
