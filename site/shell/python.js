/** The shell's end of the worker. What is asked before Python has started waits for it. */

/**
 * @typedef {{status: number, headers: Record<string, string>, body: string | Uint8Array<ArrayBuffer>}} Reply
 * @typedef {{type: "message", data: string} | {type: "closed", code: number}} SocketEvent
 */

export class Python {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {object[]} */
  #unsent = [];
  /** @type {Map<number, (message: any) => void>} */
  #waiting = new Map();
  #count = 0;
  #isReady = false;
  #meanwhile;

  /** @param {(address: string) => Promise<Reply | undefined>} meanwhile May answer a GET while Python starts. */
  constructor(meanwhile) {
    this.#meanwhile = meanwhile;
  }

  /**
   * @param {import("../worker/main.js").Settings} settings
   * @param {(news: any) => void} listener Hears of its start, storage and failure.
   */
  start(settings, listener) {
    this.#worker = new Worker(new URL("../worker/main.js", import.meta.url), { type: "module" });
    this.#worker.onerror = ({ message }) =>
      listener({ type: "failed", stage: message ? "browser" : "download", detail: message ?? "" });
    this.#worker.onmessage = ({ data }) => {
      this.#isReady ||= data.type === "ready";
      (data.number ? this.#waiting.get(data.number) : listener)?.(data);
      if (data.type !== "message") this.#waiting.delete(data.number);
    };
    for (const message of [{ type: "start", ...settings }, ...this.#unsent.splice(0)]) this.#send(message);
  }

  stop() {
    this.#worker?.terminate();
  }

  /**
   * @param {string} method
   * @param {string} address
   * @returns {Promise<Reply>}
   */
  request(method, address, body = new Uint8Array()) {
    return new Promise((resolve) => {
      this.#ask({ type: "request", method, address, body }, resolve);
      if (method === "GET" && !this.#isReady)
        this.#meanwhile(address).then((reply) => reply && resolve(reply));
    });
  }

  /**
   * Gives a way to stop watching.
   * @param {string} tableId
   * @param {(event: SocketEvent) => void} listener
   */
  watch(tableId, listener) {
    const number = this.#ask({ type: "watch", tableId }, listener);
    return () => {
      if (this.#waiting.delete(number)) this.#send({ type: "leave", number });
    };
  }

  /** @param {"play-unsaved" | "in-sight" | "hidden"} type */
  tell(type) {
    this.#send({ type });
  }

  /**
   * @param {object} message
   * @param {(answer: any) => void} listener
   */
  #ask(message, listener) {
    const number = ++this.#count;
    this.#waiting.set(number, listener);
    this.#send({ ...message, number });
    return number;
  }

  /** @param {object} message */
  #send(message) {
    if (this.#worker) this.#worker.postMessage(message);
    else this.#unsent.push(message);
  }
}
