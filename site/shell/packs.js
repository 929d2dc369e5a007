/** Python comes in packs, which are compressed, so that they are small from a host that compresses nothing. */

/**
 * @typedef {object} Pack
 * @property {string} name
 * @property {string} url
 * @property {number} size
 * @property {string} type Of its content.
 * @property {string} unpacked Where the service worker gives its content.
 */

const STALLED_MS = 20_000;

/**
 * @param {Pack[]} packs
 * @param {(share: number) => void} onProgress
 */
export function downloadPacks(packs, onProgress) {
  const total = packs.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  let timer = 0;
  let giveUp = () => {};
  /** @type {Promise<never>} */
  const stalled = new Promise((_, reject) => {
    giveUp = () => reject(new Error("Nothing has arrived for 20 seconds"));
  });

  function keepWaiting() {
    clearTimeout(timer);
    timer = setTimeout(giveUp, STALLED_MS);
  }

  /** @param {Pack} pack */
  async function download({ url, size }) {
    const { ok, status, body } = await fetch(url, { priority: "low" });
    if (!ok || !body) throw new Error(`${url} gave status ${status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        keepWaiting();
        arrived += chunk.length;
        onProgress(arrived / total);
        next.enqueue(chunk);
      },
    });
    const content = await new Response(body.pipeThrough(counter)).blob();
    if (content.size !== size) throw new Error(`${url} is not whole`);
    return content;
  }
  keepWaiting();
  return Promise.race([Promise.all(packs.map(download)), stalled]);
}
