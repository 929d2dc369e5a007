/** A socket to one log, which calls again by itself whenever its line drops. */

/** @import {Seal} from "./seal.js" */

const PING_MS = 20_000;
const REPLY_MS = 8000;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [250, 10_000];

export class Listener {
  #url;
  #seal;
  #onNews;
  #name = crypto.randomUUID();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {boolean | undefined} */
  #isUp;
  #card = "";
  #pause = FIRST_PAUSE_MS;
  /** @type {number | undefined} For whatever comes next: a ping, giving up on a reply, or calling again. */
  #timer;
  /** Sealing takes time, and news must keep its order. */
  #queue = Promise.resolve();

  /**
   * @param {string} url Of the logs.
   * @param {Promise<Seal>} seal
   * @param {(news: object) => void} onNews
   */
  constructor(url, seal, onNews) {
    this.#url = url;
    this.#seal = seal;
    this.#onNews = onNews;
  }

  /** Connects now, or makes sure that the line still works. */
  call() {
    this.#inTurn(({ address }) => {
      if (this.#socket) {
        if (this.#isUp) this.#ping();
        return;
      }
      const socket = new WebSocket(`${this.#url}${address}?listener=${this.#name}`);
      this.#socket = socket;
      socket.onmessage = ({ data }) =>
        this.#inTurn((seal) => socket === this.#socket && this.#hear(seal, data));
      socket.onclose = () => this.#lose(socket);
      this.#next(() => this.#lose(socket), REPLY_MS);
    });
  }

  /** That is no trouble to report, or a page would say so each time that it came back into sight. */
  hangUp() {
    this.#inTurn(() => {
      this.#disconnect();
      this.#isUp = undefined;
      this.#onNews({ type: "cards", cards: [] });
    });
  }

  close() {
    this.#onNews = () => {};
    this.hangUp();
  }

  /** @param {string} text */
  card(text) {
    this.#inTurn(async (seal) => {
      this.#card = await seal.close(text, "card");
      this.#send(`card ${this.#card}`);
    });
  }

  /** @param {string} text */
  note(text) {
    this.#inTurn(async (seal) => this.#send(`note ${await seal.close(text, "note")}`));
  }

  /**
   * @param {Seal} seal
   * @param {string} message
   */
  async #hear(seal, message) {
    const news = JSON.parse(message);
    // Only a ping tells the mailbox that this end is alive, so other news does not put it off.
    if (!this.#isUp || news.type === "pong") this.#next(() => this.#ping(), PING_MS);
    if (!this.#isUp) {
      this.#pause = FIRST_PAUSE_MS;
      this.#setUp(true);
      if (this.#card) this.#send(`card ${this.#card}`);
    }
    if (news.type === "entries") news.entries = await seal.openEntries(news.entries, news.start);
    if (news.type === "note") news.text = await seal.open(news.text, "note");
    if (news.type === "cards") {
      const cards = await Promise.all(
        news.cards.map((/** @type {string} */ card) => seal.open(card, "card")),
      );
      news.cards = cards.filter((card) => card !== null);
    }
    if (news.type !== "pong" && news.text !== null) this.#onNews(news);
  }

  #ping() {
    const socket = this.#socket;
    this.#send("ping");
    this.#next(() => this.#lose(socket), REPLY_MS);
  }

  /** @param {WebSocket} [socket] */
  #lose(socket) {
    this.#inTurn(() => {
      if (socket !== this.#socket) return;
      this.#disconnect();
      this.#setUp(false);
      this.#next(() => this.call(), this.#pause * (0.5 + Math.random() / 2));
      this.#pause = Math.min(this.#pause * 1.5, LONGEST_PAUSE_MS);
    });
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = undefined;
  }

  /** @param {boolean} up */
  #setUp(up) {
    if (up === this.#isUp) return;
    this.#isUp = up;
    this.#onNews({ type: "state", up });
  }

  /** @param {string} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  /**
   * @param {() => void} job
   * @param {number} ms
   */
  #next(job, ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(job, ms);
  }

  /** @param {(seal: Seal) => unknown} job */
  #inTurn(job) {
    this.#queue = this.#queue.then(async () => void (await job(await this.#seal))).catch(console.error);
  }
}
