/** The first page: games to resume or delete, and records to open. */

import { Board } from "./board/board.js";
import { button, byId, html, listed, marbleIcon, onFile, pageData } from "./dom.js";
import { playNow } from "./play-now.js";
import { call, go, reporting, upload } from "./transport.js";

/** @import {Listing} from "./types.js" */

const problem = byId("problem");

async function showGames() {
  /** @type {Listing[]} */
  const games = await call("GET", "/tables");
  byId("games").hidden = !games.length;
  byId("game-list").replaceChildren(...games.map(gameRow));
}

/** @param {Listing} game */
function gameRow(game) {
  const when = new Date(game.updated * 1000).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const winners = game.players.filter(({ arm }) => game.winners.includes(arm)).map(({ name }) => name);
  const facts = [
    game.title,
    game.practice && "Practice",
    winners.length && `${listed(winners)} won`,
    game.status === "lobby" && "Waiting for players",
    when,
  ];
  const done = ["won", "over", "damaged"].includes(game.status);
  return html(
    "li",
    {},
    html(
      "div",
      { class: "game-words" },
      html(
        "p",
        { class: "game-players" },
        ...game.players.map(({ arm, name }) => html("span", {}, marbleIcon(arm), name)),
      ),
      html("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    ),
    html("a", { class: `button ${done ? "" : "primary"}`, href: `/t/${game.id}` }, done ? "Open" : "Resume"),
    game.host && button("Delete", () => askToDelete(game)),
  );
}

/** @param {Listing} game */
function askToDelete(game) {
  const dialog = byId("confirm-delete", HTMLDialogElement);
  byId("delete-names").textContent = listed(game.players.map(({ name }) => name)) || game.title;
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue === "delete")
      reporting(problem, () => call("DELETE", `/tables/${game.id}`).then(showGames));
  };
  dialog.showModal();
}

onFile(byId("record-file", HTMLInputElement), (file) =>
  reporting(problem, async () => go(`/t/${(await upload("/records", file)).id}`)),
);

byId("play-now").addEventListener("click", () => playNow(byId("play-now"), problem));

const { board, marbles } = pageData();
new Board(byId("board"), board).show(marbles);
addEventListener("pageshow", () => reporting(problem, showGames));
