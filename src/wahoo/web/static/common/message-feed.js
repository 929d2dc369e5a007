/** A table's messages, over a connection that mends itself: a socket or, where that is blocked, plain requests. */

import { call, openSocket, Refusal } from "./transport.js";

/** @import {Happening, Messages, View} from "../types.js" */

/**
 * @typedef {{type: "welcome", view: View, wait_ms: number | null, log: Happening[]}
 *   | {type: "view", view: View, wait_ms: number | null}
 *   | {type: "reaction", arm: number, reaction: string}
 *   | {type: "trouble" | "notice" | "mailbox", message: string}
 *   | {type: "pong" | "deleted" | "replaced"}} Message
 */

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} message
 * @property {(state: "up" | "down" | "gone") => void} state
 * @property {(tableId: string) => void} movedOn The evening is at another game, and this feed has ended.
 */

const PING_MS = 8000;
const PONG_PATIENCE_MS = 5000;
const SOCKET_PATIENCE_MS = 3000;
const LONGEST_RETRY_MS = 3000;
const GONE = 4404;

export class MessageFeed {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {object | null} Stands for the round of requests that is under way. */
  #polling = null;
  #tableId;
  #listener;
  #retryMs = 0;
  #timer = 0;
  #isUp = false;
  hasEnded = false;

  /**
   * @param {string} tableId
   * @param {Listener} listener
   */
  constructor(tableId, listener) {
    this.#tableId = tableId;
    this.#listener = listener;
    this.#open();
    addEventListener("online", () => this.#open());
    addEventListener("offline", () => this.lost());
    // A phone that was locked may hold a socket that only looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.#ping());
    // The browser may keep this page for its Back button, by when the evening may be at this game again.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.hasEnded = false;
      this.#open();
    });
  }

  lost() {
    if (!this.#socket && !this.#polling) return;
    this.#hangUp();
    this.#listener.state("down");
    this.#retryMs = Math.min(2 * this.#retryMs + 250, LONGEST_RETRY_MS);
    this.#after(this.#retryMs, () => this.#open());
  }

  #open() {
    if (this.hasEnded) return;
    this.#hangUp();
    try {
      this.#socket = openSocket(`/tables/${this.#tableId}/socket`);
    } catch {
      return void this.#poll();
    }
    const socket = this.#socket;
    let hasSpoken = false;
    socket.onmessage = ({ data }) => {
      [hasSpoken, this.#polling] = [true, null];
      this.#after(PING_MS, () => this.#ping());
      this.#receive(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (code === GONE) this.#deleted();
      else if (hasSpoken) this.lost();
      else this.#poll();
    };
    // Some networks neither pass a socket nor refuse it. If it does come through, it takes over.
    this.#after(SOCKET_PATIENCE_MS, () => this.#poll());
  }

  async #poll() {
    if (this.#polling) return;
    const round = {};
    this.#polling = round;
    const path = `/tables/${this.#tableId}/screens`;
    /** @type {Messages | undefined} */
    let batch;
    try {
      while (this.#polling === round) {
        batch = await (batch
          ? call("GET", `${path}/${batch.screen}?after=${batch.count}`)
          : call("POST", path));
        for (const message of batch?.messages ?? [])
          if (this.#polling === round) this.#receive(/** @type {Message} */ (message));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.#polling !== round) return;
      if (!batch && ["not-found", "damaged"].includes(error.code)) this.#deleted();
      else this.lost();
    }
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "deleted") return void this.#deleted();
    if (message.type === "replaced") return this.#open();
    if ("view" in message && message.view.evening.current !== this.#tableId) {
      this.#end();
      return this.#listener.movedOn(message.view.evening.current);
    }
    if (message.type === "welcome") {
      [this.#retryMs, this.#isUp] = [0, true];
      this.#listener.state("up");
    }
    this.#listener.message(message);
  }

  #ping() {
    if (this.#polling && this.#isUp) return;
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#open();
    this.#socket.send("ping");
    this.#after(PONG_PATIENCE_MS, () => this.lost());
  }

  async #deleted() {
    this.#end();
    const evening = await call("GET", `/tables/${this.#tableId}/evening`).catch(() => null);
    if (evening && evening.current !== this.#tableId) this.#listener.movedOn(evening.current);
    else this.#listener.state("gone");
  }

  #end() {
    this.hasEnded = true;
    this.#hangUp();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    [this.#polling, this.#isUp] = [null, false];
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
