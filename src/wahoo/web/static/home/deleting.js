/** Deleting an evening's games, after saying what goes with them. */
import { byId, fill, html, listed } from "../common/dom.js";
import { call, Refusal, reporting } from "../common/transport.js";

/** @import {Ladder, Listing} from "../types.js" */

/**
 * @param {Listing[]} evening
 * @param {Ladder} ladder
 * @param {() => Promise<unknown>} reload
 */
export function askToDelete(evening, ladder, reload) {
  const dialog = byId("confirm-delete", HTMLDialogElement);
  const [latest] = evening;
  const ids = evening.filter(({ host }) => host).map(({ id }) => id);
  const unbeaten = ladder.rungs.filter(({ wins }) => wins.length && wins.every((id) => ids.includes(id)));
  const players = listed(latest.players.map(({ name }) => name)) || latest.title;

  byId("delete-title").textContent =
    ids.length > 1 ? `Delete these ${ids.length} games?` : "Delete this game?";
  fill(
    byId("delete-words"),
    html("p", {}, `${players}. ${ids.length > 1 ? "They" : "It"} will be gone for everyone, and for good.`),
    unbeaten.length > 0 &&
      html(
        "p",
        {},
        html("strong", {}, `You would have to beat ${listed(unbeaten.map(({ name }) => name))} again.`),
      ),
  );
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue === "delete")
      reporting(byId("problem"), () => remove(ids.reverse(), latest, reload));
    else byId(`delete-${latest.id}`)?.focus();
  };
  dialog.showModal();
}

/**
 * @param {string[]} ids
 * @param {Listing} latest
 * @param {() => Promise<unknown>} reload
 */
async function remove(ids, latest, reload) {
  const links = () => [...document.querySelectorAll(".game-buttons a")].map(({ id }) => byId(id));
  const place = links().indexOf(byId(`open-${latest.id}`));
  byId("list-news").textContent = "";
  try {
    for (const id of ids)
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
