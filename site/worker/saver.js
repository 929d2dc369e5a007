/** Puts each change to the database into the browser's storage, and decides what happens if it cannot. */

import { ReplacedError } from "./stored-blocks.js";

/**
 * @import {DatabaseFile} from "./database-file.js"
 * @import {StoredBlocks} from "./stored-blocks.js"
 * @typedef {"stored" | "full" | "failing" | "unsaved" | "replaced" | "lost"} StorageState
 */

const CAUSES = {
  full: "this browser's storage is full",
  failing: "this browser's storage is not working",
  lost: "this browser's storage is not working",
  replaced: "Wahoo is open in another tab",
};

export class Saver {
  #file;
  #blocks;
  #makeRoom;
  #report;
  #mayGoUnsaved = false;
  /** @type {Promise<unknown> | undefined} */
  #storingAsOpened;

  /**
   * @param {DatabaseFile} file
   * @param {StoredBlocks | null} blocks Null if the browser refuses to store anything.
   * @param {() => Promise<unknown>} makeRoom
   * @param {(state: StorageState) => void} report
   */
  constructor(file, blocks, makeRoom, report) {
    this.#file = file;
    this.#blocks = blocks;
    this.#makeRoom = makeRoom;
    this.#report = report;
    if (!blocks) this.playUnsaved();
  }

  /** Changes stand though they cannot be stored, until storing works again. */
  playUnsaved() {
    this.#mayGoUnsaved = true;
    this.#report("unsaved");
  }

  /** What opening the database did to it stands, since it can be done again. It is stored, so that it need not be. */
  keepAsOpened() {
    const blocks = this.#file.unstoredBlocks();
    this.#file.accept();
    if (!blocks.size) return;
    this.#storingAsOpened = this.#blocks?.write(blocks, this.#file.size).then(
      () => this.#file.noteStored(blocks.keys()),
      () => {},
    );
  }

  /** Finds that the storage was lost in the background before a tap does. */
  async check() {
    if (!this.#mayGoUnsaved && (await this.#blocks?.isLost())) this.#report("lost");
  }

  /** Gives "" if the latest changes stand. Or else it undoes them, and says why. */
  async saveChanges() {
    if (!this.#file.hasChanged) return "";
    await this.#storingAsOpened;
    let state = await this.#store();
    if (state === "full") await this.#makeRoom();
    if (state === "full" || state === "failing") state = await this.#store();
    if (state === "stored" || this.#mayGoUnsaved) {
      this.#mayGoUnsaved = state !== "stored";
      this.#file.accept({ stored: state === "stored" });
      this.#report(state === "stored" ? state : "unsaved");
      return "";
    }
    this.#file.undo();
    if (state === "failing" && (await this.#blocks?.isLost())) state = "lost";
    this.#report(state);
    return CAUSES[state];
  }

  /** @returns {Promise<Exclude<StorageState, "unsaved">>} */
  async #store() {
    if (!this.#blocks) return "failing";
    try {
      await this.#blocks.write(this.#file.unstoredBlocks(), this.#file.size);
      return "stored";
    } catch (error) {
      if (error instanceof ReplacedError) return "replaced";
      return /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "failing";
    }
  }
}
