/** The replay's frames, fetched a page at a time as they are needed. */
import { call } from "../common/transport.js";

/** @import {Frame, ReplayPage} from "../types.js" */

export class Frames {
  /** How many rolls and moves the game has. */
  steps = 0;
  /** @type {Record<number, string>} By arm. */
  names = {};
  #id;
  /** @type {Map<number, Frame>} */
  #known = new Map();

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  /**
   * @param {number} step
   * @returns {Promise<Frame>} The last frame, if the game is shorter.
   */
  async at(step) {
    if (!this.#known.has(step)) {
      /** @type {ReplayPage} */
      const page = await call("GET", `/tables/${this.#id}/replay?step=${step}`);
      if (page.steps !== this.steps) this.#known.clear(); // the game is still being played
      this.steps = page.steps;
      this.names = page.names;
      for (const [index, frame] of page.frames.entries()) this.#known.set(page.first + index, frame);
    }
    return /** @type {Frame} */ (this.#known.get(Math.min(step, this.steps)));
  }
}
