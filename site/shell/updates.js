/** The service worker keeps this version for when there is no network, and fetches the next one whole. */

const PATIENCE_MS = 4000;
const SCRIPT = new URL("service-worker.js", location.href).href;

export class Updates {
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;

  constructor() {
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#registration?.update().catch(() => {});
    });
  }

  /** Whether our service worker answers this page, and the workers that it starts. A host may have another. */
  get isServing() {
    return navigator.serviceWorker?.controller?.scriptURL === SCRIPT;
  }

  /** Where there are no service workers, Wahoo plays all the same, but needs the network to start. */
  async watch() {
    try {
      this.#registration = await navigator.serviceWorker.register(SCRIPT);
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
    if (waiting?.scriptURL !== SCRIPT || !isGoodMoment()) return;
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("take over");
  }

  /**
   * Does nothing if the host has no newer version, so it cannot start again for ever.
   * @param {() => boolean} isGoodMoment
   */
  async fetchAndApply(isGoodMoment) {
    try {
      if (!this.isServing) {
        const page = await (await fetch(location.pathname, { cache: "reload" })).text();
        const version = import.meta.url.match(/app-\w+/g)?.at(-1) ?? "";
        if (page.includes("app-") && !page.includes(version) && isGoodMoment()) location.reload();
        return;
      }
      const registration = await this.#existing();
      await registration?.update();
      const next = registration?.installing;
      if (next) await new Promise((resolve) => next.addEventListener("statechange", resolve));
      await this.apply(isGoodMoment);
    } catch {
      // The network has gone, and Python will ask again.
    }
  }

  async #existing() {
    try {
      return await navigator.serviceWorker.getRegistration();
    } catch {
      return undefined;
    }
  }
}
