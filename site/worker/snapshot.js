/** A copy of Python's memory with Wahoo imported. The first start makes it, and later ones resume from it. */

/**
 * @typedef {object} Layout The copy is Pyodide's header, and then each range of memory that is not all zeros.
 * @property {number} headerSize
 * @property {number} memorySize
 * @property {[number, number][]} ranges
 *
 * @typedef {object} Loading
 * @property {Uint8Array} header Empty until `restore` has returned.
 * @property {(module: any) => Promise<void>} restore Reads straight into Emscripten's memory.
 */

const PAGE = 65_536;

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

  /** @returns {Promise<Loading | undefined>} */
  async load() {
    const kept = await optional(() => caches.match(this.#key, { cacheName: this.#cacheName }));
    if (!kept?.body) return;
    const { body } = kept;
    /** @type {Layout} */
    const { headerSize, memorySize, ranges } = JSON.parse(kept.headers.get("Layout") ?? "");
    const header = new Uint8Array(headerSize);
    return {
      header,
      async restore(module) {
        const used = module.HEAPU8.length;
        module.growMemory(memorySize);
        const memory = module.HEAPU8.fill(0, 0, used);
        await readInto([header, ...ranges.map((range) => memory.subarray(...range))], body);
      },
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} snapshot As Pyodide makes it. */
  async save(snapshot) {
    const headerSize = new Uint32Array(snapshot.buffer)[1];
    const memory = snapshot.subarray(headerSize);
    const ranges = rangesInUse(memory);
    const parts = [snapshot.subarray(0, headerSize), ...ranges.map((range) => memory.subarray(...range))];
    const headers = { Layout: JSON.stringify({ headerSize, memorySize: memory.length, ranges }) };
    await this.drop();
    await optional(async () =>
      (await caches.open(this.#cacheName)).put(this.#key, new Response(new Blob(parts), { headers })),
    );
  }

  /** Gives whether there was one. */
  drop() {
    return dropCache(this.#cacheName);
  }
}

/** @param {string} name */
export const dropCache = (name) => optional(() => caches.delete(name));

/** @param {Uint8Array} memory */
function rangesInUse(memory) {
  /** @type {[number, number][]} */
  const ranges = [];
  for (let start = 0; start < memory.length; start += PAGE) {
    if (!new BigUint64Array(memory.buffer, memory.byteOffset + start, PAGE / 8).some(Boolean)) continue;
    const last = ranges.at(-1);
    if (last?.[1] === start) last[1] += PAGE;
    else ranges.push([start, start + PAGE]);
  }
  return ranges;
}

/**
 * @param {Uint8Array[]} targets Filled one after another.
 * @param {ReadableStream<Uint8Array>} stream
 */
async function readInto(targets, stream) {
  const reader = stream.getReader();
  /** @type {Uint8Array | undefined} */
  let chunk;
  for (let target of targets) {
    while (target.length) {
      if (!chunk?.length) chunk = (await reader.read()).value;
      if (!chunk) throw new Error("The snapshot is cut short");
      const part = chunk.subarray(0, target.length);
      target.set(part);
      [target, chunk] = [target.subarray(part.length), chunk.subarray(part.length)];
    }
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
