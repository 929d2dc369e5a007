/** The page of puzzles: whose they are, which is next, and how it went. */

import { Board } from "../board/board.js";
import { patiently } from "../coach/ask.js";
import { button, byId, html, pageData } from "../common/dom.js";
import { ignoreDoubleTaps } from "../common/double-taps.js";
import { here, Refusal, readdress } from "../common/transport.js";
import { namesOnBoard } from "../review/lettering.js";
import { showCard, showCount } from "./card.js";
import { Solver } from "./solver.js";

/** @import {BoardView, Puzzles} from "../types.js" */

/** @type {{id: string, board: BoardView}} */
const { id, board: plan } = pageData();
const [progress, chooser] = [byId("progress", HTMLProgressElement), byId("player", HTMLSelectElement)];
const backToGame = (look = "") =>
  html("a", { class: `button ${look}`, href: `/t/${id}` }, "Back to the game");

ignoreDoubleTaps(byId("puzzle"));
try {
  /** @type {Puzzles} */
  const puzzles = await patiently(`/tables/${id}/puzzles`, (share) => {
    progress.value = share;
  });
  if (puzzles.players.length) offer(puzzles);
  else
    showCard({
      heading: "No puzzles",
      text: "Nobody here made a move that cost them much.",
      actions: [backToGame("primary")],
    });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  showCard({ heading: "No puzzles yet", text: error.message, actions: [backToGame("primary")] });
} finally {
  progress.hidden = true;
}

/** @param {Puzzles} puzzles */
function offer({ title, names, players, you }) {
  const board = new Board(byId("board"), plan);
  const solver = new Solver(id, board);
  board.letter({ title, names: namesOnBoard(names, you) });
  byId("viewer").hidden = false;
  byId("whose").hidden = players.length < 2;
  chooser.replaceChildren(
    ...players.map(({ arm, name }) => html("option", {}, arm === you ? "Yours" : name)),
  );
  chooser.addEventListener("change", () => pose(chooser.selectedIndex, []));

  /**
   * @param {number} who
   * @param {boolean[]} found For each puzzle that is behind them, whether they found its move themselves.
   */
  function pose(who, found) {
    const { arm, puzzles } = players[who];
    chooser.selectedIndex = who;
    readdress(`${here().pathname}#arm=${arm}&found=${found.map(Number).join("")}`);
    showCount(found, puzzles.length);
    if (found.length >= puzzles.length) return finish(who, found);
    const onward = found.length + 1 < puzzles.length ? "Next" : "Finish";
    solver.pose(puzzles[found.length], arm, onward, (wasFound) => pose(who, [...found, wasFound]));
  }

  /** @type {(who: number, found: boolean[]) => void} */
  function finish(who, found) {
    const [count, next] = [found.filter(Boolean).length, players[who + 1]];
    const { arm, name, puzzles } = players[who];
    solver.rest(puzzles[puzzles.length - 1], arm);
    showCard({
      heading: count === found.length ? "Wahoo!" : count ? "Nicely done" : "Now you know",
      text: `${arm === you ? "You" : name} found ${count} of ${found.length} better move${found.length > 1 ? "s" : ""}.`,
      look: count ? "right" : "",
      actions: [
        next?.yours && button(`${next.name}'s turn`, () => pose(who + 1, []), "primary"),
        backToGame(next?.yours ? "" : "primary"),
        button("Start over", () => pose(who, [])),
      ],
    });
  }

  // A page that is loaded again keeps its place.
  const asked = new URLSearchParams(here().hash.slice(1));
  const who = Math.max(
    0,
    players.findIndex(({ arm }) => `${arm}` === asked.get("arm")),
  );
  pose(
    who,
    [...(asked.get("found") ?? "")].slice(0, players[who].puzzles.length).map((digit) => digit === "1"),
  );
}
