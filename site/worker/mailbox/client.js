/** A device's end of the mailbox in site/mailbox. What goes wrong is thrown as a `Trouble`. */

import { Listener } from "./listener.js";
import { fromBase64, Seal, toBase64, utf8 } from "./seal.js";

/** @typedef {{stored?: boolean, epoch: string, length: number, entries: (string | null)[]}} Entries */

const PAUSES_MS = [0, 200, 800];
const REPLY_MS = 4000;
const SLOWEST_BYTES_A_MS = 20;
const PAGE_MS = 90_000;
// The mailbox refuses more before it has read it, and a browser may hide that refusal.
const ENTRY_BYTES = 1_000_000;

/** Its message is "unreachable", "full", "quota", "too-large" or "too-many". */
export class Trouble extends Error {}

export class Mailbox {
  #url;
  /** @type {Set<Listener>} */
  #listeners = new Set();
  #isInSight = true;

  /** @param {string} site */
  constructor(site) {
    this.#url = `${site}mailbox/`;
  }

  /**
   * @param {string} key
   * @param {number} start
   */
  async read(key, start) {
    const seal = await Seal.of(key);
    return this.#whole(seal, start, await this.#ask("GET", `logs/${seal.address}?at=${start}`));
  }

  /**
   * Unless it is stored, gives the entries from `at` on.
   * @param {string} key
   * @param {number} at
   * @param {string} epoch
   * @param {string} text
   * @returns {Promise<Entries>}
   */
  async append(key, at, epoch, text) {
    const seal = await Seal.of(key);
    const entry = await seal.close(text, at);
    if (entry.length > ENTRY_BYTES) throw new Trouble("too-large");
    const query = new URLSearchParams({ at: `${at}`, epoch });
    const reply = await this.#ask("POST", `logs/${seal.address}?${query}`, entry);
    return reply.stored ? reply : { stored: false, ...(await this.#whole(seal, at, reply)) };
  }

  /**
   * @param {string} key
   * @param {(news: object) => void} onNews
   */
  listen(key, onNews) {
    const listener = new Listener(`${this.#url.replace("http", "ws")}logs/`, Seal.of(key), onNews);
    this.#listeners.add(listener);
    if (this.#isInSight) listener.call();
    return {
      card: (/** @type {string} */ text) => listener.card(text),
      note: (/** @type {string} */ text) => listener.note(text),
      close: () => {
        this.#listeners.delete(listener);
        listener.close();
      },
    };
  }

  /** @param {boolean} isInSight A hidden page may be frozen at any moment, so it is not there for the others. */
  setInSight(isInSight) {
    this.#isInSight = isInSight;
    for (const listener of this.#listeners) isInSight ? listener.call() : listener.hangUp();
  }

  /** The text is "" if there is no cookie. */
  async keys() {
    return { text: new TextDecoder().decode(fromBase64((await this.#ask("GET", "keys")).keys)) };
  }

  /** @param {string} text */
  async keepKeys(text) {
    await this.#ask("PUT", "keys", toBase64(utf8(text)));
    return {};
  }

  /**
   * @param {Seal} seal
   * @param {number} start
   * @param {any} page The first.
   * @returns {Promise<Entries>}
   */
  async #whole(seal, start, { epoch, length, entries }) {
    while (start + entries.length < length) {
      const page = await this.#ask("GET", `logs/${seal.address}?at=${start + entries.length}`);
      // If the log was lost meanwhile, the new one is read from the start.
      entries = page.epoch === epoch ? entries.concat(page.entries) : [];
      ({ epoch, length } = page);
    }
    return { epoch, length, entries: await seal.openEntries(entries, start) };
  }

  /**
   * Every request is safe to repeat.
   * @param {string} method
   * @param {string} path
   * @param {string} [body]
   */
  async #ask(method, path, body) {
    for (const pause of PAUSES_MS) {
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
      const reply = await askOnce(method, this.#url + path, body).catch(() => ({ trouble: "unreachable" }));
      if (!reply.trouble) return reply;
      if (reply.trouble !== "unreachable") throw new Trouble(reply.trouble);
    }
    if (this.#isInSight) for (const listener of this.#listeners) listener.call();
    throw new Trouble("unreachable");
  }
}

/**
 * @param {string} method
 * @param {string} url
 * @param {string} [body]
 */
async function askOnce(method, url, body) {
  const asking = new AbortController();
  let timer = setTimeout(() => asking.abort(), REPLY_MS + (body?.length ?? 0) / SLOWEST_BYTES_A_MS);
  try {
    const response = await fetch(url, { method, body, cache: "no-store", signal: asking.signal });
    clearTimeout(timer);
    timer = setTimeout(() => asking.abort(), PAGE_MS);
    if (response.ok) return await response.json();
    // Past the day's requests, Cloudflare answers with a page of its own.
    const { trouble } = await response.json().catch(() => ({}));
    return { trouble: trouble ?? (response.status === 429 ? "quota" : "unreachable") };
  } finally {
    clearTimeout(timer);
  }
}
