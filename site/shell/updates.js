/** The service worker keeps this version for when there is no network, and fetches the next one whole. */

const PATIENCE_MS = 4000;

export class Updates {
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;

  constructor() {
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#registration?.update().catch(() => {});
    });
  }

  /** Whether the service worker answers this page, and the workers that it starts. */
  get isServing() {
    return Boolean(navigator.serviceWorker?.controller);
  }

  /** Where there are no service workers, Wahoo plays all the same, but needs the network to start. */
  async watch() {
    try {
      this.#registration = await navigator.serviceWorker.register("service-worker.js");
    } catch {
      // Offline, that can fail though this version is kept.
      this.#registration = await this.#existing();
    }
  }

  /** On a first visit, gives the service worker a few seconds to take this page over. */
  async install() {
    const installed = this.watch().then(() => {
      const { installing, active } = this.#registration ?? {};
      if (!installing || active) return;
      return new Promise((resolve) => {
        navigator.serviceWorker.addEventListener("controllerchange", resolve);
        installing.addEventListener("statechange", () => installing.state === "redundant" && resolve(0));
      });
    });
    await Promise.race([installed, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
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
