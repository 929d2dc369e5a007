/** Counts the logs that one network address begins, and forgets it after a day. */

import { DurableObject } from "cloudflare:workers";
import { DAY_S, limitsOf } from "./limits.js";

export class Allowance extends DurableObject {
  /** Gives whether there was one left. */
  async take() {
    const { storage } = this.ctx;
    const taken = storage.kv.get("taken") ?? 0;
    if (taken >= limitsOf(this.env).newLogsADay) return false;
    storage.kv.put("taken", taken + 1);
    if (!taken) await storage.setAlarm(Date.now() + DAY_S * 1000);
    return true;
  }

  async alarm() {
    await this.ctx.storage.deleteAll();
  }
}

/**
 * One home has a whole /64 of IPv6.
 * @param {Request} request
 */
export function senderOf(request) {
  const address = request.headers.get("CF-Connecting-IP") ?? "";
  if (!address.includes(":")) return address;
  const [front, back = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - front.length - back.length)).fill("0");
  return [...front, ...zeros, ...back].slice(0, 4).join(":");
}
