/** Files, and keeping Wahoo on this device. */

import { byId, onFile } from "../common/dom.js";
import { call, go, reporting, upload } from "../common/transport.js";

const HEADER_SIZE = 100;
const PROGRESS_MS = 300;

/** @type {import("../../../../../site/shell/device.js").Device | undefined} Only from the link. */
const device = /** @type {any} */ (globalThis).wahooLink?.device;

onFile(byId("record-file", HTMLInputElement), (file) =>
  reporting(byId("problem"), async () => go(`/t/${(await upload("/records?wait=true", file)).id}`)),
);

/** @param {File} file */
async function openAllGames(file) {
  const [bar, news] = [byId("opening", HTMLProgressElement), byId("all-games-news")];
  news.textContent = "";
  await call("POST", "/all-games/check", file.slice(0, HEADER_SIZE));
  bar.removeAttribute("value");
  [bar.hidden, news.textContent] = [false, "Opening your games…"];
  const timer = setInterval(async () => {
    const share = await call("GET", "/all-games/progress");
    if (share) bar.value = share;
  }, PROGRESS_MS);
  let outcome = "";
  try {
    outcome = (await call("POST", "/all-games", file)).news;
  } finally {
    clearInterval(timer);
    [bar.hidden, news.textContent] = [true, outcome];
  }
}

if (device) {
  device.onchange = async () => {
    if (document.activeElement === byId("install") && !device.canInstall) byId("all-games-file").focus();
    byId("install").hidden = !device.canInstall;
    byId("install-by-hand").hidden = !device.installsByHand;
    byId("home-screen").hidden = !(device.canInstall || device.installsByHand);
    byId("may-be-cleared")?.toggleAttribute("hidden", await device.isPersistent());
  };
  device.onchange();
  onFile(byId("all-games-file", HTMLInputElement), (file) =>
    reporting(byId("all-games-problem"), () => openAllGames(file)),
  );
  if (device.source) byId("source").setAttribute("href", device.source);
  byId("install").addEventListener("click", () => device.install());
}
