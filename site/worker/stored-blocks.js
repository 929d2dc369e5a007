/**
 * The database's file in IndexedDB, in blocks, so that a step writes only those that it changed.
 *
 * Version 1 has two stores. `blocks` maps a block's number to its bytes. `facts` has the file's `size`, and
 * the `owner`: the tab that opened it last, which alone may write.
 */

export const BLOCK = 4096;
const VERSION = 1;

export class ReplacedError extends Error {}

export class StoredBlocks {
  #name;
  #owner = crypto.getRandomValues(new Uint32Array(4)).join("-");
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {string} site Copies of Wahoo on one host keep their games apart. */
  constructor(site) {
    this.#name = `wahoo ${new URL(site).pathname}`;
  }

  /** Gives the whole file. From now on, no other tab can write to it. */
  takeOver() {
    return this.#transact("readwrite", async (facts, blocks) => {
      facts.put(this.#owner, "owner");
      return wholeFile(facts, blocks);
    });
  }

  read() {
    return this.#transact("readonly", wholeFile);
  }

  /**
   * All of these or none, and on the disk when it returns.
   * @param {Map<number, Uint8Array>} changed
   * @param {number} size
   */
  write(changed, size) {
    return this.#transact("readwrite", async (facts, blocks) => {
      const owner = await result(facts.get("owner"));
      if (!owner) throw new Error("The browser has cleared its storage");
      if (owner !== this.#owner) throw new ReplacedError();
      for (const [number, bytes] of changed) blocks.put(bytes, number);
      blocks.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK)));
      facts.put(size, "size");
    });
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
      // Safari loses its connection in the background, and only a new one works.
      this.#close();
      throw error;
    }
  }

  async #open() {
    const request = indexedDB.open(this.#name, VERSION);
    request.onupgradeneeded = () => {
      for (const name of ["facts", "blocks"]) request.result.createObjectStore(name);
    };
    const database = await result(request);
    database.onversionchange = () => this.#close();
    return database;
  }

  #close() {
    this.#database?.close();
    this.#database = undefined;
  }
}

/**
 * @param {IDBObjectStore} facts
 * @param {IDBObjectStore} blocks
 */
async function wholeFile(facts, blocks) {
  const [size, numbers, contents] = await Promise.all([
    result(facts.get("size")),
    result(blocks.getAllKeys()),
    result(blocks.getAll()),
  ]);
  const file = new Uint8Array(size ?? 0);
  for (const [index, number] of numbers.entries()) file.set(contents[index], Number(number) * BLOCK);
  return file;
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
