/** What the first page says about keeping Wahoo and its games on this device. */

export class Device {
  /** @type {any} The browser's offer to put Wahoo on the home screen. */
  #offer;
  #asked = false;
  isUnsaved = false;
  /** @type {(() => void) | undefined} */
  onchange;

  /** @param {string | null} source Where to get the server, if the build was told. */
  constructor(source) {
    this.source = source;
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault(); // its banner would cover the game
      this.#offer = event;
      this.onchange?.();
    });
    addEventListener("appinstalled", () => this.askToPersist({ again: true }));
  }

  get canInstall() {
    return Boolean(this.#offer);
  }

  /** An iPhone or iPad makes no offer, and only they know `standalone`. */
  get installsByHand() {
    return /** @type {any} */ (navigator).standalone === false && navigator.maxTouchPoints > 0;
  }

  install() {
    this.#offer.prompt();
    this.#offer = undefined;
    this.onchange?.();
  }

  /** Whether the browser has promised not to clear the games by itself. */
  async isPersistent() {
    return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  }

  /** Firefox asks the player, so this waits until there is something to keep. */
  async askToPersist({ again = false } = {}) {
    if (this.#asked && !again) return;
    this.#asked = true;
    await navigator.storage?.persist?.().catch(() => false);
    this.onchange?.();
  }
}
