/** Shows views one after another, each once its events have been played out. */

/** @import {Event as GameEvent, View} from "../../types.js" */

/**
 * @typedef {object} Screen
 * @property {(event: GameEvent, ms: number, view: View) => Promise<void>} play
 * @property {() => void} skip Ends the event that is being played.
 * @property {(view: View) => void} show
 */

const LONGEST_BACKLOG = 5;

export class ViewQueue {
  /** @type {{view: View, events: GameEvent[]}[]} */
  #waiting = [];
  #screen;
  /** The last step heard of, which the screen may not have reached. */
  step = -1;
  busy = false;
  #skippedTo = -1;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * The same step may come again, with news of who is connected.
   * @param {View} view
   */
  add(view) {
    if (view.step < this.step) return;
    this.#waiting.push({ view, events: view.step === this.step + 1 ? view.events : [] });
    this.step = view.step;
    this.#run();
  }

  /** @param {View} view Shown in place of all that is waiting. */
  cutTo(view) {
    this.#waiting = [{ view, events: [] }];
    this.step = view.step;
    this.#skippedTo = -1;
    this.#run();
  }

  /** Catches up with all that has been heard of. */
  skip() {
    this.#skippedTo = this.step;
    this.#screen.skip();
  }

  async #run() {
    if (this.busy) return;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      this.busy = true;
      try {
        for (const event of next.events) {
          const skipped = next.view.step <= this.#skippedTo;
          const hurry = skipped || document.hidden || this.step - next.view.step > LONGEST_BACKLOG;
          await this.#screen.play(event, hurry ? 0 : event.ms, next.view);
        }
      } finally {
        this.busy = false;
      }
      this.#screen.show(next.view);
    }
  }
}
