/** The shell, put together: one worker, one page at a time, and what it has to say about either. */

import { StoredBlocks } from "../worker/stored-blocks.js";
import { Device } from "./device.js";
import { download } from "./download.js";
import { hasMailbox, readDoor } from "./mailbox.js";
import { downloadPacks } from "./packs.js";
import { currentAddress, Pages } from "./pages.js";
import { printPagesWhole } from "./printing.js";
import { Python } from "./python.js";
import { Updates } from "./updates.js";

// The download's share of the progress bar.
const DOWNLOAD = 0.6;
const STUCK_MS = 45_000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(`shell-${id}`));

const site = new URL(".", location.href).href;
const { tableSheets, source, lockFile, ...built } = JSON.parse(byId("data").textContent ?? "");
/** @type {import("./packs.js").Pack[]} */
const packs = built.packs.map((/** @type {any} */ pack) => ({
  ...pack,
  unpacked: `${site}${pack.url}.unpacked`,
}));
const withMailbox = hasMailbox(site);
const device = new Device(source);
const updates = new Updates();
// After the first visit Python is quick, and knows who this is.
const familyKey = !updates.isServing && currentAddress().match(/^\/f\/([\w-]+)$/)?.[1];
const door = withMailbox.then((has) => (has && familyKey ? readDoor(site, familyKey) : undefined));
const python = new Python(async (address) =>
  address === `/api/v1/families/${familyKey}` ? door : undefined,
);
const otherTabs = new BroadcastChannel(`wahoo ${site}`);
const pages = new Pages(python, {
  place: byId("pages"),
  builtPage,
  device,
  incomplete: () => device.isUnsaved || stop("download"),
  arrived() {
    byId("splash").hidden = true;
    // Starting again would lose games that are only in memory.
    updates.apply(() => currentAddress() === "/" && !device.isUnsaved && !isStopped);
  },
});
let isStopped = false;
let stuckTimer = 0;

/** @param {string} address */
async function builtPage(address) {
  return built.pages[(await withMailbox) ? "withMailbox" : "alone"][
    address.replace(/^\/f\/[\w-]+$/, "/f/KEY")
  ];
}

/** @param {any} news */
function hear(news) {
  if (news.type === "starting-afresh") {
    byId("slow").hidden = false;
  } else if (news.type === "ready") {
    byId("starting").hidden = true;
    if (!device.isUnsaved) byId("storage").hidden = true;
    document.documentElement.dataset.python = news.resumed ? "resumed" : "started";
    updates.watch();
  } else if (news.type === "storage") {
    if (news.state === "replaced") return stop("replaced");
    // Only a page that is loaded again gets back a connection that Safari has dropped.
    if (news.state === "lost" || (news.state === "unread" && !wasReloaded())) return location.reload();
    if (news.state === "stored") device.askToPersist();
    device.isUnsaved = news.state === "unsaved";
    byId("storage").hidden = news.state === "stored";
    showCase(byId("storage"), news.state);
  } else if (news.type === "outdated") {
    updates.fetchAndApply(() => !device.isUnsaved);
  } else if (news.type === "failed") {
    if (news.worthRetrying) location.reload();
    else stop(news.stage, news.detail);
  }
}

const wasReloaded = () =>
  performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");

/** The last resort for a start that hangs, since an app on the home screen has no button to load it again. */
function offerRetryLater() {
  clearTimeout(stuckTimer);
  byId("stuck").hidden = true;
  stuckTimer = setTimeout(() => byId("stuck").removeAttribute("hidden"), STUCK_MS);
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
  offerRetryLater();
  otherTabs.postMessage("taken over");
  // Games that are only in memory must outlive that, and can harm no others.
  otherTabs.onmessage = () => device.isUnsaved || stop("replaced");
  if (updates.isServing) {
    await startPython();
    await pages.open(currentAddress(), "replace");
    return preloadTable();
  }
  byId("slow").hidden = false;
  const shown = pages.open(currentAddress(), "replace");
  if (await builtPage(currentAddress())) await Promise.all([shown, door]); // they have the line to themselves
  const downloaded = await downloadPacks(packs, (share) => {
    showProgress(share * DOWNLOAD);
    offerRetryLater();
  }).catch((error) => stop("download", `${error}`));
  if (!downloaded) return;
  await updates.install(); // only now, so that it finds the packs already fetched
  startPython(updates.isServing ? undefined : downloaded);
}

/** @param {Blob[]} [downloaded] The packs, if no service worker gives them. */
async function startPython(downloaded) {
  const settings = { site, packs, lockFile, downloaded, withMailbox: await withMailbox };
  if (isStopped) return;
  python.start(settings, hear);
  // Python cannot say how far it is, and a bar that stands still looks broken.
  let left = 1 - DOWNLOAD;
  const timer = setInterval(() => {
    left *= 0.93;
    if (byId("starting").hidden) clearInterval(timer);
    else showProgress(1 - left);
  }, 500);
}

/** Most visits go on to a table, and its sheets can load while Python starts. */
function preloadTable() {
  for (const sheet of tableSheets) {
    const href = new URL(`../${sheet}`, import.meta.url);
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "preload", as: "style", href }),
    );
  }
}

/** @param {number} share */
function showProgress(share) {
  byId("progress").setAttribute("value", `${share}`);
}

for (const button of document.querySelectorAll("[data-again]"))
  button.addEventListener("click", () => location.reload());
byId("save").onclick = () => pages.open("/api/v1/all-games");
byId("unsaved").onclick = () => {
  python.tell("play-unsaved");
  pages.focus();
};
// A phone freezes a hidden page. A laptop's other tab stays in the game, to call its player.
const isPutAway = () => document.hidden && matchMedia("(pointer: coarse)").matches;
document.addEventListener("visibilitychange", () => python.tell(isPutAway() ? "hidden" : "in-sight"));
addEventListener("online", () => isPutAway() || python.tell("in-sight"));
addEventListener("beforeunload", (event) => device.isUnsaved && event.preventDefault());
// Safari freezes a page that Back may want, and a worker frozen with it keeps its hold on the storage.
addEventListener("pagehide", () => {
  if (device.isUnsaved) return;
  python.stop();
  addEventListener("pageshow", () => location.reload());
});
printPagesWhole(byId("paper"), () => pages.frame?.contentDocument);
start();
