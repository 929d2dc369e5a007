/** A game that plays itself, in silence, and only while someone can see it and wants it to. */
import { Board } from "../board/board.js";
import { byId, sleep, wantsMotion } from "../common/dom.js";
import { recall, remember } from "../common/memory.js";

/** @import {BoardView} from "../types.js" */
/** @typedef {[arm: number, die: number | null, routes: number[][]]} ShownMove */

const [THROW_MS, HOP_MS, KNOCK_MS, REST_MS, NEW_GAME_MS] = [550, 190, 600, 600, 4000];

/** @param {{board: BoardView, opening: number[][], picture: number[][], first: number, moves: ShownMove[]}} game */
export async function liven({ board: plan, opening, picture, first, moves }) {
  const [board, pause] = [new Board(byId("board"), plan), byId("pause-board")];
  board.letter({ title: "Wahoo" });
  board.show(picture);
  let { paused } = recall("living-board", { paused: false });
  let inView = false;
  let wake = () => {};

  function showPause() {
    pause.hidden = !wantsMotion();
    pause.setAttribute("aria-pressed", `${paused}`);
    wake();
  }
  pause.addEventListener("click", () => {
    paused = !paused;
    remember("living-board", { paused });
    showPause();
  });
  matchMedia("(prefers-reduced-motion: reduce)").addEventListener("change", showPause);
  document.addEventListener("visibilitychange", () => wake());
  new IntersectionObserver((changes) => {
    inView = changes[changes.length - 1].isIntersecting;
    wake();
  }).observe(board.element);
  showPause();

  for (let next = first; board.element.isConnected; next = (next + 1) % moves.length) {
    await sleep(next ? REST_MS : NEW_GAME_MS);
    while (paused || !inView || document.hidden || !wantsMotion())
      await new Promise((done) => {
        wake = () => done(null);
      });
    if (!next) board.show(opening);
    await play(board, moves[next]);
  }
}

/**
 * @param {Board} board
 * @param {ShownMove} move
 */
async function play(board, [arm, die, routes]) {
  if (die) await board.dice.throw(arm, [die], THROW_MS);
  for (const [captured, [source, ...route]] of routes.entries())
    await board.marbles.carry(source, route, captured ? KNOCK_MS : HOP_MS * (route.length + 1), () => {});
}
