/** Making and finding elements. Strings always go in as text, never as markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a listener for the event of that name.
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [_kind] Tells the type checker what the page's template has there.
 */
export const byId = (id, _kind) => /** @type {E} */ (document.getElementById(id));

/** @returns {any} What the server put in the page for its script. */
export const pageData = () => JSON.parse(byId("page-data").textContent ?? "");

/**
 * Replaces children, unless they would look the same: that spares a finger or the keyboard's focus.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const fresh = html("div", {}, ...children);
  if (fresh.innerHTML === parent.innerHTML) return;
  /** @param {Element | null} element */
  const label = (element) =>
    `${element?.closest("[data-arm]")?.getAttribute("data-arm")} ${element?.getAttribute("aria-label") ?? element?.textContent}`;
  const focused = parent.contains(document.activeElement) && label(document.activeElement);
  parent.replaceChildren(...fresh.childNodes);
  if (focused) [...parent.querySelectorAll("button")].find((same) => label(same) === focused)?.focus();
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {string} look More classes, such as `primary`.
 */
export const button = (label, click, look = "") =>
  html("button", { type: "button", class: `button ${look}`, click }, label);

/** @param {number} arm */
export const marbleIcon = (arm) =>
  svg(
    "svg",
    { class: "marble-icon", viewBox: "-4.6 -4.6 9.2 9.2", "aria-hidden": "true" },
    svg("use", { href: `#marble-${arm}` }),
  );

/**
 * Calls back with each file that is picked, even the same one twice.
 * @param {HTMLInputElement} input
 * @param {(file: File) => Promise<void>} use
 */
export function onFile(input, use) {
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await use(input.files[0]);
    input.value = "";
  });
}

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** @param {number} ms */
export const sleep = (ms) => (ms ? new Promise((done) => setTimeout(done, ms)) : Promise.resolve());

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
