/**
 * The database's file in IndexedDB, in blocks, so that a step writes only those that it changed.
 *
 * Version 1 has two stores. `blocks` maps a block's number to its bytes. `facts` has the file's `size`, and
 * its `revision`, which every write changes. A tab may write only on top of the revision that it knows.
 */

export const BLOCK = 4096;
const VERSION = 1;
const OPENING_MS = 10_000;

export class ReplacedError extends Error {}

export class StoredBlocks {
  #name;
  /** @type {string | undefined} */
  #revision;
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {string} site Copies of Wahoo on one host keep their games apart. */
  constructor(site) {
    this.#name = `wahoo ${new URL(site).pathname}`;
  }

  /** The whole file. */
  read() {
    return this.#transact("readonly", async (facts, blocks) => {
      const [revision, size, numbers, contents] = await Promise.all([
        result(facts.get("revision")),
        result(facts.get("size")),
        result(blocks.getAllKeys()),
        result(blocks.getAll()),
      ]);
      const file = new Uint8Array(size ?? 0);
      for (const [index, number] of numbers.entries()) file.set(contents[index], Number(number) * BLOCK);
      this.#revision = revision;
      return file;
    });
  }

  /** Safari can drop a page's connection in the background, and give it no other until it is loaded again. */
  async isLost() {
    const fails = () =>
      this.#transact("readonly", (facts) => result(facts.get("size"))).then(
        () => false,
        () => true,
      );
    return (await fails()) && fails();
  }

  /**
   * All of these or none, and on the disk when it returns.
   * @param {Map<number, Uint8Array>} changed
   * @param {number} size
   */
  async write(changed, size) {
    const revision = crypto.getRandomValues(new Uint32Array(4)).join("-");
    await this.#transact("readwrite", async (facts, blocks) => {
      const found = await result(facts.get("revision"));
      if (found !== this.#revision) throw found ? new ReplacedError() : new Error("The storage was cleared");
      for (const [number, bytes] of changed) blocks.put(bytes, number);
      blocks.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK)));
      facts.put(size, "size");
      facts.put(revision, "revision");
    });
    this.#revision = revision;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(facts: IDBObjectStore, blocks: IDBObjectStore) => Promise<T>} job
   */
  async #transact(mode, job) {
    this.#database ??= await this.#open();
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      const begun = this.#database.transaction(["facts", "blocks"], mode, { durability: "strict" });
      transaction = begun;
      const stored = new Promise((resolve, reject) => {
        begun.oncomplete = resolve;
        begun.onabort = () => reject(begun.error ?? new Error("The browser gave up"));
      });
      return (await Promise.all([job(begun.objectStore("facts"), begun.objectStore("blocks")), stored]))[0];
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It has ended by itself.
      }
      this.#close(); // a new connection may work
      throw error;
    }
  }

  async #open() {
    const request = indexedDB.open(this.#name, VERSION);
    request.onupgradeneeded = () => {
      for (const name of ["facts", "blocks"]) request.result.createObjectStore(name);
    };
    /** @type {Promise<never>} */
    const silence = new Promise((_, reject) =>
      setTimeout(reject, OPENING_MS, new Error("The browser is silent")),
    );
    const database = await Promise.race([result(request), silence]);
    database.onversionchange = () => this.#close();
    return database;
  }

  #close() {
    this.#database?.close();
    this.#database = undefined;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
