/** A pack is many files in one, compressed, so that it is small from a host that compresses nothing. */

/**
 * @typedef {{url: string, size: number}} Pack
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files
 */

/**
 * @param {Pack[]} packs
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Files>}
 */
export async function fetchPacks(packs, onProgress) {
  const total = packs.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  /** @param {number} size */
  const count = (size) => {
    arrived += size;
    onProgress(arrived / total);
  };
  const contents = await Promise.all(packs.map(({ url }) => fetchUnzipped(url, count)));
  return new Map(contents.flatMap(filesIn));
}

/**
 * Gzip's own checksum finds a pack that was cut short or damaged.
 * @param {string} url
 * @param {(size: number) => void} count
 */
async function fetchUnzipped(url, count) {
  const { ok, status, body } = await fetch(url, { priority: "low" });
  if (!ok || !body) throw new Error(`${url} gave status ${status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * One line of JSON gives each file's size, and their bytes follow in that order.
 * @param {ArrayBuffer} content
 * @returns {[string, Uint8Array<ArrayBuffer>][]}
 */
function filesIn(content) {
  const bytes = new Uint8Array(content);
  let end = bytes.indexOf(10) + 1;
  return Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)))).map(([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  });
}
