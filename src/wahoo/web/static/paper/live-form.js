// A form whose page follows it. Wahoo reads what is typed and makes the page again; this swaps in the parts
// marked `data-live`, so that a mistake shows beside its field and not on another page.

import { fetchPage, readdress } from "../common/transport.js";

const TYPING_PAUSE_MS = 300;

export class LiveForm {
  #pause = 0;
  #latest = new AbortController();

  /**
   * @param {HTMLFormElement} form
   * @param {string} path The page's own.
   * @param {HTMLElement} status Shown while the page is out of date.
   */
  constructor(form, path, status) {
    this.form = form;
    this.path = path;
    this.status = status;
    form.addEventListener("input", () => {
      window.clearTimeout(this.#pause);
      this.#pause = window.setTimeout(() => this.refresh(), TYPING_PAUSE_MS);
    });
  }

  /** Brings the page up to date, and goes to the first mistake. Gives whether there is none. */
  async check() {
    const answered = await this.refresh();
    const mistake = /** @type {HTMLElement | null} */ (this.form.querySelector('[aria-invalid="true"]'));
    mistake?.focus();
    return answered && !mistake;
  }

  async refresh() {
    window.clearTimeout(this.#pause);
    this.#latest.abort();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    const fields = [...new FormData(this.form)].map(([name, value]) => [name, String(value)]);
    const address = `${this.path}?${new URLSearchParams(fields)}`;
    try {
      show(new DOMParser().parseFromString(await fetchPage(address, signal), "text/html"));
    } catch {
      if (!signal.aborted) {
        this.status.textContent = "Wahoo could not bring this page up to date. Is it still running?";
        this.status.hidden = false;
      }
      return false;
    }
    this.status.hidden = true;
    readdress(address);
    return true;
  }
}

/** @param {Document} page */
function show(page) {
  document.title = page.title;
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const shown = document.getElementById(fresh.id);
    // A link stays in the page, where it may have the focus or be in the middle of a tap.
    if (fresh.hasAttribute("href")) shown?.setAttribute("href", String(fresh.getAttribute("href")));
    // Leaving an unchanged problem alone keeps a screen reader from repeating it.
    else if (shown && shown.innerHTML !== fresh.innerHTML) shown.replaceChildren(...fresh.childNodes);
  }
  for (const fresh of page.querySelectorAll("[aria-invalid]")) {
    for (const name of ["aria-invalid", "placeholder"])
      document.getElementById(fresh.id)?.setAttribute(name, fresh.getAttribute(name) ?? "");
  }
}
