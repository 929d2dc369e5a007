/** The first page, which is the family's. It can be used at once, since Wahoo may take a while to answer. */
import { byId, on, pageData } from "../common/dom.js";
import { keepUp } from "../common/keeping-up.js";
import { recall, remember } from "../common/memory.js";
import { goToTable } from "../common/play-now.js";
import { call, go, reporting } from "../common/transport.js";
import { askToDelete } from "./deleting.js";
import { showFamily, showScore } from "./family.js";
import { isTogether, isUnfinished, showGames, stateOf } from "./game-list.js";
import { showLadder } from "./ladder.js";
import { liven } from "./living-board.js";
import { carryOver } from "./old-set-up.js";
import { askWhoElse } from "./tonight.js";

/** @import {FamilyView, Listing} from "../types.js" */

const FEW_GAMES = 30;
const AN_EVENING_S = 12 * 60 * 60;
const A_BREAK_S = 15 * 60;
const problem = byId("problem");
const carried = carryOver().catch(() => {}); // it is tried again at the next visit
/** @type {{family?: FamilyView, games?: Listing[], others: Listing[]}} */
const known = { others: [] };

async function load() {
  await carried;
  const most = byId("older-games", HTMLDetailsElement).open ? 10_000 : FEW_GAMES;
  /** @type {[FamilyView, Listing[]]} */
  const [family, listed] = await Promise.all([
    call("GET", "/family"),
    call("GET", `/tables?yours_first=true&family=true&most=${most}`),
  ]);
  const games = listed.filter((game) => game.host || game.yours.length || game.you_won || isTogether(game));
  if (family.revision !== known.family?.revision || games.length !== known.games?.length) {
    const paths = ["/ladder", "/scores?most=0", "/computer/tables"];
    const [ladder, scores, others] = await Promise.all(paths.map((path) => call("GET", path)));
    showLadder(ladder, family.shared ? "" : family.rules.title);
    showScore(scores);
    known.others = others;
  }
  const called = known.games && games.find((game) => isCalling(game, known.games ?? []));
  Object.assign(known, { family, games });
  const waiting = games.find((game) => isWaiting(game, family)) ?? games.find(isOnWithoutYou);
  const underWay = waiting ?? games.find((game) => isUnfinished(game) && game.weekly && game.yours.length);
  showFamily(family);
  showGames(games, known.others);
  showButtons({ continues: Boolean(waiting), underWay: Boolean(underWay), shared: family.shared });
  if (underWay)
    [byId("continue-verb").textContent, byId("continue-words").textContent] = waiting
      ? wayBackTo(waiting)
      : ["This week's game", stateOf(underWay)];
  if (called) go(`/t/${called.id}`);
  return underWay;
}

/** @param {Listing} game */
function wayBackTo(game) {
  if (!isOnWithoutYou(game)) return ["Continue", game.your_turn ? "it's your turn" : "your game"];
  return [
    "Join them",
    game.status === "lobby" ? "a game is about to start" : "watch, and play in the next game",
  ];
}

/** @type {(game: Listing, family: FamilyView) => boolean} An old game alone must not hide Play tonight. */
const isWaiting = (game, { shared }) =>
  isUnfinished(game) &&
  (game.host || game.yours.length > 0) &&
  (!shared || (game.weekly ? game.your_turn : Date.now() / 1000 - game.updated < AN_EVENING_S));

/** @param {Listing} game */
const isOnWithoutYou = (game) =>
  isUnfinished(game) && !(game.host || game.yours.length || game.weekly) && isFresh(game);

/** @param {Listing} game */
const isFresh = ({ updated }) => Date.now() / 1000 - updated < A_BREAK_S;

/** @type {(game: Listing, before: Listing[]) => boolean} Someone else has just seated this person. */
const isCalling = (game, before) =>
  isUnfinished(game) &&
  game.yours.length > 0 &&
  !(game.host || game.weekly || before.some(({ id }) => id === game.id)) &&
  isFresh(game);

/** @param {{continues: boolean, underWay: boolean, shared: boolean}} shape */
function showButtons(shape) {
  const main = shape.continues ? "continue" : shape.shared ? "tonight" : "play-now";
  if (!shape.underWay && document.activeElement === byId("continue")) byId(main).focus();
  byId("home").classList.toggle("shared", shape.shared);
  byId("continue").hidden = !shape.underWay;
  byId("tonight").hidden = byId("score").hidden = byId("faces").hidden = !shape.shared;
  byId("invite").hidden = shape.shared;
  for (const id of ["continue", "tonight", "play-now"]) byId(id).classList.toggle("primary", id === main);
  remember("first-page", shape);
}

/** @param {string} id */
const joinNext = (id) => call("POST", `/tables/${id}/latecomers`);

on("click", "#play-now, [data-rival]", (button) =>
  goToTable(button, problem, async () => {
    await carried;
    return call("POST", "/play-now", { rival: button.dataset.rival });
  }),
);
on("click", "#continue", (button) =>
  goToTable(button, problem, async () => {
    const game = await load();
    return game && isOnWithoutYou(game) && game.status !== "lobby" ? joinNext(game.id) : game;
  }),
);
on("click", "[data-next-game]", (button) =>
  goToTable(button, problem, () => joinNext(button.dataset.nextGame)),
);
on("click", "#tonight", () => reporting(problem, async () => askWhoElse(await call("GET", "/family"))));
on("click", "[data-delete]", ({ dataset }) =>
  askToDelete(
    [...(known.games ?? []), ...known.others].filter(({ evening }) => evening === dataset.delete),
    () => {
      known.games = undefined;
      return load();
    },
  ),
);
byId("older-games").addEventListener("toggle", () => reporting(problem, load));
// After Back, the game that this person has just left must not call them again.
addEventListener("pagehide", () => Object.assign(known, { games: undefined }));

// As it was last time, so that no button moves from under a finger when the games arrive.
showButtons(recall("first-page", { continues: false, underWay: false, shared: false }));
showLadder({ rungs: pageData().rungs, next: -1 }, "");
liven(pageData().game);
await reporting(problem, load);
keepUp(async () => {
  const hadFailed = !known.family;
  await load();
  if (hadFailed) problem.textContent = "";
});
