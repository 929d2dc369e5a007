/** The packs' contents: from the service worker, or else from what the shell has downloaded. */

import { unpack } from "./unpack.js";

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
  /** @type {(pack: Pack, index: number) => Promise<string[]>} */
  const address = async ({ name, type, unpacked }, index) => [
    name,
    downloaded
      ? URL.createObjectURL(await (await unpack(new Response(downloaded[index]), type)).blob())
      : unpacked,
  ];
  return Object.fromEntries(await Promise.all(packs.map(address)));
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
