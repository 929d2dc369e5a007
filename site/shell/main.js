/** The shell, put together: one worker, one page at a time, and what it has to say about either. */

import { StoredBlocks } from "../worker/stored-blocks.js";
import { Device } from "./device.js";
import { download } from "./download.js";
import { currentAddress, Pages } from "./pages.js";
import { printPagesWhole } from "./printing.js";
import { Python } from "./python.js";
import { Updates } from "./updates.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(`shell-${id}`));

const site = new URL(".", location.href).href;
const { firstPage, packs, source } = JSON.parse(byId("data").textContent ?? "");
const python = new Python();
const device = new Device(source);
const updates = new Updates();
const otherTabs = new BroadcastChannel(`wahoo ${site}`);
const pages = new Pages(python, {
  place: byId("pages"),
  firstPage,
  device,
  incomplete: () => device.isUnsaved || stop("download"),
  arrived() {
    byId("splash").hidden = true;
    // Starting again would lose games that are only in memory.
    updates.apply(() => currentAddress() === "/" && !device.isUnsaved && !isStopped);
  },
});
let isStopped = false;

/** @param {any} news */
function hear(news) {
  if (news.type === "progress") {
    byId("progress").setAttribute("value", news.share);
  } else if (news.type === "ready") {
    byId("starting").hidden = true;
    document.documentElement.dataset.python = news.resumed ? "resumed" : "started";
    updates.watch(); // only now, so that it finds the large files already fetched
  } else if (news.type === "storage") {
    if (news.state === "replaced") return stop("replaced");
    if (news.state === "stored") device.askToPersist();
    device.isUnsaved = news.state === "unsaved";
    byId("storage").hidden = news.state === "stored";
    showCase(byId("storage"), news.state);
  } else if (news.type === "failed") {
    if (news.worthRetrying) location.reload();
    else stop(news.stage, news.detail);
  }
}

/**
 * @param {HTMLElement} notice
 * @param {string} name
 */
function showCase(notice, name) {
  for (const part of notice.querySelectorAll("[data-when]"))
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(name));
}

/**
 * @param {import("../worker/main.js").Failure | "replaced"} cause
 * @param {string} detail
 */
async function stop(cause, detail = "") {
  if (isStopped) return;
  isStopped = true;
  python.stop();
  pages.close();
  for (const id of ["splash", "starting", "storage"]) byId(id).hidden = true;
  showCase(byId("stopped"), cause);
  byId("detail").textContent = detail;
  byId("stopped").hidden = false;
  byId("again").focus();
  document.title = "Wahoo";
  if (cause === "replaced") return;
  // The mended version may be on its way, and the games can be taken elsewhere meanwhile.
  updates.watch().then(() => updates.apply(() => true));
  const games = await new StoredBlocks(site).read().catch(() => undefined);
  byId("rescue").hidden = !games?.length;
  byId("rescue").onclick = () => download(games ?? "", "wahoo-games.sqlite", "application/vnd.sqlite3");
}

/** A tab that the browser restores in the background must not take the games from the one in use. */
function whenInSight() {
  if (!document.hidden) return;
  // Another version may be in charge by then.
  return new Promise(() => document.addEventListener("visibilitychange", () => location.reload()));
}

async function start() {
  byId("unstarted").hidden = true;
  await whenInSight();
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return stop("browser");
  byId("starting").hidden = false;
  otherTabs.postMessage("taken over");
  // Games that are only in memory must outlive that, and can harm no others.
  otherTabs.onmessage = () => device.isUnsaved || stop("replaced");
  const shown = pages.open(currentAddress(), "replace");
  // On a first visit, the first page has the line to itself.
  if (currentAddress() === "/" && !navigator.serviceWorker?.controller) await shown;
  if (isStopped) return;
  /** @type {import("../worker/packs.js").Pack[]} */
  const found = packs.map((/** @type {any} */ pack) => ({ ...pack, url: site + pack.url }));
  python.start({ site, packs: found }, hear);
}

byId("again").onclick = () => location.reload();
byId("save").onclick = () => pages.open("/api/v1/all-games");
byId("unsaved").onclick = () => {
  python.playUnsaved();
  pages.frame?.contentWindow?.focus();
};
addEventListener("beforeunload", (event) => device.isUnsaved && event.preventDefault());
printPagesWhole(byId("paper"), () => pages.frame?.contentDocument);
start();
