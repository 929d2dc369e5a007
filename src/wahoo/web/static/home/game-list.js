/** The list of games, with one row for an evening, however many rematches it had. */
import { byId, html, listed, marbleIcon, svg } from "../common/dom.js";
import { faceIcon } from "../common/faces.js";
import { askToDelete } from "./deleting.js";

/** @import {Ladder, Listing} from "../types.js" */

const MOST_IN_VIEW = 4;

/** @param {Listing} game */
export const isUnfinished = (game) =>
  game.id === game.current && ["lobby", "roll-off", "playing"].includes(game.status);

/**
 * @param {Listing[]} games Those that wait for this browser come first.
 * @param {Listing[]} others On the same computer, but another browser's.
 * @param {Ladder} ladder
 * @param {() => Promise<unknown>} reload
 */
export function showGames(games, others, ladder, reload) {
  const all = evenings(games);
  const unfinished = all.filter(([latest]) => isUnfinished(latest));
  const inView = (unfinished.length ? unfinished : all.slice(0, 1)).filter(
    ([latest], rank) => rank < MOST_IN_VIEW || latest.your_turn || latest.asking,
  );
  const older = all.filter((evening) => !inView.includes(evening));
  /** @param {Listing[]} evening */
  const row = (evening) => eveningRow(evening, () => askToDelete(evening, ladder, reload));
  const focused = document.activeElement?.closest(".games") && document.activeElement.id;

  byId("games").hidden = !games.length && !others.length;
  byId("game-list").replaceChildren(...inView.map(row));
  fold(byId("older-games"), "More games", older.map(row));
  fold(byId("others-games"), "Other games on this computer", evenings(others).map(row));
  if (focused) byId(focused)?.focus();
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

/**
 * @param {HTMLElement} details
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function fold(details, title, rows) {
  details.hidden = !rows.length;
  details.children[0].textContent = `${title} (${rows.length})`;
  details.children[1].replaceChildren(...rows);
}

/**
 * @param {Listing[]} evening
 * @param {() => void} remove
 */
function eveningRow([game, ...earlier], remove) {
  const facts = [game.title, game.practice && "Practice", earlier.length && `Game ${game.game}`, when(game)];
  const isCalling = isUnfinished(game) && (game.your_turn || game.asking);
  const described = { "aria-describedby": `about-${game.id}` };
  return html(
    "li",
    { class: isCalling && "calling" },
    html("p", { class: "game-state" }, stateOf(game)),
    html(
      "div",
      { class: "game-buttons" },
      html(
        "a",
        {
          id: `open-${game.id}`,
          class: `button ${isCalling ? "primary" : ""}`,
          href: `/t/${game.id}`,
          ...described,
        },
        isUnfinished(game) ? "Resume" : "Open",
      ),
      game.host &&
        html(
          "button",
          {
            id: `delete-${game.id}`,
            type: "button",
            class: "button delete",
            "aria-label": "Delete",
            title: "Delete",
            click: remove,
            ...described,
          },
          svg(
            "svg",
            { viewBox: "0 0 24 24", "aria-hidden": "true" },
            svg("path", { d: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5" }),
          ),
        ),
    ),
    html(
      "div",
      { class: "game-words", id: `about-${game.id}` },
      html(
        "p",
        { class: "game-players" },
        ...game.players.map((player) =>
          html("span", {}, faceIcon(player) ?? marbleIcon(player.arm), player.name),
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
function stateOf(game) {
  if (game.status === "damaged") return "Cannot be read";
  if (!isUnfinished(game)) return outcomeOf(game);
  if (game.asking) return "Someone asks to be let in";
  if (game.status === "lobby") return "Waiting for players";
  if (game.paused) return "Paused";
  const mover = game.players.find(({ arm }) => arm === game.turn);
  if (game.your_turn) return game.yours.length > 1 && mover ? `Your turn, ${mover.name}` : "Your turn";
  return mover ? `${mover.name}'s turn` : "Ready to begin";
}

/** @param {Listing} game */
function outcomeOf({ players, winners }) {
  const names = players.filter(({ arm }) => winners.includes(arm)).map(({ name }) => name);
  return names.length ? `${listed(names)} won` : "Not finished";
}

/** @param {Listing} game */
function when({ updated }) {
  const [then, now] = [new Date(updated * 1000), new Date()];
  return then.toDateString() === now.toDateString()
    ? `Today, ${then.toLocaleTimeString(undefined, { timeStyle: "short" })}`
    : then.toLocaleDateString(undefined, { dateStyle: "medium" });
}
