/** Sending a player's commands, one roll or move at a time. */
import { Refusal } from "../../common/transport.js";

/** @import {Command, Connection} from "./connection.js" */
/** @import {ViewQueue} from "./view-queue.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} rest A roll or move is on its way.
 * @property {(message: string) => void} refused
 */

const TURN_COMMANDS = ["roll", "move"];

export class Commands {
  /** The step of a roll or move that is on its way. Nothing more is on offer until the table is past it. */
  sentAt = -1;
  unanswered = 0;
  #connection;
  #queue;
  #listener;

  /**
   * @param {Connection} connection
   * @param {ViewQueue} queue
   * @param {Listener} listener
   */
  constructor(connection, queue, listener) {
    this.#connection = connection;
    this.#queue = queue;
    this.#listener = listener;
  }

  /**
   * @param {Command} command
   * @param {number} step The one on the screen.
   */
  async send(command, step) {
    const queue = this.#queue;
    if (TURN_COMMANDS.includes(command.type)) {
      if (step === this.sentAt) return;
      this.sentAt = step;
      this.#listener.rest();
    }
    this.unanswered++;
    try {
      const view = await this.#connection.send(command, step);
      if (view.step === queue.step + 1) queue.add(view); // otherwise the socket has it in hand
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.sentAt = -1;
      if (error.view && error.view.step > queue.step) queue.add(error.view);
      this.#listener.refused(error.message);
    } finally {
      this.unanswered--;
    }
  }
}
