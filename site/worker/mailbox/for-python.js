/** The mailbox as the carrier is handed it: every result is JSON, and nothing throws. */

import { Trouble } from "./client.js";

/**
 * @param {import("./client.js").Mailbox} mailbox
 * @param {() => void} update Fetches a newer Wahoo, and starts again as that.
 */
export const forPython = (mailbox, update) => ({
  read: asJson(mailbox.read.bind(mailbox)),
  append: asJson(mailbox.append.bind(mailbox)),
  keys: asJson(mailbox.keys.bind(mailbox)),
  keepKeys: asJson(mailbox.keepKeys.bind(mailbox)),
  update,
  /**
   * @param {string} key
   * @param {any} onMessage Python only lends it, until this returns.
   */
  listen(key, onMessage) {
    const own = onMessage.copy();
    const listener = mailbox.listen(key, (news) => own(JSON.stringify(news)));
    return {
      ...listener,
      close() {
        listener.close();
        setTimeout(() => own.destroy()); // it may be the caller
      },
    };
  },
});

/** @param {(...given: any[]) => Promise<object>} job */
const asJson =
  (job) =>
  async (/** @type {any[]} */ ...given) => {
    try {
      return JSON.stringify(await job(...given));
    } catch (error) {
      if (!(error instanceof Trouble)) console.error(error);
      return JSON.stringify({ trouble: error instanceof Trouble ? error.message : "unreachable" });
    }
  };
