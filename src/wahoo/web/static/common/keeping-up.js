/** For a page that shows what others may change. */
import { Refusal } from "./transport.js";

const EVERY_MS = 3000;

/**
 * Asks again for as long as the page is in sight. A refusal leaves the page as it was.
 * @param {() => Promise<unknown>} load
 */
export function keepUp(load) {
  let isLoading = false;
  async function again() {
    if (document.hidden || isLoading) return;
    isLoading = true;
    try {
      await load();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    } finally {
      isLoading = false;
    }
  }
  setInterval(again, EVERY_MS);
  document.addEventListener("visibilitychange", again);
  addEventListener("pageshow", ({ persisted }) => persisted && again());
}
