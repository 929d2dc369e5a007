/** Stands in for Cloudflare's static assets, on a folder. */

/** @type {Record<string, string>} */
const TYPES = {
  css: "text/css",
  html: "text/html",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain",
  webp: "image/webp",
  woff: "font/woff",
};

export default {
  /**
   * @param {Request} request
   * @param {{FOLDER: {fetch: typeof fetch}}} env
   */
  async fetch({ url, method }, env) {
    if (method !== "GET" && method !== "HEAD") return new Response(null, { status: 405 });
    const path = new URL(url).pathname.replace(/\/$/, "/index.html");
    const file = await env.FOLDER.fetch(`http://folder${path}`, { method });
    // A folder comes as JSON.
    if (!file.ok || file.headers.get("Content-Type") === "application/json")
      return new Response("Not found", { status: 404 });
    const type = TYPES[path.split(".").at(-1) ?? ""] ?? "application/octet-stream";
    const reply = new Response(file.body, file);
    reply.headers.set("Content-Type", type);
    reply.headers.set("Cache-Control", "no-cache");
    return reply;
  },
};
