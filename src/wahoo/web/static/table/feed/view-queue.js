/** Shows views one after another, each once what led to it has been played out. */

/** @import {Happening, View} from "../../types.js" */

/**
 * @typedef {object} Screen
 * @property {(happening: Happening, ms: number, view: View) => Promise<void>} play
 * @property {() => void} skip Ends the happening that is being played.
 * @property {(view: View) => void} show It may draw in a microtask.
 */

const LONGEST_BACKLOG = 5;

export class ViewQueue {
  /** @type {{view: View, happenings: Happening[]}[]} */
  #waiting = [];
  #screen;
  #isRunning = false;
  #skippedTo = -1;
  /** The last step heard of, which the screen may not have reached. */
  step = -1;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {View} view The same step may come again, with news of who is connected. */
  add(view) {
    if (view.step < this.step) return;
    this.#waiting.push({ view, happenings: view.step === this.step + 1 ? view.events : [] });
    this.step = view.step;
    this.#run();
  }

  /** @param {View} view Shown in place of all that is waiting. */
  cutTo(view) {
    this.#waiting = [{ view, happenings: [] }];
    this.step = view.step;
    this.#skippedTo = Math.min(this.#skippedTo, view.step);
    this.#run();
  }

  /** Catches up with all that has been heard of. */
  skip() {
    this.#skippedTo = this.step;
    this.#screen.skip();
  }

  async #run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
        const { view, happenings } = next;
        for (const happening of happenings) {
          const hurry = view.step <= this.#skippedTo || this.step - view.step > LONGEST_BACKLOG;
          await this.#screen.play(happening, hurry ? 0 : happening.ms, view);
        }
        await this.#screen.show(view);
      }
    } finally {
      this.#isRunning = false;
    }
  }
}
