/** The packs' contents: from the service worker, or else from what the shell has downloaded. */

/**
 * @import {Pack} from "../shell/packs.js"
 * @typedef {Record<string, string>} Addresses Where each pack's content is, by the pack's name.
 */

/**
 * @param {Pack[]} packs
 * @param {Blob[]} [downloaded]
 * @returns {Promise<Addresses>}
 */
export async function addressesOf(packs, downloaded) {
  const addresses = await Promise.all(
    packs.map((pack, index) => (downloaded ? unpack(downloaded[index], pack.type) : pack.unpacked)),
  );
  return Object.fromEntries(packs.map(({ name }, index) => [name, addresses[index]]));
}

/**
 * Gzip's own checksum finds a pack that was damaged.
 * @param {Blob} pack
 * @param {string} type
 */
async function unpack(pack, type) {
  const content = pack.stream().pipeThrough(new DecompressionStream("gzip"));
  return URL.createObjectURL(await new Response(content, { headers: { "Content-Type": type } }).blob());
}

/**
 * One line of JSON gives each file's size, and their bytes follow in that order.
 * @param {string} address
 * @returns {Promise<[string, Uint8Array<ArrayBuffer>][]>}
 */
export async function filesAt(address) {
  const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  return Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)))).map(([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  });
}
