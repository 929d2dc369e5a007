/** The replay: the board, its caption, and the slider, buttons and keys that move through the game. */

import { percent } from "../coach/words.js";
import { showDice } from "../dice.js";
import { byId, html, sleep } from "../dom.js";
import { reporting } from "../transport.js";
import { Frames } from "./frames.js";

/** @import {Board} from "../board/board.js" */
/** @import {CostlyMove, Frame} from "../types.js" */
/** @import {View} from "../types.js" */

const PLAYING_MS = 650;
const HOP_MS = 110;
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };
const [slider, caption] = [byId("slider", HTMLInputElement), byId("caption")];

export class Viewer {
  /** The step that was last asked for. The board follows as soon as it can. */
  step = 0;
  /** @type {(step: number) => void} */
  onStep = () => {};
  #board;
  #view;
  #frames;
  /** @type {{step: number, lesson?: CostlyMove} | null} */
  #wanted = null;
  #shown = -1;
  /** @type {Promise<void> | null} */
  #drawing = null;
  /** @type {object | null} Stands for the run of steps that is playing by itself. */
  #run = null;

  /**
   * @param {Board} board
   * @param {View} view
   */
  constructor(board, view) {
    this.#board = board;
    this.#view = view;
    this.#frames = new Frames(view.id);
    slider.addEventListener("input", () => this.goTo(slider.valueAsNumber));
    byId("back").addEventListener("click", () => this.#stepBy(-1));
    byId("forward").addEventListener("click", () => this.#stepBy(1));
    byId("play").addEventListener("click", () => (this.#run ? this.#setRun(null) : this.#play()));
    addEventListener("keydown", (event) => {
      if (!(event.key in KEYS) || event.target === slider || event.altKey || event.ctrlKey || event.metaKey)
        return;
      event.preventDefault();
      this.#stepBy(KEYS[event.key]);
    });
  }

  /**
   * @param {number} step
   * @param {CostlyMove} [lesson] A choice made there, to be shown beside the better one.
   */
  goTo(step, lesson) {
    this.#setRun(null);
    return this.#seek(step, lesson);
  }

  /** @param {number} change */
  #stepBy(change) {
    this.goTo(Math.max(0, Math.min(this.step + change, this.#frames.steps)));
  }

  /** @param {object | null} run */
  #setRun(run) {
    this.#run = run;
    byId("play").textContent = run ? "Pause" : "Play";
  }

  async #play() {
    const run = {};
    this.#setRun(run);
    if (this.step >= this.#frames.steps) await this.#seek(0);
    while (this.#run === run && this.step < this.#frames.steps && !byId("problem").textContent) {
      await this.#seek(this.step + 1);
      await sleep(PLAYING_MS);
    }
    if (this.#run === run) this.#setRun(null);
  }

  /**
   * @param {number} step
   * @param {CostlyMove} [lesson]
   */
  #seek(step, lesson) {
    this.step = step;
    this.#wanted = { step, lesson };
    slider.value = `${step}`;
    this.onStep(step);
    this.#drawing ??= reporting(byId("problem"), () => this.#catchUp()).finally(() => {
      this.#drawing = null;
    });
    return this.#drawing;
  }

  /** However fast the slider is dragged, one page is fetched at a time. */
  async #catchUp() {
    while (this.#wanted) {
      const wanted = this.#wanted;
      const frame = await this.#frames.at(wanted.step);
      if (wanted === this.#wanted && wanted.step === this.#shown + 1) await this.#hop(frame, wanted);
      if (wanted !== this.#wanted) continue;
      this.#wanted = null;
      this.#draw(frame, Math.min(wanted.step, this.#frames.steps), wanted.lesson);
    }
  }

  /**
   * @param {Frame} frame
   * @param {object} wanted
   */
  async #hop({ events }, wanted) {
    this.#board.showOffers([]);
    this.#shown = Number.NaN;
    for (const { source, route } of events) {
      if (source === undefined || !route || wanted !== this.#wanted) continue;
      await this.#board.marbles.carry(source, route, HOP_MS * Math.max(route.length, 2), () => {});
    }
  }

  /**
   * @param {Frame} frame
   * @param {number} step
   * @param {CostlyMove} [lesson]
   */
  #draw(frame, step, lesson) {
    const [board, { steps }, [event]] = [this.#board, this.#frames, frame.events];
    this.step = this.#shown = step;
    board.show(frame.marbles, this.#view.you.arms[0]);
    board.showTurn(event && !lesson ? event.arm : frame.turn);
    showDice(byId("dice"), frame.rolled, frame.dice.length ? frame.dice : frame.rolled);
    const [played, better] = [lesson?.played, lesson?.better].map((option) =>
      frame.moves.filter(({ move }) => move === option?.move),
    );
    board.showOffers([...played, ...better], better);
    if (lesson) {
      board.showTrail(frame.turn, played[0]?.route ?? []);
      caption.replaceChildren(
        html("b", {}, `Better (${percent(lesson.better.chance)}): `),
        `${lesson.better.label}. ${lesson.reason}`,
      );
    } else {
      const trail =
        event?.route && event.source !== undefined ? [event.source, ...event.route.slice(0, -1)] : [];
      board.showTrail(event?.arm ?? null, trail);
      caption.textContent = frame.events.map(({ text }) => text).join(" ") || this.#opening(frame);
    }
    slider.max = `${steps}`;
    slider.value = `${step}`;
    slider.setAttribute("aria-valuetext", `Step ${step} of ${steps}`);
    byId("branch", HTMLButtonElement).disabled = frame.turn === null || frame.events.some(isWin);
    byId("viewer").dataset.step = `${step}`;
  }

  /** @param {Frame} frame */
  #opening({ turn }) {
    const first = this.#view.seats.find(({ arm }) => arm === turn);
    return `The game begins. ${first?.name} goes first.`;
  }
}

/** @param {import("../types.js").Event} event */
const isWin = ({ type }) => type === "finished";
