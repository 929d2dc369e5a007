/** The database's file in Python's memory, watched so that its changes can be stored or undone. */

import { BLOCK } from "./stored-blocks.js";

export class DatabaseFile {
  #node;
  /** @type {Set<number>} The blocks that differ from the stored ones. */
  #unstored = new Set();
  /** @type {Map<number, Uint8Array>} What blocks held before the changes that can still be undone. */
  #before = new Map();
  #sizeBefore;
  #write;

  /**
   * @param {any} FS Emscripten's file system.
   * @param {string} path
   * @param {Uint8Array} content
   */
  constructor(FS, path, content) {
    FS.writeFile(path, content, { canOwn: true });
    const node = FS.lookupPath(path).node;
    const { stream_ops, node_ops } = node;
    this.#node = node;
    this.#sizeBefore = content.length;
    this.#write = (/** @type {Uint8Array} */ bytes, /** @type {number} */ at) =>
      stream_ops.write({ node }, bytes, 0, bytes.length, at);
    node.stream_ops = {
      ...stream_ops,
      write: (/** @type {any[]} */ ...given) => {
        const [, , , length, position] = given;
        this.#note(position, position + length);
        return stream_ops.write(...given);
      },
    };
    node.node_ops = {
      ...node_ops,
      setattr: (/** @type {any} */ _, /** @type {{size?: number}} */ attributes) => {
        const { size = this.size } = attributes;
        if (size !== this.size) this.#note(Math.min(size, this.size), Math.max(size, this.size));
        return node_ops.setattr(node, attributes);
      },
    };
  }

  /** @returns {number} */
  get size() {
    return this.#node.usedBytes;
  }

  get hasChanged() {
    return this.#before.size > 0;
  }

  unstoredBlocks() {
    const numbers = [...this.#unstored].filter((number) => number * BLOCK < this.size);
    return new Map(numbers.map((number) => [number, this.#block(number)]));
  }

  /** @param {Iterable<number>} blocks Any that has changed meanwhile is still not stored. */
  noteStored(blocks) {
    for (const number of blocks) if (!this.#before.has(number)) this.#unstored.delete(number);
  }

  /** The changes stand. Unless they are `stored`, they go along with the next ones. */
  accept({ stored = false } = {}) {
    if (stored) this.#unstored.clear();
    this.#before.clear();
    this.#sizeBefore = this.size;
  }

  /** SQLite sees by the counter in the file's header that it must read the file again. */
  undo() {
    for (const [number, bytes] of this.#before) this.#write(bytes, number * BLOCK);
    this.#node.node_ops.setattr(this.#node, { size: this.#sizeBefore });
    this.accept();
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #note(start, end) {
    for (let number = Math.floor(start / BLOCK); number * BLOCK < end; number++) {
      this.#unstored.add(number);
      if (!this.#before.has(number)) this.#before.set(number, this.#block(number));
    }
  }

  /** @param {number} number */
  #block(number) {
    const end = Math.min((number + 1) * BLOCK, this.size);
    return new Uint8Array(this.#node.contents?.subarray(number * BLOCK, end) ?? []);
  }
}
