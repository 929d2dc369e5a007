/** What the shell wants of the mailbox before Python has started. */

import { Mailbox } from "../worker/mailbox/client.js";

const PATIENCE_MS = 15_000;

/**
 * Whether this site has one. A yes is kept for good. A no is kept too, and asked again for the next start.
 * @param {string} site
 */
export async function hasMailbox(site) {
  if (!crypto.subtle) return false; // only HTTPS and localhost have it
  const name = `wahoo.mailbox ${new URL(site).pathname}`;
  const known = unlessRefused(() => localStorage.getItem(name));
  if (known === "true") return true;

  async function ask() {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await fetch(`${site}mailbox/here.json`, { cache: "no-store", signal });
    if (reply.status === 429) return true; // it is over its quota
    const answer = (await reply.json()) === true;
    unlessRefused(() => localStorage.setItem(name, `${answer}`));
    return answer;
  }
  const answer = navigator.onLine && ask().catch(() => false);
  return !known && answer;
}

/**
 * A family leaves what "Who are you?" shows in a log of its own. This gives it as Python would, if it is there.
 * @param {string} site
 * @param {string} key The family's.
 * @returns {Promise<import("./python.js").Reply | undefined>}
 */
export async function readDoor(site, key) {
  try {
    const { entries } = await new Mailbox(site).read(`${key} door`, 0);
    const { version, door } = JSON.parse(entries.findLast(Boolean) ?? "");
    if (version !== 1 || !door) return;
    const body = typeof door === "string" ? door : JSON.stringify(door);
    return { status: 200, headers: { "Content-Type": "application/json" }, body };
  } catch {
    return undefined;
  }
}

/**
 * @template T
 * @param {() => T} job
 */
function unlessRefused(job) {
  try {
    return job();
  } catch {
    return undefined;
  }
}
