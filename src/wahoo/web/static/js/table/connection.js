/** The line to the server: views come down a socket that mends itself, and commands go up by HTTP. */

import { sleep } from "../dom.js";
import { call, openSocket, Refusal } from "../transport.js";

/** @import {Line} from "./log.js" */
/** @import {View} from "../types.js" */

/**
 * @typedef {{type: string} & Record<string, unknown>} Command
 * @typedef {(command: Command) => Promise<void>} Send
 */

/**
 * @typedef {object} Listener
 * @property {(view: View, log: Line[]) => void} welcome The whole state, after each connection.
 * @property {(view: View) => void} view
 * @property {(arm: number, reaction: string) => void} reaction
 * @property {(message: string) => void} trouble
 * @property {(state: "up" | "down" | "gone") => void} line
 */

const PING_MS = 8000;
const PONG_PATIENCE_MS = 5000;
const LONGEST_RETRY_MS = 3000;
const GONE = 4404;
// These depend on the position that the player saw. The rest mean the same a step later.
const TIED_TO_THE_STEP = ["roll", "move", "take-back"];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #path;
  #listener;
  #retryMs = 0;
  #timer = 0;
  #gone = false;

  /**
   * @param {string} tableId
   * @param {Listener} listener
   */
  constructor(tableId, listener) {
    this.#path = `/tables/${tableId}`;
    this.#listener = listener;
    this.#open();
    addEventListener("online", () => this.#open());
    addEventListener("offline", () => this.#lost());
    // A phone that was locked may hold a socket that only looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.#ping());
  }

  /**
   * Sends a command until Wahoo answers. The server counts a repeat once.
   * @param {Command} command
   * @param {number} step
   * @returns {Promise<View>}
   */
  async send(command, step) {
    for (let conflicts = 0; ; ) {
      try {
        return await call("POST", `${this.#path}/commands`, { ...command, step });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.code === "unreachable" && !this.#gone) {
          this.#lost();
          await sleep(1000);
        } else if (
          error.code === "stale" &&
          error.view &&
          !TIED_TO_THE_STEP.includes(command.type) &&
          conflicts++ < 20
        ) {
          step = error.view.step;
        } else {
          throw error;
        }
      }
    }
  }

  #open() {
    if (this.#gone) return;
    this.#hangUp();
    const socket = openSocket(`${this.#path}/socket`);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => (code === GONE ? this.#end() : this.#lost());
    this.#socket = socket;
    this.#after(2 * PONG_PATIENCE_MS, () => this.#lost());
  }

  /** @param {any} message */
  #receive(message) {
    this.#after(PING_MS, () => this.#ping());
    if (message.type === "view") this.#listener.view(message.view);
    else if (message.type === "reaction") this.#listener.reaction(message.arm, message.reaction);
    else if (message.type === "trouble") this.#listener.trouble(message.message);
    else if (message.type === "deleted") this.#end();
    else if (message.type === "welcome") {
      this.#retryMs = 0;
      this.#listener.line("up");
      this.#listener.welcome(message.view, message.log);
    }
  }

  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#open();
    this.#socket.send("ping");
    this.#after(PONG_PATIENCE_MS, () => this.#lost());
  }

  #lost() {
    if (!this.#socket) return;
    this.#hangUp();
    this.#listener.line("down");
    this.#retryMs = Math.min(2 * this.#retryMs + 250, LONGEST_RETRY_MS);
    this.#after(this.#retryMs, () => this.#open());
  }

  #end() {
    this.#gone = true;
    this.#hangUp();
    this.#listener.line("gone");
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} job
   */
  #after(ms, job) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(job, ms);
  }
}
