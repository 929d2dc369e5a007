/** Keeping Wahoo and its games, where it runs in the browser itself. */

import { byId, onFile } from "../common/dom.js";
import { call, reporting } from "../common/transport.js";

// Enough of a file for Wahoo to see that it is too large.
const MOST_SENT = 100 * 1024 * 1024 + 1;

/** @type {import("../../../../../site/shell/device.js").Device} */
const device = /** @type {any} */ (globalThis).wahooLink.device;

async function showDevice() {
  if (document.activeElement === byId("install") && !device.canInstall) byId("all-games-file").focus();
  byId("install").hidden = !device.canInstall;
  byId("install-by-hand").hidden = !device.installsByHand;
  byId("may-be-cleared").hidden = await device.isPersistent();
}

onFile(byId("all-games-file", HTMLInputElement), (file) => {
  byId("all-games-news").textContent = "";
  return reporting(byId("all-games-problem"), async () => {
    byId("all-games-news").textContent = (await call("POST", "/all-games", file.slice(0, MOST_SENT))).news;
    // The page lists its games again, as it does on coming back to it.
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
});

if (device.source) byId("source").setAttribute("href", device.source);
byId("install").addEventListener("click", () => device.install());
device.onchange = showDevice;
showDevice();
