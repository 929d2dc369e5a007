/** Deleting an evening's games, after saying what goes with them. */
import { byId, listed } from "../common/dom.js";
import { call, Refusal, reporting } from "../common/transport.js";

/** @import {Listing} from "../types.js" */

/**
 * @param {Listing[]} evening
 * @param {() => Promise<unknown>} reload
 */
export function askToDelete(evening, reload) {
  const dialog = byId("confirm-delete", HTMLDialogElement);
  // The earliest first, since it is as the latest's host that they may be deleted.
  const games = evening.filter(({ host }) => host).sort((one, other) => one.game - other.game);
  const latest = games[games.length - 1];
  const players = listed(latest.players.map(({ name }) => name)) || latest.title;
  const score = games.some(({ winners, practice }) => winners.length && !practice)
    ? " Wins stay in the score."
    : "";
  byId("delete-title").textContent =
    games.length > 1 ? `Delete these ${games.length} games?` : "Delete this game?";
  byId("delete-words").textContent =
    `${players}. ${games.length > 1 ? "They" : "It"} will be gone for everyone, and for good.${score}`;
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue === "delete") reporting(byId("problem"), () => remove(games, reload));
    else byId(`delete-${latest.id}`)?.focus();
  };
  dialog.showModal();
}

/**
 * @param {Listing[]} games
 * @param {() => Promise<unknown>} reload
 */
async function remove(games, reload) {
  const links = () => [...document.querySelectorAll(".game-buttons a")].map(({ id }) => byId(id));
  const place = links().indexOf(byId(`open-${games[games.length - 1].id}`));
  byId("list-news").textContent = "";
  try {
    for (const { id } of games)
      await call("DELETE", `/tables/${id}`).catch((error) => {
        if (!(error instanceof Refusal && error.code === "not-found")) throw error; // another window was first
      });
    byId("list-news").textContent = "Deleted.";
  } finally {
    await reload();
    const near = [...links().slice(place), ...links().slice(0, place).reverse()];
    (near.find((link) => !link.closest("details:not([open])")) ?? byId("play-now")).focus();
  }
}
