/** Plays the scenes of a lesson on the board. Wahoo has worked out beforehand where each move leads. */
import { Board } from "../board/board.js";
import { sparkle } from "../board/callouts.js";
import { landingOf, sourceOf } from "../board/offers.js";
import { Picker } from "../board/picker.js";
import { Playback } from "../board/playback.js";
import { dieIcon } from "../common/dice.js";
import { button, byId, html, sleep, wantsMotion } from "../common/dom.js";
import { addNote, announce, offer, say, usesKeys } from "./panel.js";
import { Pointers } from "./pointers.js";

/** @import {Action, Lesson, MoveView, Prompt, Scene} from "../types.js" */

const LEARNER = 0;
const LAP_HOP_MS = 75;
const SEE_THE_SLIP_MS = 1300;

export class Stage {
  #lesson;
  #board;
  #playback;
  #picker;
  #pointers;
  #movesMade = 0;
  /** @type {{prompt: Prompt, actions: Action[], isHelped: boolean, take: (action: Action) => void} | null} */
  #asked = null;

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.#lesson = lesson;
    this.#board = new Board(byId("board"), lesson.board);
    this.#board.letter({ names: { [LEARNER]: "You", [lesson.rival.arm]: lesson.rival.name } });
    this.#playback = new Playback(this.#board);
    this.#pointers = new Pointers(this.#board);
    this.#picker = new Picker(this.#board, {
      play: (move) => this.#take((action) => action.move === move),
      changed: () => this.#point(),
      missed: (hole) => {
        const reason = this.#asked?.prompt.reasons.find(({ marbles }) => marbles.includes(hole ?? -1));
        addNote(reason?.text ?? "");
      },
    });
    this.#board.onTap(() => this.#take((action) => !action.move));
  }

  /**
   * The whole way round, marked on the board, with a marble that runs it.
   * @param {Promise<unknown>} seen Cuts the run short.
   */
  async showLap(seen) {
    const { lap, scenes } = this.#lesson;
    const { marbles } = scenes[0].prompts[scenes[0].prompts.length - 1];
    this.#board.show(marbles);
    this.#board.showTrail(LEARNER, lap);
    this.#pointers.star(lap[lap.length - 1]);
    /** @param {number} ms */
    const wait = (ms) => Promise.race([sleep(ms), seen]);
    if (wantsMotion()) {
      await wait(700);
      await this.#board.marbles.carry(marbles[LEARNER][0], lap, LAP_HOP_MS * lap.length, () => {}, wait);
      this.#pointers.star(null);
    }
    await seen;
  }

  /** The board as the last scene leaves it, also for someone who comes back to it. */
  showTheWin() {
    const { prompts } = this.#lesson.scenes[this.#lesson.scenes.length - 1];
    const win = prompts.flatMap(({ actions }) => actions).find(({ right, next }) => right && next === null);
    if (win) this.#board.show(win.marbles);
  }

  /** @param {Scene} scene Ends when the learner has got through it. */
  async play({ prompts }) {
    /** @type {number | null} */
    let next = prompts.length - 1;
    /** @type {Action | undefined} */
    let action;
    this.#board.showTrail(LEARNER, []);
    while (next !== null) {
      action = await this.#ask(prompts[next], action);
      for (const event of action.events)
        await this.#playback.play(event, event.ms, () => announce(event.text));
      this.#board.show(action.marbles);
      if (action.right) {
        if (action.move && landingOf(action.move) === prompts[next].star) this.#cheer(action.move);
        next = action.next;
      } else {
        say("Oops! That misses the star.");
        await sleep(SEE_THE_SLIP_MS);
        this.#board.showTrail(LEARNER, []);
      }
    }
    this.#pointers.star(null);
    this.#board.dice.clear();
  }

  /**
   * After a slip, only the moves that lead on are offered, so that nobody is stuck.
   * @param {Prompt} prompt
   * @param {Action | undefined} last
   * @returns {Promise<Action>}
   */
  #ask(prompt, last) {
    const hasSlipped = last?.right === false;
    const { marbles, rolled, star, reasons } = prompt;
    const actions = prompt.actions.filter(({ right }) => right || !hasSlipped);
    const moves = actions.flatMap(({ move }) => move ?? []);
    this.#board.show(marbles);
    this.#pointers.star(star, star !== null && marbles.flat().includes(star));
    say(prompt.say, hasSlipped ? "Try again. Follow the hand." : "", prompt.wanted);
    if (rolled.length) {
      this.#board.dice.show(LEARNER, rolled, prompt.dice);
      this.#picker.offer({ moves, marbles, reasons });
      offer(...moves.map((move, index) => this.#moveButton(move, index, star)));
    } else {
      // A roll that was no good stays in view, since the words are about it.
      if (!last || last.move) this.#board.dice.wait(LEARNER, this.#lesson.dice);
      const roll = button("Roll", () => this.#take(() => true), "primary large");
      roll.dataset.key = "r";
      offer(roll);
    }
    return new Promise((take) => {
      this.#asked = { prompt, actions, take, isHelped: hasSlipped || !this.#movesMade };
      this.#point();
    });
  }

  /** @param {MoveView} move It has reached the star. */
  #cheer(move) {
    if (!move.captures) sparkle(this.#board, landingOf(move), LEARNER); // a capture has its own sparks
  }

  /** @param {(action: Action) => boolean} isMeant */
  #take(isMeant) {
    const action = this.#asked?.actions.find(isMeant);
    if (!action) return;
    this.#asked?.take(action);
    this.#asked = null;
    if (action.move) this.#movesMade++;
    this.#picker.offer(null);
    this.#pointers.hand(null);
    offer();
  }

  #point() {
    if (!this.#asked) return;
    const { prompt, actions, isHelped } = this.#asked;
    const right = actions.flatMap(({ move, right }) => (right && move) || []);
    const picked = right.find((move) => this.#picker.picked.includes(move));
    const best = right.find((move) => landingOf(move) === prompt.star) ?? right[0];
    const hole = picked ? landingOf(picked) : best ? sourceOf(best) : null;
    const [die] = this.#board.dice.spots(LEARNER, this.#lesson.dice).slice(-1);
    const point = hole === null ? { x: die.x + 4, y: die.y + 5 } : this.#board.points[hole];
    this.#pointers.hand(point, !isHelped && !picked);
  }

  /**
   * @param {MoveView} move
   * @param {number} index
   * @param {number | null} star
   */
  #moveButton(move, index, star) {
    const show = () => this.#asked && this.#picker.preview(move);
    const hide = () => this.#picker.preview(null);
    return html(
      "button",
      {
        type: "button",
        class: "button lesson-move",
        "data-key": index + 1,
        click: () => this.#take((action) => action.move === move),
        focus: () => usesKeys() && show(),
        pointermove: ({ pointerType }) => pointerType === "mouse" && show(),
        blur: hide,
        pointerleave: hide,
      },
      ...move.dice.map(dieIcon),
      html("span", {}, move.label),
      landingOf(move) === star && html("span", { class: "visually-hidden" }, ", to the star"),
    );
  }
}
