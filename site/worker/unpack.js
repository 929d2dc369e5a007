/** The packs are xz, which is a quarter smaller than the gzip that browsers have. Its checksum finds damage. */

// @ts-expect-error The build supplies it.
import { XzReadableStream } from "xz-decompress";

/**
 * Whole, because one that is left half read holds up all the others.
 * @param {Response} pack
 * @param {string} type
 */
export async function unpack(pack, type) {
  const content = await new Response(new XzReadableStream(pack.body)).arrayBuffer();
  return new Response(content, { headers: { "Content-Type": type } });
}
