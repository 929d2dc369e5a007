/** The card that ends a game: the winner, the standings, the evening's score and the ribbons. */
import { mayRetry } from "../../coach/ask.js";
import { html, listed, marbleIcon } from "../../common/dom.js";
import { call } from "../../common/transport.js";
import { page, TABLE } from "../page.js";
import { needFamily, playedUnnamed } from "../seats/naming.js";
import { marblesHome, tokenOf } from "../seats/players.js";
import { follow, set, state } from "../store.js";
import { armYouPlayed, playerAt, winnerLine } from "../words.js";

/** @import {Award, View} from "../../types.js" */

let askedAtPlaces = 0;

follow(async () => {
  const { turn, places, you } = state.view;
  if (turn !== null || places.length === askedAtPlaces) return;
  askedAtPlaces = places.length;
  set({ ending: null });
  const climbing = you.played.length ? call("GET", `${TABLE}/climb`).catch(() => null) : null;
  if (playedUnnamed(state.view)) await needFamily();
  set({ climb: await climbing, knowsWayOn: true });
  for (;;) {
    try {
      return set({ ending: await call("GET", `${TABLE}/ending`) });
    } catch (error) {
      if (!(await mayRetry(error))) return;
    }
  }
});

/** @type {(view: View, arm: number | null, name: string) => string} A color is no name. */
const called = (view, arm, name) =>
  arm === armYouPlayed(view) && name === page.board.arms[arm].color ? "You" : name;

/** @param {View} view It is drawn at once, and the ribbons come soon after. */
export function endingCard(view) {
  const { ending, climb } = state;
  const sides = ending?.standings ?? view.standings.map((arms, index) => ({ arms, place: index + 1 }));
  const rows = sides.map(({ arms, place }) =>
    html(
      "li",
      {},
      html("span", { class: "rank" }, `${place}`),
      ...arms.map((arm) => tokenOf(playerAt(view, arm))),
      html("strong", {}, listed(arms.map((arm) => called(view, arm, playerAt(view, arm).name)))),
      html("span", { class: "side-homes" }, ...arms.map((arm) => marblesHome(view, arm))),
    ),
  );
  return [
    html(
      "div",
      { class: `victory arm-${view.places[0][0]}` },
      html("div", { class: "winners" }, ...view.places[0].map((arm) => tokenOf(playerAt(view, arm)))),
      html("h2", {}, winnerLine(view)),
    ),
    climb?.beaten && !climb.next && html("p", { class: "lettering" }, "You have beaten them all!"),
    html("ol", { class: "standings", "aria-label": "Standings" }, ...rows),
    view.evening.game > 1 && eveningScore(view),
    html("div", { class: "ribbons" }, ...(ending?.awards ?? []).map((award) => ribbon(view, award))),
  ];
}

/** @type {(view: View, award: Award) => HTMLElement} */
const ribbon = (view, { arm, title, text, to_you }) =>
  html(
    "div",
    { class: "ribbon" },
    html("span", { class: `rosette arm-${arm}` }, marbleIcon(arm)),
    html(
      "p",
      {},
      html("span", { class: "lettering" }, title),
      " ",
      arm === armYouPlayed(view) ? to_you : text,
    ),
  );

/** @param {View} view */
const eveningScore = (view) =>
  html(
    "p",
    { class: "evening" },
    html("span", { class: "lettering" }, `After ${view.evening.game} games `),
    ...view.evening.score.map(({ name, arm, wins }) =>
      html(
        "span",
        {},
        html("i", {}, called(view, arm, name)),
        html("span", { class: "lettering" }, ` ${wins} `),
      ),
    ),
  );
