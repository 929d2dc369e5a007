/** One log. It takes entry N only if it holds exactly N, and writes one row for it. */

import { DurableObject } from "cloudflare:workers";
import { senderOf } from "./allowance.js";
import { limitsOf, refusal } from "./limits.js";
import { Listeners } from "./listeners.js";

const PAGE_BYTES = 500_000;
// Putting off a log's end writes a row, so it is put off by this much more than is needed.
const SLACK = 1.05;

export class Log extends DurableObject {
  #limits = limitsOf(this.env);
  #listeners = new Listeners(this.ctx, this.#limits);
  #storage = this.ctx.storage;

  /** @param {Request} request */
  async fetch(request) {
    const query = new URL(request.url).searchParams;
    const at = Number(query.get("at"));
    if (!Number.isSafeInteger(at) || at < 0) return new Response(null, { status: 400 });
    const reply = await this.#answer(request, at, query);
    await this.#keep();
    return reply;
  }

  /**
   * @param {Request} request
   * @param {number} at
   * @param {URLSearchParams} query
   */
  async #answer(request, at, query) {
    if (request.headers.get("Upgrade") === "websocket") {
      const { epoch, length } = this.#head();
      const greeting = { type: "entries", epoch, start: length, entries: [] };
      return this.#listeners.admit(query.get("listener") ?? "", greeting);
    }
    if (request.method === "GET") return this.#page(at);
    if (request.method !== "POST") return new Response(null, { status: 405 });
    const entry = await request.text();
    if (!/^[\w+/=]+$/.test(entry)) return new Response(null, { status: 400 });
    const epoch = query.get("epoch") ?? "";
    const isNew = !at && !epoch && !this.#head().epoch;
    if (isNew && !(await this.env.ALLOWANCES.getByName(senderOf(request)).take())) return refusal("too-many");
    return this.#append(at, epoch, entry);
  }

  /**
   * It awaits nothing, so no rival comes between its look and its write. Nobody hears until that is on disk.
   * @param {number} at
   * @param {string} epoch
   * @param {string} entry
   */
  #append(at, epoch, entry) {
    const { sql, kv } = this.#storage;
    const head = this.#head();
    if (head.epoch !== epoch || head.length !== at) {
      const isRepeat =
        at < head.length && sql.exec("SELECT entry FROM entries WHERE number = ?", at).one().entry === entry;
      return isRepeat ? Response.json({ stored: true, ...head, entries: [] }) : this.#page(at, false);
    }
    const { logEntries, logBytes } = this.#limits;
    if (at >= logEntries || sql.databaseSize + entry.length > logBytes) return refusal("full");
    if (!epoch) {
      epoch = crypto.randomUUID();
      sql.exec("CREATE TABLE IF NOT EXISTS entries (number INTEGER PRIMARY KEY, entry TEXT NOT NULL)");
    }
    sql.exec("INSERT INTO entries VALUES (?, ?)", at, entry);
    if (!at) kv.put("epoch", epoch);
    this.#listeners.tell({ type: "entries", epoch, start: at, entries: [entry] });
    return Response.json({ stored: true, epoch, length: at + 1, entries: [] });
  }

  /** The epoch tells a log from one that was lost and begun again. Until it has one, nothing is stored. */
  #head() {
    const { sql, kv } = this.#storage;
    const epoch = kv.get("epoch") ?? "";
    return { epoch, length: epoch ? sql.exec("SELECT max(number) AS last FROM entries").one().last + 1 : 0 };
  }

  /**
   * @param {number} start
   * @param {false} [stored]
   */
  #page(start, stored) {
    const head = this.#head();
    const query = "SELECT entry FROM entries WHERE number >= ? ORDER BY number";
    const entries = [];
    let bytes = 0;
    for (const { entry } of start < head.length ? this.#storage.sql.exec(query, start) : []) {
      entries.push(entry);
      bytes += entry.length;
      if (bytes > PAGE_BYTES) break;
    }
    return Response.json({ stored, ...head, entries }, { headers: { "Cache-Control": "no-store" } });
  }

  async #keep() {
    const keepMs = this.#limits.keepSeconds * 1000;
    if (this.#storage.kv.get("epoch") && ((await this.#storage.getAlarm()) ?? 0) < Date.now() + keepMs)
      await this.#storage.setAlarm(Date.now() + keepMs * SLACK);
  }

  async alarm() {
    await this.#storage.deleteAll();
  }

  /** @type {Listeners["hear"]} */
  webSocketMessage(socket, message) {
    this.#listeners.hear(socket, message);
  }

  /** @param {WebSocket} socket */
  webSocketClose(socket) {
    this.#listeners.drop([socket]);
  }

  /** @param {WebSocket} socket */
  webSocketError(socket) {
    this.#listeners.drop([socket]);
  }
}
