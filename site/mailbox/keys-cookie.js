/** Hands a device's keys back to it as a cookie, which Safari spares when it clears what scripts have stored. */

import { DAY_S, refusal } from "./limits.js";

// As base64, 2 KB.
const MOST_BYTES = 2732;
// Browsers allow no longer. Each reading begins it again.
const KEEP_S = 400 * DAY_S;

/** @param {Request} request A PUT sets them, which no other site's page can send. */
export async function keysCookie(request) {
  const { pathname, protocol } = new URL(request.url);
  const kept = request.headers.get("Cookie")?.match(/(?:^|; )keys=([^;]*)/)?.[1] ?? "";
  const keys = request.method === "PUT" ? await request.text() : kept;
  if (keys.length > MOST_BYTES) return refusal("too-large");
  if (!/^[\w+/=]*$/.test(keys)) return new Response(null, { status: 400 });
  const headers = new Headers({ "Cache-Control": "no-store" });
  const terms = `Path=${pathname}; Max-Age=${KEEP_S}; HttpOnly; SameSite=Strict`;
  if (keys || request.method === "PUT")
    headers.set("Set-Cookie", `keys=${keys}; ${terms}${protocol === "https:" ? "; Secure" : ""}`);
  return Response.json({ keys }, { headers });
}
