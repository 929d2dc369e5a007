/** The menu, and what it opens. A new button is one more line here. */
import { showDicePanel } from "../../coach/dice-panel.js";
import { byId, fill, html } from "../../common/dom.js";
import { API, call, reporting } from "../../common/transport.js";
import { button, opens, sends } from "../buttons.js";
import { playOnButton } from "../ending/ending-buttons.js";
import { page, TABLE } from "../page.js";
import { follow, state } from "../store.js";
import { isPlayer, tableNotes } from "../words.js";
import { icon } from "./icons.js";
import { deviceSwitches, paceField, preference, tableSwitches } from "./settings.js";

/** @import {Child} from "../../common/dom.js" */
/** @import {View} from "../../types.js" */

const KEYS = {
  R: "rolls",
  "1 to 9": "play a move, or type a die",
  U: "takes back",
  H: "asks for a hint",
  W: "tells why marbles cannot move",
  S: "skips ahead",
  B: "moves a card off the board",
  P: "gives the board in words",
};
const hasGuests = page.can.includes("guests");

/** @type {(label: Child | Child[], href: string, download?: boolean) => HTMLElement} */
const link = (label, href, download) => html("a", { class: "button", href, download }, ...[label].flat());

/** @type {(picture: Element, title: string, hint: string, ...children: Child[]) => HTMLElement} */
const fold = (picture, title, hint, ...children) =>
  html(
    "details",
    { class: "fold", "data-key": title },
    html("summary", {}, picture, html("span", {}, `${title} `, html("small", { class: "hint" }, hint))),
    html("div", { class: "stack" }, ...children),
  );

/** @param {View} view */
const tiles = (view) => [
  view.turn !== null && !view.paused_by && isPlayer(view) && button([icon("pause"), "Pause"], sends("pause")),
  view.status !== "lobby" &&
    button([icon("people"), hasGuests ? "Seats and invites" : "Seats"], opens("people")),
  view.position && button([icon("story"), "What happened"], opens("history")),
  link([icon("home"), "Home"], "/"),
];

/** @param {View} view */
const waysOn = (view) => [
  view.you.may_rematch &&
    button(view.turn === null ? "Rematch" : "Stop here for a rematch", sends("rematch")),
  view.you.may_play_on && playOnButton(view),
];

/** @param {View} view */
const more = ({ id, position }) => [
  position && link("Replay and review", `/t/${id}/review`),
  position && button("Are the dice fair?", opens("fairness")),
  hasGuests && link("Television view", `/t/${id}/tv`),
  position && button("The board in words", opens("description")),
  position && link("Save the game as a file", `${API}${TABLE}/record`, true),
];

follow(() => {
  if (state.dialog !== "menu") return;
  const view = state.live;
  const keys = Object.entries(KEYS).map(([key, does]) => html("li", {}, html("kbd", {}, key), ` ${does}`));
  fill(
    byId("menu-items"),
    html("div", { class: "menu-tiles" }, ...tiles(view)),
    html("div", { class: "menu-grid" }, ...waysOn(view)),
    html("div", {}, preference("sound", "Sound"), preference("largeText", "Larger text")),
    paceField("pace"),
    html(
      "div",
      { class: "menu-folds" },
      fold(icon("die"), "Dice and coaching", tableNotes(view), ...tableSwitches()),
      fold(icon("phone"), "On this screen", "", ...deviceSwitches()),
      fold(
        icon("star"),
        "More",
        "",
        html("div", { class: "menu-grid" }, ...more(view)),
        html("ul", { class: "keys", "aria-label": "Keys" }, ...keys),
      ),
    ),
  );
});

follow(() => {
  byId("practice").hidden = !state.view.practice;
});

follow(() => {
  if (state.dialog === "fairness")
    reporting(byId("fairness-problem"), () => showDicePanel(byId("dice-panel"), page.id));
  if (state.dialog !== "description") return;
  const place = byId("description-text");
  reporting(place, async () => {
    /** @type {string[]} */
    const paragraphs = await call("GET", `${TABLE}/description`);
    fill(place, ...paragraphs.map((text) => html("p", {}, text)));
  });
});
