/**
 * A log's sockets, which stay open while it hibernates. Nothing that they say is stored.
 *
 * A listener sends `ping`, `card TEXT` (who it is) or `note TEXT` (for the others).
 */

import { refusal } from "./limits.js";

/**
 * @import {State} from "cloudflare:workers"
 * @typedef {{name: string, heardAt: number, card?: string}} Listener
 */

/** @type {(socket: WebSocket) => Listener | null} Null once it has been dropped. */
const listenerOf = (socket) => socket.deserializeAttachment();

export class Listeners {
  #state;
  #limits;

  /**
   * @param {State} state
   * @param {ReturnType<typeof import("./limits.js").limitsOf>} limits
   */
  constructor(state, limits) {
    this.#state = state;
    this.#limits = limits;
  }

  /**
   * @param {string} name A listener that calls again takes the place of its own dead socket.
   * @param {object} greeting
   */
  admit(name, greeting) {
    if (!/^[\w-]{1,40}$/.test(name)) return new Response(null, { status: 400 });
    this.drop([...this.#silent(), ...this.#sockets().filter((socket) => listenerOf(socket)?.name === name)]);
    if (this.#sockets().length >= this.#limits.listeners) return refusal("too-many");
    const [theirs, ours] = Object.values(new WebSocketPair());
    this.#state.acceptWebSocket(ours);
    ours.serializeAttachment({ name, heardAt: Date.now() });
    send(ours, greeting);
    this.#showCards([ours]);
    return new Response(null, { status: 101, webSocket: theirs });
  }

  /**
   * @param {WebSocket} socket
   * @param {string | ArrayBuffer} message
   */
  hear(socket, message) {
    const listener = listenerOf(socket);
    if (!listener || typeof message !== "string") return;
    const [type, text = ""] = message.split(" ", 2);
    if (text.length > this.#limits.messageBytes || !/^[\w+/=]*$/.test(text)) return;
    const card = type === "card" ? text : listener.card;
    socket.serializeAttachment({ ...listener, card, heardAt: Date.now() });
    // The living find the dead, since an alarm would cost a request and a row.
    this.drop(this.#silent());
    const others = this.#sockets().filter((each) => each !== socket);
    if (card !== listener.card) this.#showCards(others);
    if (type === "note") this.tell({ type, text }, others);
    if (type === "ping") send(socket, { type: "pong" });
  }

  /** @param {object} news */
  tell(news, sockets = this.#sockets()) {
    for (const socket of sockets) send(socket, news);
  }

  /** @param {WebSocket[]} sockets */
  drop(sockets) {
    const hadCards = sockets.some((socket) => listenerOf(socket)?.card);
    for (const socket of sockets) {
      socket.serializeAttachment(null);
      unlessGone(() => socket.close(1000));
    }
    if (hadCards) this.#showCards(this.#sockets());
  }

  #sockets() {
    return this.#state.getWebSockets().filter(listenerOf);
  }

  #silent() {
    const since = Date.now() - this.#limits.silenceSeconds * 1000;
    return this.#sockets().filter((socket) => (listenerOf(socket)?.heardAt ?? 0) < since);
  }

  /** @param {WebSocket[]} sockets */
  #showCards(sockets) {
    const all = this.#sockets().map((holder) => ({ holder, card: listenerOf(holder)?.card }));
    for (const socket of sockets) {
      const cards = all.filter(({ holder, card }) => card && holder !== socket).map(({ card }) => card);
      send(socket, { type: "cards", cards });
    }
  }
}

/** @type {(socket: WebSocket, news: object) => void} */
const send = (socket, news) => unlessGone(() => socket.send(JSON.stringify(news)));

/** @param {() => void} job */
function unlessGone(job) {
  try {
    job();
  } catch {
    // Its listener has hung up.
  }
}
