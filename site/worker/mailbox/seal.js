/** What a key gives: its log's address, and the sealing of all that goes there. */

const NONCE_BYTES = 12;
// A shorter text gains too little.
const DEFLATE_FROM = 300;
const [PLAIN, DEFLATED] = [0, 1];

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export class Seal {
  #cipherKey;

  /**
   * @param {string} address
   * @param {CryptoKey} cipherKey
   */
  constructor(address, cipherKey) {
    this.address = address;
    this.#cipherKey = cipherKey;
  }

  /** @param {string} key */
  static async of(key) {
    const { subtle } = crypto;
    const secret = await subtle.importKey("raw", utf8(key), "HKDF", false, ["deriveBits", "deriveKey"]);
    /** @param {string} use */
    const forUse = (use) => ({ name: "HKDF", hash: "SHA-256", salt: utf8("mailbox 1"), info: utf8(use) });
    const address = new Uint8Array(await subtle.deriveBits(forUse("address"), secret, 128));
    const cipher = { name: "AES-GCM", length: 256 };
    return new Seal(
      Array.from(address, (byte) => byte.toString(16).padStart(2, "0")).join(""),
      await subtle.deriveKey(forUse("seal"), secret, cipher, false, ["encrypt", "decrypt"]),
    );
  }

  /**
   * @param {string} text
   * @param {number | "card" | "note"} place It opens nowhere else, so the mailbox cannot reorder entries.
   */
  async close(text, place) {
    const form = text.length < DEFLATE_FROM ? PLAIN : DEFLATED;
    const content = form === PLAIN ? utf8(text) : await through(utf8(text), new CompressionStream("deflate"));
    const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const sealed = await crypto.subtle.encrypt(gcm(nonce, place), this.#cipherKey, joined([form], content));
    return toBase64(joined(nonce, new Uint8Array(sealed)));
  }

  /**
   * Null if it is damaged, or was not sealed with this key for this place.
   * @param {string} sealed
   * @param {number | "card" | "note"} place
   */
  async open(sealed, place) {
    try {
      const bytes = fromBase64(sealed);
      const [nonce, rest] = [bytes.subarray(0, NONCE_BYTES), bytes.subarray(NONCE_BYTES)];
      const opened = new Uint8Array(await crypto.subtle.decrypt(gcm(nonce, place), this.#cipherKey, rest));
      const content = opened.subarray(1);
      return new TextDecoder().decode(
        opened[0] === PLAIN ? content : await through(content, new DecompressionStream("deflate")),
      );
    } catch {
      return null;
    }
  }

  /**
   * @param {string[]} entries
   * @param {number} start The number of the first.
   */
  openEntries(entries, start) {
    return Promise.all(entries.map((entry, index) => this.open(entry, start + index)));
  }
}

/** @type {(iv: BufferSource, place: number | string) => AesGcmParams} */
const gcm = (iv, place) => ({ name: "AES-GCM", iv, additionalData: utf8(`${place}`) });

/**
 * @param {ArrayLike<number>} front
 * @param {Uint8Array} back
 */
function joined(front, back) {
  const bytes = new Uint8Array(front.length + back.length);
  bytes.set(front);
  bytes.set(back, front.length);
  return bytes;
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
async function through(bytes, stream) {
  return new Uint8Array(await new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer());
}
