/** The replay: the board, its caption, and the slider, buttons and keys that move through the game. */

import { Playback } from "../board/playback.js";
import { byId, html, sleep } from "../common/dom.js";
import { reporting } from "../common/transport.js";
import { Frames } from "./frames.js";
import { namesOnBoard } from "./lettering.js";

/** @import {Board} from "../board/board.js" */
/** @import {CostlyMove, Frame, View, Viewpoint} from "../types.js" */

/**
 * A step, and what the review has to say of it.
 * @typedef {{step: number, costly?: CostlyMove, story?: string}} Place
 */

const BETWEEN_STEPS_MS = 350;
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };
const [slider, caption] = [byId("slider", HTMLInputElement), byId("caption")];

export class Viewer {
  /** @type {Place} What was last asked for. The board follows as soon as it can. */
  place = { step: 0 };
  /** Whether a game could go on from the step that is shown. */
  isPlayable = false;
  onPlace = () => {};
  #board;
  #view;
  #viewpoint;
  #frames;
  #playback;
  /** @type {Place | null} */
  #drawn = null;
  /** @type {Promise<void> | null} */
  #drawing = null;
  /** @type {object | null} Stands for the run of steps that is playing by itself. */
  #run = null;

  /**
   * @param {Board} board
   * @param {View} view
   * @param {Viewpoint} viewpoint
   */
  constructor(board, view, viewpoint) {
    this.#viewpoint = viewpoint;
    this.#board = board;
    this.#view = view;
    this.#frames = new Frames(view.id);
    this.#playback = new Playback(board);
    slider.addEventListener("input", () => this.goTo({ step: slider.valueAsNumber }));
    byId("back").addEventListener("click", () => this.#stepBy(-1));
    byId("forward").addEventListener("click", () => this.#stepBy(1));
    byId("play").addEventListener("click", () => (this.#run ? this.#setRun(null) : this.#play()));
    addEventListener("keydown", (event) => {
      const isTaken = event.target instanceof Element && event.target.closest("#slider, .scrolls");
      if (!(event.key in KEYS) || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#stepBy(KEYS[event.key]);
    });
  }

  /** How many rolls and moves the game has. */
  get steps() {
    return this.#frames.steps;
  }

  /** @param {Place} place */
  goTo(place) {
    this.#setRun(null);
    return this.#seek(place);
  }

  /** @param {number} change */
  #stepBy(change) {
    this.goTo({ step: Math.max(0, Math.min(this.place.step + change, this.steps)) });
  }

  /** @param {object | null} run */
  #setRun(run) {
    this.#run = run;
    byId("play").textContent = run ? "Pause" : "Play";
  }

  async #play() {
    const run = {};
    this.#setRun(run);
    if (this.place.step >= this.steps) await this.#seek({ step: 0 });
    while (this.#run === run && this.place.step < this.steps && !byId("problem").textContent) {
      await this.#seek({ step: this.place.step + 1 });
      await sleep(BETWEEN_STEPS_MS);
    }
    if (this.#run === run) this.#setRun(null);
  }

  /** @param {Place} place */
  #seek(place) {
    this.place = place;
    this.#playback.skip();
    this.#showSlider();
    this.#drawing ??= reporting(byId("problem"), () => this.#catchUp()).finally(() => {
      this.#drawing = null;
    });
    return this.#drawing;
  }

  /** However fast the slider is dragged, one page is fetched at a time. */
  async #catchUp() {
    while (this.place !== this.#drawn) {
      const { place } = this;
      const frame = await this.#frames.at(place.step);
      const isNext = this.#drawn && place.step === this.#drawn.step + 1 && !place.costly && !place.story;
      if (place === this.place && isNext) await this.#animate(frame, place);
      if (place === this.place) this.#draw(frame, place);
    }
  }

  /**
   * @param {Frame} frame
   * @param {Place} place
   */
  async #animate(frame, place) {
    this.#drawn = null;
    this.#board.showOffers([]);
    this.#board.showTurn(frame.events[0].arm);
    for (const event of frame.events.filter(({ dice, route }) => dice || route)) {
      if (place === this.place) await this.#playback.play(event, event.ms, () => this.#tell(frame, place));
    }
  }

  /**
   * @param {Frame} frame
   * @param {Place} place
   */
  #draw(frame, place) {
    const [board, { names }, [event]] = [this.#board, this.#frames, frame.events];
    place.step = Math.min(place.step, this.steps);
    this.#drawn = place;
    board.letter({ title: this.#view.title, names: namesOnBoard(names, this.#viewpoint.you) });
    board.show(frame.marbles, this.#viewpoint.arms[0]);
    board.showTurn(event ? event.arm : frame.turn);
    if (event) board.dice.show(event.arm ?? 0, frame.rolled, frame.dice.length ? frame.dice : frame.rolled);
    else board.dice.clear();
    const [played, better] = [place.costly?.played, place.costly?.better].map((option) =>
      frame.moves.filter(({ move }) => move === option?.move),
    );
    board.showOffers([...played, ...better], better);
    const trail =
      event?.route && event.source !== undefined ? [event.source, ...event.route.slice(0, -1)] : [];
    board.showTrail(event?.arm ?? null, place.costly ? (played[0]?.route ?? []) : trail);
    this.#tell(frame, place);
    this.isPlayable = frame.turn !== null && !frame.events.some(({ type }) => type === "finished");
    byId("branch").setAttribute("aria-disabled", `${!this.isPlayable}`);
    byId("viewer").dataset.step = `${place.step}`;
    this.#showSlider();
  }

  /**
   * @param {Frame} frame
   * @param {Place} place
   */
  #tell({ events, turn }, { costly, story }) {
    const { you } = this.#viewpoint;
    const name = turn === you ? "You" : this.#frames.names[turn ?? 0];
    /** @type {(look: string, heading: string, text: string) => HTMLElement} */
    const line = (look, heading, text) => html("p", { class: look }, heading && html("b", {}, heading), text);
    const told = events.map(({ text, to }) => to?.[you ?? -1] ?? text).join(" ");
    const news = story ?? (told || `The game begins. ${name} went first.`);
    const lines = costly
      ? [
          line("played", `${name} played: `, `${costly.played.label}.`),
          line("better", "Better: ", `${costly.better.label}. ${costly.reason}`),
        ]
      : [line("", "", news)];
    // Written twice, it would be read aloud twice.
    if (lines.map((each) => each.textContent).join("") === caption.textContent) return;
    caption.replaceChildren(...lines);
    // It does not shrink again, so that the chart stays still under a finger.
    caption.style.minHeight = costly ? "" : `${caption.offsetHeight}px`;
  }

  #showSlider() {
    const { step } = this.place;
    slider.max = `${this.steps}`;
    slider.value = `${step}`;
    slider.style.setProperty("--done", `${step / Math.max(this.steps, 1)}`);
    slider.setAttribute("aria-valuetext", `Step ${step} of ${this.steps}`);
    this.onPlace();
  }
}
