/** Coming back to a table: what was missed is played on the board before the present is shown. */

import { sleep } from "../../common/dom.js";
import { call } from "../../common/transport.js";
import { recallForTable, rememberForTable } from "./table-memory.js";

/** @import {LogLine} from "../../common/message-feed.js" */
/** @import {Listener} from "./connection.js" */
/** @import {Missed, SharedView, View} from "../../types.js" */

// The others may be waiting, so a long absence is played faster.
const LONGEST_MS = 20_000;
const FIRST_LOOK_MS = 600;

/** @param {SharedView} view */
const lengthOf = (view) => view.events.reduce((sum, event) => sum + event.ms, 0);

export class CatchUp {
  /** @type {View | undefined} The present. */
  live;
  /** @type {LogLine[]} */
  #log = [];
  /** @type {object | null} Stands for the catching up that is under way. */
  #round = null;
  #tableId;
  #listener;
  isPlaying = false;

  /**
   * @param {string} tableId
   * @param {Listener} listener
   */
  constructor(tableId, listener) {
    this.#tableId = tableId;
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#hasMissedSteps() && this.#catchUp());
  }

  /**
   * Hands a view on to the page, unless the page is in the past.
   * @param {View} view
   * @param {LogLine[]} [log] Comes with the first view of each connection.
   */
  pass(view, log) {
    const isNew = view.step !== this.live?.step;
    this.#log = log ?? (isNew ? [...this.#log, ...view.events].slice(-60) : this.#log);
    this.live = view;
    if (this.#round) return;
    if (log && this.#hasMissedSteps()) return void this.#catchUp();
    if (log) this.#listener.welcome(view, log);
    else this.#listener.view(view);
    this.#noteSeen();
  }

  /** Cuts to the present. */
  skip() {
    if (!this.#round || !this.live) return;
    [this.#round, this.isPlaying] = [null, false];
    this.#listener.welcome(this.live, this.#log);
    this.#noteSeen();
  }

  get #seen() {
    return Number(recallForTable("seen", this.#tableId)) || 0;
  }

  #noteSeen() {
    if (!document.hidden && this.live) rememberForTable("seen", this.#tableId, this.live.step);
  }

  #hasMissedSteps() {
    const view = this.live;
    if (!view?.position || this.#round || document.hidden) return false;
    return view.you.arms.length > 0 && view.settings.pace !== "instant" && this.#seen < view.step;
  }

  async #catchUp() {
    const round = {};
    this.#round = round;
    const path = `/tables/${this.#tableId}/missed?seen=${this.#seen}&until=${this.live?.step}`;
    /** @type {Missed} */
    const { views } = await call("GET", path).catch(() => ({ views: [] }));
    const speed = Math.min(1, LONGEST_MS / views.reduce((sum, view) => sum + lengthOf(view), 0));
    for (const [index, past] of views.entries()) {
      if (this.#round !== round || !this.live) return;
      const view = this.#asShown(past, this.live, speed);
      this.isPlaying = true;
      if (index) this.#listener.view(view);
      else this.#listener.welcome(view, []);
      await sleep(index ? lengthOf(view) : FIRST_LOOK_MS);
    }
    if (this.#round === round) this.skip();
  }

  /**
   * @param {SharedView} past
   * @param {View} live
   * @param {number} speed
   * @returns {View}
   */
  #asShown(past, { you, seats, evening }, speed) {
    const events = past.events.map((event) => ({ ...event, ms: Math.round(event.ms * speed) }));
    const nothing = { may_act: false, may_take_back: false, may_rematch: false, may_play_on: false };
    return { ...past, events, seats, evening, waiting: null, you: { ...you, ...nothing } };
  }
}
