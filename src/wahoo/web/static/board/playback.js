/** Playing out one happening on a board: its die or marble, its sound, and its big moment. It needs no table. */
import { playSound } from "../common/sounds.js";
import { callOut, jolt, sparkle } from "./callouts.js";

/** @import {Board} from "./board.js" */
/** @import {Happening} from "../types.js" */

// The rest of an happening's time is for taking it in.
const THROWING_SHARE = 0.8;
const CARRYING_SHARE = 0.85;
const KNOCKED_OUT_SHARE = 0.55;

export class Playback {
  /** @type {(arm: number | null) => number} The degrees by which words about an arm are turned. */
  facing = () => 0;
  /** Called as a marble comes home. */
  onHome = () => {};
  #board;
  #skipped = false;
  #wake = () => {};

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** Ends the happening that is being played. */
  skip() {
    this.#skipped = true;
    this.#wake();
  }

  /**
   * @param {Happening} happening
   * @param {number} ms
   * @param {() => void} tell Called when its words would give nothing away: once the dice have landed.
   */
  async play(happening, ms = happening.ms, tell = () => {}) {
    const { type, dice, source, route } = happening;
    const arm = happening.arm ?? 0;
    const end = performance.now() + ms;
    this.#skipped = false;
    if (dice) {
      if (ms) playSound("dice", (THROWING_SHARE * ms) / 1000);
      await this.#board.dice.throw(arm, dice, THROWING_SHARE * ms, this.#wait);
    }
    tell();
    if (type === "take-back") this.#board.showTrail(arm, []);
    if (source !== undefined && route) {
      if (type === "move") await this.#move(happening, source, route, CARRYING_SHARE * ms);
      else await this.#sendBack(happening, source, route, KNOCKED_OUT_SHARE * ms);
    }
    if (ms) await this.#wait(end - performance.now());
  }

  /** @param {number} ms */
  #wait = async (ms) => {
    if (ms <= 0 || this.#skipped) return;
    await new Promise((done) => {
      this.#wake = () => done(null);
      setTimeout(done, ms);
    });
  };

  /**
   * @param {Happening} happening
   * @param {number} source
   * @param {number[]} route
   * @param {number} ms
   */
  async #move({ arm, shout, line, brisk, cheer_ms = 0, ms: planned }, source, route, ms) {
    const board = this.#board;
    const landing = route[route.length - 1];
    const color = Number(board.marbles.in(source)?.dataset.arm);
    /** @param {number} hop */
    const onHop = (hop) => this.#skipped || playSound(hop < route.length - 1 ? "hop" : "settle", hop);
    board.showTrail(arm, []);
    await board.marbles.carry(source, route, planned ? ms * (1 - cheer_ms / planned) : ms, onHop, this.#wait);
    board.showTrail(color, [source, ...route.slice(0, -1)]);
    if (!shout || document.hidden) return;
    this.onHome();
    callOut(board, "wahoo", [landing], { shout, line, brisk, by: color, facing: this.facing(arm) });
    if (!ms) return;
    sparkle(board, landing, color);
    playSound("wahoo");
  }

  /**
   * A capture, or the penalty for three in a row.
   * @param {Happening} happening
   * @param {number} source
   * @param {number[]} route
   * @param {number} ms
   */
  async #sendBack({ arm, by, shout, line, brisk }, source, route, ms) {
    const board = this.#board;
    const kind = by === undefined ? "setback" : "knock-out";
    if (shout && !document.hidden)
      callOut(board, kind, [source, ...route], {
        shout,
        line,
        brisk,
        by,
        of: arm ?? 0,
        facing: this.facing(arm),
      });
    if (ms) playSound(by === undefined ? "setback" : "capture");
    if (ms && by !== undefined) {
      sparkle(board, source, arm ?? 0);
      if (!brisk) jolt(board);
    }
    await board.marbles.carry(source, route, ms, () => this.#skipped || playSound("settle"), this.#wait);
  }
}
