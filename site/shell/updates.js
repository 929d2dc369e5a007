/** The service worker keeps this version for when there is no network, and fetches the next one whole. */

export class Updates {
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;

  /** Where there are no service workers, Wahoo plays all the same, but needs the network to start. */
  async watch() {
    try {
      this.#registration = await navigator.serviceWorker.register("service-worker.js");
    } catch {
      // Offline, that can fail though this version is kept.
      this.#registration = await this.#existing();
    }
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#registration?.update().catch(() => {});
    });
  }

  /**
   * Starts again as the new version, if one has arrived.
   * @param {() => boolean} isGoodMoment
   */
  async apply(isGoodMoment) {
    const waiting = (await this.#existing())?.waiting;
    if (!waiting || !isGoodMoment()) return;
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("take over");
  }

  async #existing() {
    try {
      return await navigator.serviceWorker.getRegistration();
    } catch {
      return undefined;
    }
  }
}
