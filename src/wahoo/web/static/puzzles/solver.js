/** One puzzle on the board: choosing a move, seeing it played, and hearing what the coach makes of it. */

import { Picker } from "../board/picker.js";
import { Playback } from "../board/playback.js";
import { button, byId, html, wantsMotion } from "../common/dom.js";
import { playSound } from "../common/sounds.js";
import { call, reporting } from "../common/transport.js";
import { showCard } from "./card.js";

/** @import {Board} from "../board/board.js" */
/** @import {Attempt, MoveView, Puzzle} from "../types.js" */

/** @typedef {{puzzle: Puzzle, arm: number, onward: string, done: (wasFound: boolean) => void}} Posed */

export class Solver {
  #id;
  #board;
  #picker;
  #playback;
  /** @type {Posed | null} */
  #posed = null;
  #isBusy = false;

  /**
   * @param {string} id
   * @param {Board} board
   */
  constructor(id, board) {
    this.#id = id;
    this.#board = board;
    this.#playback = new Playback(board);
    this.#picker = new Picker(board, {
      play: ({ move }) => this.#try(move),
      missed: (hole) => this.#explain(hole),
    });
    addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey, target }) => {
      if (altKey || ctrlKey || metaKey || target instanceof HTMLSelectElement || !/^[1-9]$/.test(key)) return;
      /** @type {HTMLElement | undefined} */ (byId("choices").children[Number(key) - 1])?.click();
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} arm
   * @param {string} onward What the button to the next one says.
   * @param {Posed["done"]} done
   */
  pose(puzzle, arm, onward, done) {
    this.rest(puzzle, arm);
    this.#posed = { puzzle, arm, onward, done };
    this.#picker.offer(puzzle);
    showCard({
      heading: "Find the best move",
      text: puzzle.prompt,
      choices: puzzle.moves.map((move) => this.#choice(move)),
      actions: [button("Show me", () => this.#try(""))],
    });
    this.#board.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Lays out a puzzle's board with nothing on offer.
   * @param {Puzzle} puzzle
   * @param {number} arm
   */
  rest({ marbles, rolled, dice }, arm) {
    this.#posed = null;
    this.#playback.skip();
    this.#board.show(marbles, arm);
    this.#board.showTurn(arm);
    this.#board.showTrail(arm, []);
    this.#board.dice.show(arm, rolled, dice);
    this.#picker.offer(null);
  }

  /** @param {MoveView} move */
  #choice(move) {
    const [show, hide] = [() => this.#picker.preview(move), () => this.#picker.preview(null)];
    const click = () => this.#try(move.move);
    /** @param {PointerEvent} event */
    const pointerenter = ({ pointerType }) => pointerType === "mouse" && show();
    return html(
      "button",
      {
        class: "button",
        "data-move": move.move,
        click,
        pointerenter,
        pointerleave: hide,
        focus: show,
        blur: hide,
      },
      move.words,
    );
  }

  /** @param {number | undefined} hole */
  #explain(hole) {
    const { prompt = "", reasons = [] } = this.#posed?.puzzle ?? {};
    const reason = reasons.find(({ marbles }) => hole !== undefined && marbles.includes(hole));
    byId("text").textContent = reason ? `That marble cannot move. ${reason.text}` : prompt;
  }

  /** @param {string} move None asks for the best. */
  async #try(move) {
    const posed = this.#posed;
    if (!posed || this.#isBusy) return;
    this.#isBusy = true;
    await reporting(byId("problem"), async () => {
      const query = new URLSearchParams({ move });
      /** @type {Attempt} */
      const attempt = await call("GET", `/tables/${this.#id}/puzzles/${posed.puzzle.step}?${query}`);
      if (posed === this.#posed) await this.#playOut(attempt, posed);
      if (posed === this.#posed) this.#tell(attempt, posed);
    });
    this.#isBusy = false;
  }

  /** @type {(attempt: Attempt, posed: Posed) => Promise<void>} */
  async #playOut({ events }, posed) {
    this.rest(posed.puzzle, posed.arm);
    this.#posed = posed;
    for (const choice of byId("choices").children) choice.setAttribute("aria-disabled", "true");
    this.#board.element.scrollIntoView({ block: "nearest", behavior: wantsMotion() ? "smooth" : "auto" });
    for (const event of events) if (posed === this.#posed) await this.#playback.play(event);
  }

  /** @type {(attempt: Attempt, posed: Posed) => void} */
  #tell({ grade, solved, heading, text, marbles }, { puzzle, arm, onward, done }) {
    const wasFound = solved && grade !== "shown";
    this.#board.show(marbles, arm);
    if (wasFound) playSound("wahoo");
    const again = () => this.pose(puzzle, arm, onward, done);
    showCard({
      heading,
      text,
      look: wasFound ? "right" : solved ? "" : "wrong",
      actions: solved
        ? [button(onward, () => done(wasFound), "primary")]
        : [button("Try again", again, "primary"), button("Show me", () => this.#try(""))],
    });
  }
}
