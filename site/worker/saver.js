/** Puts each change to the database into the browser's storage, and decides what happens if it cannot. */

import { ReplacedError } from "./stored-blocks.js";

/**
 * @import {DatabaseFile} from "./database-file.js"
 * @import {StoredBlocks} from "./stored-blocks.js"
 * @typedef {"stored" | "full" | "failing" | "unsaved" | "replaced"} StorageState
 */

const CAUSES = {
  full: "this browser's storage is full",
  failing: "this browser's storage is not working",
  replaced: "Wahoo is open in another tab",
};

export class Saver {
  #file;
  #blocks;
  #makeRoom;
  #report;
  #mayGoUnsaved = false;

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

  /** Gives "" if the latest changes stand. Or else it undoes them, and says why. */
  async saveChanges() {
    if (!this.#file.hasChanged) return "";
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
