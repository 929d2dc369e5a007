/** A link for another device, as a QR code, a short code and text to copy. */

import { button, html } from "../dom.js";
import { call, Refusal } from "../transport.js";

/** @typedef {import("../types.js").Link & {code?: string}} Link */

/**
 * @param {HTMLElement} place
 * @param {string} method
 * @param {string} path Where the API has the link.
 */
export async function showLink(place, method, path) {
  try {
    place.replaceChildren(...linkParts(await call(method, path)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    place.replaceChildren(
      html("p", {}, error.message),
      button("Try again", () => showLink(place, method, path)),
    );
  }
}

/** @param {Link} link */
function linkParts({ url, qr, reachable, code }) {
  if (!reachable) {
    return [
      html("h3", {}, "Phones cannot join yet"),
      html(
        "p",
        {},
        "Stop Wahoo with Ctrl-C, and start it again with ",
        html("code", {}, "--lan"),
        ", as in ",
        html("code", {}, "wahoo --lan"),
        ". This game will be waiting.",
      ),
      html("p", { class: "hint" }, "Until then, this link works only on this computer."),
      copier(url),
    ];
  }
  const scan = html("img", { src: qr, alt: "QR code of the link" });
  if (!code) return [scan, copier(url)];
  return [
    html("h3", {}, "Scan to join"),
    scan,
    html("p", {}, "Or open ", html("strong", {}, `${new URL(url).host}/join`), " and type"),
    html("p", { class: "code" }, `${code.slice(0, 3)} ${code.slice(3)}`),
    copier(url),
  ];
}

/** @param {string} url */
function copier(url) {
  const field = html("input", {
    type: "text",
    readonly: true,
    value: url,
    "aria-label": "Link",
    focus: ({ target }) => target.select(),
  });
  const copy = button("Copy link", async () => {
    field.select();
    // Plain HTTP has no clipboard API, but the old command still copies what is selected.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    copy.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
  });
  return html("div", { class: "copy-link" }, field, copy);
}
