/** The mailbox: numbered entries that it cannot read, in logs that only their addresses lead to. */

import { keysCookie } from "./keys-cookie.js";
import { limitsOf, refusal } from "./limits.js";

export { Allowance } from "./allowance.js";
export { Log } from "./log.js";

/** @import {Env} from "cloudflare:workers" */

/**
 * @param {Request} request
 * @param {Env} env
 */
async function route(request, env) {
  const { pathname } = new URL(request.url);
  if (!pathname.startsWith("/mailbox/")) return env.ASSETS.fetch(request);
  // A plain host has a file here, which says false.
  if (pathname === "/mailbox/here.json") return Response.json(true);
  if (Number(request.headers.get("Content-Length")) > limitsOf(env).entryBytes) return refusal("too-large");
  if (request.body && !request.headers.has("Content-Length")) return new Response(null, { status: 411 });
  if (pathname === "/mailbox/keys") return keysCookie(request);
  const address = pathname.match(/^\/mailbox\/logs\/([0-9a-f]{32})$/)?.[1];
  if (!address) return new Response(null, { status: 404 });
  // Whole, so that a slow sender keeps no log awake.
  const body = request.body && (await request.arrayBuffer());
  return env.LOGS.getByName(address).fetch(new Request(request, { body }));
}

export default {
  /** @type {typeof route} */
  async fetch(request, env) {
    try {
      return await route(request, env);
    } catch (error) {
      console.error(error);
      return refusal(/free tier/i.test(`${error}`) ? "quota" : "unreachable");
    }
  },
};
