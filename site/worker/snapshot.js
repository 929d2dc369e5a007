/** A copy of Python's memory with Wahoo imported. The first start makes it, and later ones resume from it. */

export class Snapshot {
  #cacheName;
  #key;

  /**
   * @param {string} site
   * @param {string[]} packs Their addresses, which change with their contents.
   */
  constructor(site, packs) {
    this.#cacheName = `wahoo snapshot ${new URL(site).pathname}`;
    // Pyodide sets itself up by what the browser can do, so a new browser starts afresh too.
    this.#key = `${site}snapshot?${new URLSearchParams({ of: [...packs, navigator.userAgent].join(" ") })}`;
  }

  /** @returns {Promise<ArrayBuffer | undefined>} */
  load() {
    return optional(async () =>
      (await caches.match(this.#key, { cacheName: this.#cacheName }))?.arrayBuffer(),
    );
  }

  /** @param {Uint8Array<ArrayBuffer>} memory */
  async save(memory) {
    await this.drop();
    await optional(async () => (await caches.open(this.#cacheName)).put(this.#key, new Response(memory)));
  }

  drop() {
    return optional(() => caches.delete(this.#cacheName));
  }
}

/**
 * Where there is no cache or no room, every start is a first one.
 * @template T
 * @param {() => Promise<T>} job
 */
const optional = (job) =>
  Promise.resolve()
    .then(job)
    .catch(() => undefined);
