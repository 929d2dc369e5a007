/** The worker: it starts Python once, and carries the shell's messages to it. */

import { DatabaseFile } from "./database-file.js";
import { Mailbox } from "./mailbox/client.js";
import { forPython } from "./mailbox/for-python.js";
import { addressesOf } from "./packs.js";
import { Saver } from "./saver.js";
import { dropCache, Snapshot } from "./snapshot.js";
import { startPython } from "./start-python.js";
import { StoredBlocks } from "./stored-blocks.js";

/**
 * @typedef {"download" | "browser" | "games" | "crash"} Failure What could not be done.
 *
 * @typedef {object} Settings
 * @property {string} site
 * @property {import("../shell/packs.js").Pack[]} packs
 * @property {object} lockFile
 * @property {Blob[]} [downloaded]
 * @property {boolean} withMailbox
 */

const FOLDER = "/games";
const TRIES_UNSAID = 4;

/** @type {Failure} What an error would mean just now. */
let stage = "download";
/** @type {(() => Promise<boolean | undefined>) | undefined} Gives whether there was a snapshot. */
let dropStartCaches;
/** @type {ReturnType<typeof start>} */
let started;
let hasFailed = false;
let isDoneWaiting = false;

/** @param {import("./saver.js").StorageState | "unread"} state */
const reportStorage = (state) => postMessage({ type: "storage", state });

/** @param {Settings} _ */
async function start({ site, packs, lockFile, downloaded, withMailbox }) {
  const snapshot = new Snapshot(
    site,
    packs.map(({ url }) => url),
  );
  // These only make a start quicker, and are made again.
  const drop = () => dropCache(`wahoo unpacked ${new URL(site).pathname}`).then(() => snapshot.drop());
  const addresses = await addressesOf(packs, downloaded);

  stage = "browser";
  dropStartCaches = drop;
  const earlier = await snapshot.load();
  if (!earlier) postMessage({ type: "starting-afresh" });
  const { python, newSnapshot } = await startPython(addresses, lockFile, earlier);
  if (downloaded) for (const address of Object.values(addresses)) URL.revokeObjectURL(address);
  python._api.on_fatal = fail;

  stage = "games";
  // No sooner, so that a tab which was playing has had time to stop.
  const blocks = new StoredBlocks(site);
  const stored = await readPatiently(blocks);
  python.FS.mkdir(FOLDER);
  const file = new DatabaseFile(python.FS, `${FOLDER}/wahoo.sqlite`, stored ?? new Uint8Array());
  const saver = new Saver(file, stored && blocks, drop, reportStorage);
  const mailbox = withMailbox ? new Mailbox(site) : undefined;
  const carrier = python
    .pyimport("wahoo.web.link.carrier")
    .Carrier(
      FOLDER,
      site,
      () => saver.saveChanges(),
      mailbox && forPython(mailbox, () => postMessage({ type: "outdated" })),
    );
  saver.keepAsOpened();

  stage = "crash";
  postMessage({ type: "ready", resumed: !newSnapshot });
  if (newSnapshot) snapshot.save(newSnapshot);
  return { carrier, saver, mailbox };
}

/**
 * Null if the browser refuses to store anything, or the player will wait no longer.
 * @param {StoredBlocks} blocks
 */
async function readPatiently(blocks) {
  for (let tries = 1; !isDoneWaiting; tries++) {
    const stored = await blocks.read().catch((/** @type {Error} */ error) => error);
    if (stored instanceof Uint8Array) return stored;
    if (stored.name === "VersionError") throw stored;
    if (stored.name === "SecurityError" || !globalThis.indexedDB) break;
    if (tries === TRIES_UNSAID) reportStorage("unread");
    await new Promise((resolve) => setTimeout(resolve, Math.min(tries * 200, 1000)));
  }
  return null;
}

/** @param {any} message */
async function receive(message) {
  if (message.type === "start") started = start(message);
  isDoneWaiting ||= message.type === "play-unsaved";
  const { carrier, saver, mailbox } = await started;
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
    saver.playUnsaved();
  } else if (type === "in-sight" || type === "hidden") {
    mailbox?.setInSight(type === "in-sight");
    await (type === "hidden" ? carrier.put_away() : saver.check());
  }
}

/** @param {unknown} error */
async function fail(error) {
  if (hasFailed) return; // every request that was waiting fails with it
  hasFailed = true;
  console.error(error);
  // The fault may be in the snapshot, and a start without one may then succeed.
  const worthRetrying = (await dropStartCaches?.()) && stage !== "crash";
  // Of a traceback, the last line, without the path of its error's class.
  const detail = `${error}`.trim().replace(/^(.*\n)*(\w+\.)*/, "");
  postMessage({ type: "failed", stage, worthRetrying, detail });
}

addEventListener("message", ({ data }) => receive(data).catch(fail));
// Pyodide drops some errors of its start on the floor.
addEventListener("unhandledrejection", ({ reason }) => stage === "browser" && fail(reason));
