/** Wahoo's pages, each in a fresh frame. The page's address follows the # in the shell's own. */

import { download } from "./download.js";

/**
 * @import {Python} from "./python.js"
 *
 * @typedef {object} Host What a frame is handed. frame/carrier.js makes the page's transport of it.
 * @property {string} html
 * @property {() => string} address
 * @property {(address: string) => void} go
 * @property {(address: string) => void} readdress
 * @property {Python["request"]} request
 * @property {Python["watch"]} watch
 * @property {() => void} incomplete A file of the page's did not load.
 * @property {object} device
 */

const FRAME = new URL("../frame.html", import.meta.url);

/** Anything that is no path of ours leads to the first page. */
export function currentAddress() {
  const address = location.hash.slice(1);
  return /^\/(?![/\\])/.test(address) ? address : "/";
}

/** @param {string} address */
const withoutPlace = (address) => address.split("#")[0];

/**
 * A page names its files as a server has them.
 * @param {string} html
 */
const asBuilt = (html) =>
  html
    .replaceAll(/"module" src="\/static\/(.+?)\.js"/g, '"module" src="frame/modules.js" data-module="$1"')
    .replaceAll(/ (src|href)="\/static\//g, ' $1="static/');

export class Pages {
  /** @type {HTMLIFrameElement | undefined} */
  frame;
  #address = "";
  #visits = 0;
  #isClosed = false;
  /** @type {(() => void)[]} */
  #leavings = [];
  #python;
  #shell;

  /**
   * @param {Python} python
   * @param {object} shell
   * @param {HTMLElement} shell.place
   * @param {(address: string) => Promise<string | undefined>} shell.builtPage If the build has rendered it.
   * @param {object} shell.device
   * @param {() => void} shell.incomplete
   * @param {(address: string) => void} shell.arrived
   */
  constructor(python, shell) {
    this.#python = python;
    this.#shell = shell;
    addEventListener("popstate", () => this.open(currentAddress(), "replace"));
  }

  /**
   * Shows a page, or downloads a file. It returns once the page has loaded.
   * @param {string} address
   * @param {"push" | "replace"} entry
   * @returns {Promise<void>}
   */
  async open(address, entry = "push") {
    if (this.#isClosed) return;
    const [visit, asked] = [++this.#visits, withoutPlace(address)];
    if (address !== asked && asked === withoutPlace(this.#address)) {
      this.#readdress(address, entry);
      return this.#showPlace(true);
    }
    const built = await this.#shell.builtPage(asked);
    const { headers, body } = built
      ? { headers: /** @type {Record<string, string>} */ ({}), body: built }
      : await this.#python.request("GET", asked);
    if (headers["Content-Disposition"]) {
      download(body, headers["Content-Disposition"].split('"')[1], headers["Content-Type"]);
      return this.frame ? undefined : this.open("/", "replace");
    }
    if (visit !== this.#visits) return;
    if (headers.Location) return this.open(headers.Location, entry);
    if (headers["Content-Type"] && headers["Content-Type"] !== "text/html") return this.open("/", entry);
    this.#readdress(address, address === this.#address ? "replace" : entry);
    await this.#show(`${body}`);
    if (visit === this.#visits) this.#shell.arrived(address);
  }

  /** For good. */
  close() {
    this.#isClosed = true;
    this.#visits++;
    this.frame = undefined;
    this.#shell.place.replaceChildren();
  }

  /** Gives the focus back to the page: to what had it, or else to what is to be done next. */
  focus() {
    const page = this.frame?.contentDocument;
    this.frame?.focus();
    page?.defaultView?.focus();
    if (!page || page.activeElement !== page.body) return;
    const choices = ["#dock button:enabled", "main :is(a[href], button:enabled)"].flatMap((selector) => [
      ...page.querySelectorAll(selector),
    ]);
    /** @type {HTMLElement | undefined} */ (
      choices.find((choice) => choice.getClientRects().length)
    )?.focus();
  }

  /**
   * @param {string} address
   * @param {"push" | "replace"} entry
   */
  #readdress(address, entry) {
    this.#address = address;
    history[`${entry}State`](null, "", address === "/" ? location.pathname : `#${address}`);
  }

  /**
   * The old page stays in sight until the new one has loaded, but can do nothing more.
   * @param {string} html
   */
  async #show(html) {
    for (const leave of this.#leavings.splice(0)) leave();
    const old = [...this.#shell.place.querySelectorAll("iframe")];
    for (const each of old) Object.assign(each, { id: "", inert: true });
    const frame = Object.assign(document.createElement("iframe"), { title: "Wahoo", src: FRAME });
    this.frame = Object.assign(frame, { host: this.#hostFor(frame, html) });
    this.#shell.place.append(frame);
    await new Promise((resolve) => frame.addEventListener("load", resolve));
    if (frame !== this.frame) return;
    for (const each of old) each.remove();
    const page = frame.contentDocument;
    if (!page?.defaultView || !("wahooLink" in page.defaultView)) return this.#shell.incomplete();
    frame.id = "page";
    const copyTitle = () => {
      document.title = frame.title = page.title;
    };
    new MutationObserver(copyTitle).observe(page.head, { childList: true, subtree: true });
    copyTitle();
    page.defaultView.focus();
    // Browsers ignore `autofocus` in a frame once anything has had the focus.
    const first = /** @type {HTMLElement | null} */ (page.querySelector("[autofocus]:not(dialog *)"));
    if (page.activeElement === page.body) first?.focus();
    this.#showPlace(false);
  }

  /** @param {boolean} isNew */
  #showPlace(isNew) {
    const page = this.frame?.contentDocument;
    page?.getElementById(this.#address.split("#")[1] ?? "")?.scrollIntoView();
    if (isNew) page?.defaultView?.dispatchEvent(new Event("hashchange"));
  }

  /**
   * @param {HTMLIFrameElement} frame
   * @param {string} html
   * @returns {Host}
   */
  #hostFor(frame, html) {
    const isShown = () => frame === this.frame;
    return {
      html: asBuilt(html),
      address: () => this.#address,
      go: (address) => {
        if (isShown()) this.open(address);
      },
      readdress: (address) => isShown() && this.#readdress(address, "replace"),
      request: (...request) => (isShown() ? this.#python.request(...request) : new Promise(() => {})),
      watch: (tableId, listener) => {
        if (!isShown()) return () => {};
        const leave = this.#python.watch(tableId, listener);
        this.#leavings.push(leave);
        return leave;
      },
      incomplete: this.#shell.incomplete,
      device: this.#shell.device,
    };
  }
}
