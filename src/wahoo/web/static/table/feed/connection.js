/** The table page's dealings with Wahoo: views come from its feed, and commands go by HTTP. */

import { sleep } from "../../common/dom.js";
import { MessageFeed } from "../../common/message-feed.js";
import { call, go, here, Refusal, readdress } from "../../common/transport.js";
import { CatchUp } from "./catch-up.js";
import { meansTheSame } from "./stale-commands.js";

/** @import {LogLine, Message} from "../../common/message-feed.js" */
/** @import {View} from "../../types.js" */

/**
 * @typedef {{type: string} & Record<string, unknown>} Command
 * @typedef {(command: Command) => Promise<void>} Send
 */

/**
 * @typedef {object} Listener
 * @property {(view: View, log: LogLine[]) => void} welcome The whole state, in place of all that came before.
 * @property {(view: View) => void} view
 * @property {(arm: number, reaction: string) => void} reaction
 * @property {(message: string) => void} trouble
 * @property {(message: string) => void} notice
 * @property {(state: "up" | "down" | "gone") => void} state
 */

// After this long, whoever tapped has stopped expecting it to happen.
const FRESH_MS = 8000;
const VIEWS_KEPT = 300;

export class Connection {
  /** @type {Map<number, View>} The latest view of each recent step. */
  #views = new Map();
  #path;
  #listener;
  #feed;
  /** How many times the feed has connected. */
  welcomes = 0;
  /** When, by `performance.now()`, the table stops waiting for whoever it is waiting for. */
  waitEndsAt = Number.POSITIVE_INFINITY;

  /**
   * @param {string} tableId
   * @param {Listener} listener
   */
  constructor(tableId, listener) {
    this.#path = `/tables/${tableId}`;
    this.#listener = listener;
    this.catchUp = new CatchUp(tableId, listener);
    // The link of any game of the evening opens its current one.
    if (!here().pathname.includes(tableId)) readdress(addressOf(tableId));
    this.#feed = new MessageFeed(tableId, {
      message: (message) => this.#receive(message),
      state: (state) => listener.state(state),
      movedOn: (current) => go(addressOf(current)),
    });
  }

  /**
   * Sends a command until Wahoo answers, which counts a repeat once. If the table has moved on from the
   * step that was on the screen, it is sent again only while it is fresh and still means the same.
   * @param {Command} command
   * @param {number} step
   * @returns {Promise<View>}
   */
  async send(command, step) {
    const seen = this.#views.get(step) ?? this.catchUp.live;
    let freshUntil = Date.now() + FRESH_MS;
    this.catchUp.skip();
    for (;;) {
      try {
        return this.#keep(await call("POST", `${this.#path}/commands`, { ...command, step }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.code === "unreachable" && !this.#feed.hasEnded) {
          freshUntil = 0;
          this.#feed.lost();
          await sleep(1000);
          continue;
        }
        const now = error.view && this.#keep(error.view);
        if (error.code !== "stale" || !now || !seen) throw error;
        if (Date.now() > freshUntil || !meansTheSame(command, seen, now)) throw error;
        step = now.step;
      }
    }
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "reaction") this.#listener.reaction(message.arm, message.reaction);
    else if (message.type === "trouble") this.#listener.trouble(message.message);
    else if (message.type === "notice") this.#listener.notice(message.message);
    else if ("view" in message) {
      this.waitEndsAt = performance.now() + (message.wait_ms ?? Number.POSITIVE_INFINITY);
      this.welcomes += Number(message.type === "welcome");
      this.catchUp.pass(this.#keep(message.view), message.type === "welcome" ? message.log : undefined);
    }
  }

  /** @param {View} view */
  #keep(view) {
    this.#views.set(view.step, view);
    for (const step of this.#views.keys()) if (step < view.step - VIEWS_KEPT) this.#views.delete(step);
    return view;
  }
}

/** @param {string} tableId This page's address for another game, with a private link's key if it has one. */
function addressOf(tableId) {
  const { pathname, search, hash } = here();
  return pathname.replace(/\/t\/[^/]+/, `/t/${tableId}`) + search + hash;
}
