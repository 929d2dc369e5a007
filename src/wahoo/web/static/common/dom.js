/** Making and finding elements. Strings always go in as text, never as markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @type {WeakSet<Element>} Those that were made with a listener. */
const listening = new WeakSet();

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a listener for the event of that name.
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
      listening.add(element);
    } else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : `${value}`);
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
 * Gives an element these children. Those that it has are brought up to date where they stand, which spares a
 * finger, the focus and the painter. But a listener would be stale, so with any, all are replaced: see `on`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const fresh = html("div", {}, ...children);
  const all = [...parent.querySelectorAll("*"), ...fresh.querySelectorAll("*")];
  if (!all.some((element) => listening.has(element))) return updateChildren(parent, fresh);
  const focused = parent.contains(document.activeElement) && identity(document.activeElement ?? parent);
  parent.replaceChildren(...fresh.childNodes);
  if (focused) [...parent.querySelectorAll("button")].find((same) => identity(same) === focused)?.focus();
}

/** @param {Node} node One button must never turn into another under a finger, so its words count too. */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const words = node.matches("a, button") ? (node.getAttribute("aria-label") ?? node.textContent) : "";
  return `${node.nodeName} ${node.id || (node.getAttribute("data-key") ?? words)}`;
}

/** @type {(parent: Node, fresh: Node) => void} */
function updateChildren(parent, fresh) {
  const spare = [...parent.childNodes];
  const nodes = [...fresh.childNodes].map((node) => {
    const wanted = identity(node);
    const index = spare.findIndex((old) => identity(old) === wanted);
    return index < 0 ? node : updated(spare.splice(index, 1)[0], node);
  });
  for (const old of spare) old.remove();
  for (const [index, node] of nodes.entries())
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
}

/** @type {(old: any, fresh: any) => Node} What a person has typed or unfolded stays so. */
function updated(old, fresh) {
  if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  if (!(old instanceof HTMLElement || old instanceof SVGElement)) return old;
  for (const name of old.getAttributeNames())
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The page's policy forbids setting that attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  if (old instanceof HTMLInputElement) old.checked = fresh.checked;
  updateChildren(old, fresh);
  return old;
}

/** @type {Record<string, [selector: string, listener: (element: any, event: any) => unknown][]>} By event. */
const delegates = {};

/**
 * Listens for an event on whatever matches a selector, now or later.
 * @template {keyof DocumentEventMap} T
 * @param {T} type
 * @param {string} selector
 * @param {(element: any, event: DocumentEventMap[T]) => unknown} listener
 */
export function on(type, selector, listener) {
  document.addEventListener(type, delegate);
  delegates[type] = [...(delegates[type] ?? []), [selector, listener]];
}

/** @param {Event} event One listener serves them all, or the page could be redrawn between two. */
function delegate(event) {
  for (const [selector, listener] of delegates[event.type]) {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) listener(element, event);
  }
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
