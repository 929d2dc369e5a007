/** The list of games, with one row for an evening, however many rematches it had. */
import { byId, fill, html, listed, marbleIcon, svg } from "../common/dom.js";
import { faceIcon } from "../common/faces.js";
import { when } from "../common/words.js";

/** @import {Listing} from "../types.js" */

const MOST_IN_VIEW = 4;
const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";

/** @param {Listing} game */
export const isUnfinished = (game) =>
  game.id === game.current && ["lobby", "roll-off", "playing"].includes(game.status);

/** @param {Listing} game */
export const isTogether = ({ players }) => players.filter(({ level }) => !level).length > 1;

/**
 * @param {Listing[]} games Those that wait for this person come first.
 * @param {Listing[]} others On the same computer, but not the family's.
 */
export function showGames(games, others) {
  const all = evenings(games);
  const unfinished = all.filter(([latest]) => isUnfinished(latest));
  const inView = (unfinished.length ? unfinished : all.slice(0, 1)).filter(
    ([latest], rank) => rank < MOST_IN_VIEW || latest.your_turn,
  );
  const strangers = others.filter((other) => !games.some(({ id }) => id === other.id));
  byId("games").hidden = !games.length && !strangers.length;
  fill(byId("game-list"), ...inView.map((evening) => eveningRow(evening, true)));
  fold(
    byId("older-games"),
    all.filter((evening) => !inView.includes(evening)),
  );
  fold(byId("others-games"), evenings(strangers));
}

/**
 * @param {Listing[]} games
 * @returns {Listing[][]} Each with its latest game first.
 */
function evenings(games) {
  /** @type {Map<string, Listing[]>} */
  const byEvening = new Map();
  for (const game of games) byEvening.set(game.evening, [...(byEvening.get(game.evening) ?? []), game]);
  return [...byEvening.values()].map((evening) => evening.sort((a, b) => b.game - a.game));
}

/** @type {(details: HTMLElement, folded: Listing[][]) => void} */
function fold(details, folded) {
  details.hidden = !folded.length;
  fill(details.children[1], ...folded.map((evening) => eveningRow(evening, false)));
}

/** @type {(evening: Listing[], isInView: boolean) => HTMLElement} */
function eveningRow([game, ...earlier], isInView) {
  const { id, title, practice, weekly, updated } = game;
  const facts = [
    title,
    practice && "Practice",
    weekly && "Through the week",
    earlier.length && `Game ${game.game}`,
    when(updated),
  ];
  const isCalling = isUnfinished(game) && game.your_turn;
  const isOthers = isUnfinished(game) && !game.host && !game.yours.length;
  const described = { "aria-describedby": `about-${id}` };
  const bin = { id: `delete-${id}`, "data-delete": game.evening, "aria-label": "Delete", title: "Delete" };
  return html(
    "li",
    { class: isCalling && "calling", "data-key": game.evening },
    html("p", { class: "game-state" }, stateOf(game)),
    html(
      "div",
      { class: "game-buttons" },
      isOthers &&
        isInView &&
        weekly &&
        html("button", { class: "button", "data-next-game": id, ...described }, "Play in the next game"),
      html(
        "a",
        { id: `open-${id}`, class: "button", href: `/t/${id}`, ...described },
        isOthers ? "Watch" : isUnfinished(game) ? "Resume" : "Open",
      ),
      game.host &&
        html(
          "button",
          { class: "button delete", ...bin, ...described },
          svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: BIN })),
        ),
    ),
    html(
      "div",
      { class: "game-words", id: `about-${game.id}` },
      html(
        "p",
        { class: "game-players" },
        ...game.players.map((player) =>
          html("span", {}, faceIcon(player) ?? marbleIcon(player.arm), nameIn(game, player)),
        ),
      ),
      html("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    ),
    earlier.length > 0 && earlierGames(earlier),
  );
}

/** @param {Listing[]} games */
const earlierGames = (games) =>
  html(
    "details",
    { class: "earlier-games" },
    html("summary", {}, games.length > 1 ? `${games.length} earlier games` : "The game before"),
    ...games.map((game) =>
      html(
        "a",
        { id: `open-${game.id}`, href: `/t/${game.id}/review` },
        `Game ${game.game}: ${outcomeOf(game)}`,
      ),
    ),
  );

/** @param {Listing} game */
export function stateOf(game) {
  if (game.status === "damaged") return "Cannot be read";
  if (!isUnfinished(game)) return outcomeOf(game);
  if (game.status === "lobby") return "Waiting for players";
  if (game.paused) return "Paused";
  if (game.stand_in)
    return game.yours.length > 1 ? "The computer has one of your seats" : "The computer has your seat";
  if (game.moves_on) return "Under way";
  const mover = game.players.find(({ arm }) => arm === game.turn);
  if (game.your_turn) return game.yours.length > 1 && mover ? `Your turn, ${mover.name}` : "Your turn";
  return mover ? `${mover.name}'s turn` : "Ready to begin";
}

/** @type {(game: Listing, player: Listing["players"][number]) => string} */
const nameIn = ({ yours }, { arm, name }) => (yours.length === 1 && yours[0] === arm ? "You" : name);

/** @param {Listing} game */
function outcomeOf(game) {
  const winners = game.players.filter(({ arm }) => game.winners.includes(arm));
  const names = winners.map((player) => (game.you_won ? nameIn(game, player) : player.name));
  return names.length ? `${listed(names)} won` : "Not finished";
}
