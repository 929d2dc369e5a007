// Keeps one version's files, so that Wahoo starts with no network. It runs no part of the game.

import { unpack } from "./worker/unpack.js";

/**
 * The build puts this in. Each file has its hash, and each pack the type of its content.
 * @type {{app: string, files: Record<string, string>, packs: Record<string, string>}}
 */
const { app, files, packs } = JSON.parse("{{ version }}");

const worker = /** @type {any} */ (globalThis);
const site = worker.registration.scope;
const family = `wahoo files ${new URL(site).pathname} `;
const cacheName = family + app;
// It outlives a version, since the browser keeps what it has compiled beside each entry.
const unpackedName = `wahoo unpacked ${new URL(site).pathname}`;
const UNPACKED = ".unpacked";

/** A version that is not all there fails to install, and the old one stays. */
async function install() {
  const fetched = await Promise.all(Object.keys(files).map(async (path) => [path, await obtain(path)]));
  const cache = await caches.open(cacheName);
  await Promise.all(
    fetched.map(([path, response]) => cache.put(site + path, /** @type {Response} */ (response))),
  );
}

/**
 * From an older version if it is the same file, or from the browser's cache, or else from the host.
 * @param {string} path
 */
async function obtain(path) {
  const url = site + path;
  const sources = [
    () => caches.match(url),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    const content = response?.ok && (await response.arrayBuffer());
    // A new response, because a browser will not show a page from one that was redirected.
    if (content && (await isRight(path, content)))
      return new Response(content, {
        headers: {
          "Content-Type": response.headers.get("Content-Type") ?? "",
          // So that the next page takes it from memory.
          "Cache-Control": path.startsWith(app) ? "max-age=31536000, immutable" : "no-cache",
        },
      });
  }
  throw new Error(`${url} is missing, or belongs to another version.`);
}

/**
 * @param {string} path
 * @param {ArrayBuffer} content
 */
async function isRight(path, content) {
  // Some hosts add to pages, so those have no hash, and only name their version.
  if (!files[path]) return new TextDecoder().decode(content).includes(app);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return [...hash]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(files[path]);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
  const unpacked = await caches.open(unpackedName);
  for (const { url } of await unpacked.keys()) if (!(packOf(url) in packs)) await unpacked.delete(url);
}

/** @param {string} url Of a pack's content. */
const packOf = (url) => url.slice(site.length, -UNPACKED.length);

/**
 * @param {string} url
 * @param {string} cacheName
 */
const kept = (url, cacheName) => caches.match(url, { cacheName }).catch(() => undefined);

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (url.endsWith(UNPACKED)) return (await kept(url, unpackedName)) ?? unpackAndKeep(url);
  return (await kept(url, cacheName)) ?? fetch(request);
}

/** @param {string} url */
async function unpackAndKeep(url) {
  const path = packOf(url);
  const content = await unpack(
    (await kept(site + path, cacheName)) ?? (await fetch(site + path)),
    packs[path],
  );
  try {
    await (await caches.open(unpackedName)).put(url, content.clone());
  } catch {
    // With no room, each start unpacks it.
  }
  return (await kept(url, unpackedName)) ?? content;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(site) && !url.startsWith(`${site}mailbox/`))
    event.respondWith(answer(event.request));
});
