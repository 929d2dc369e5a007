/** The worker: it starts Python once, and carries the shell's messages to it. */

import { DatabaseFile } from "./database-file.js";
import { Keeper } from "./keeper.js";
import { fetchPacks } from "./packs.js";
import { Snapshot } from "./snapshot.js";
import { startPython } from "./start-python.js";
import { StoredBlocks } from "./stored-blocks.js";

/** @typedef {"download" | "browser" | "games" | "crash"} Failure What could not be done. */

const FOLDER = "/games";
// Shares of a first start's progress.
const DOWNLOADED = 0.7;
const BOOTED = 0.8;

/** @type {Failure} What an error would mean just now. */
let stage = "download";
/** @type {Snapshot | undefined} */
let snapshot;
/** @type {ReturnType<typeof start>} */
let started;
let hasFailed = false;

/** @param {{site: string, packs: import("./packs.js").Pack[]}} _ */
async function start({ site, packs }) {
  const saved = new Snapshot(
    site,
    packs.map(({ url }) => url),
  );
  const [files, memory] = await Promise.all([
    fetchPacks(packs, (share) => postMessage({ type: "progress", share: share * DOWNLOADED })),
    saved.load(),
  ]);

  // No sooner, so that a tab which was playing has had time to stop.
  const blocks = new StoredBlocks(site);
  const reading = blocks.read().catch((/** @type {Error} */ error) => error);

  stage = "browser";
  snapshot = saved;
  const { python, newMemory } = await startPython(files, memory, () =>
    postMessage({ type: "progress", share: BOOTED }),
  );
  python._api.on_fatal = fail;

  stage = "games";
  const stored = await reading;
  const isRefused = stored instanceof Error;
  if (isRefused && stored.name === "VersionError") throw stored;
  python.FS.mkdir(FOLDER);
  const file = new DatabaseFile(python.FS, `${FOLDER}/wahoo.sqlite`, isRefused ? new Uint8Array() : stored);
  const keeper = new Keeper(
    file,
    isRefused ? null : blocks,
    () => saved.drop(),
    (state) => postMessage({ type: "storage", state }),
  );
  const carrier = python.pyimport("wahoo.web.link.carrier").Carrier(FOLDER, site, () => keeper.keep());
  file.accept(); // a new or migrated database is stored along with its first step

  stage = "crash";
  postMessage({ type: "ready", resumed: Boolean(memory) });
  if (newMemory) saved.save(newMemory);
  return { carrier, keeper };
}

/** @param {any} message */
async function receive(message) {
  if (message.type === "start") started = start(message);
  const { carrier, keeper } = await started;
  const { type, number } = message;
  if (type === "request") {
    const { method, address, body } = message;
    const answer = await carrier.answer(method, address, body);
    const [status, headers, content] = answer.toJs();
    answer.destroy();
    postMessage({ type: "reply", number, status, headers: JSON.parse(headers), body: content });
  } else if (type === "watch") {
    const deliver = (/** @type {string} */ data) => postMessage({ type: "message", number, data });
    postMessage({ type: "closed", number, code: await carrier.watch(number, message.tableId, deliver) });
  } else if (type === "leave") {
    await carrier.leave(number);
  } else if (type === "play-unsaved") {
    keeper.playUnsaved();
  }
}

/** @param {unknown} error */
async function fail(error) {
  if (hasFailed) return; // every request that was waiting fails with it
  hasFailed = true;
  console.error(error);
  // The fault may be in the snapshot, and a start without one may then succeed.
  const worthRetrying = (await snapshot?.drop()) && stage !== "crash";
  postMessage({ type: "failed", stage, worthRetrying, detail: `${error}`.trim().split("\n").at(-1) });
}

addEventListener("message", ({ data }) => receive(data).catch(fail));
// Pyodide drops some errors of its start on the floor.
addEventListener("unhandledrejection", ({ reason }) => stage === "browser" && fail(reason));
