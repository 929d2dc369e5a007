/** A browser prints only as much of a frame as is in sight, so the shell prints a copy of the page. */

/**
 * @param {HTMLElement} place
 * @param {() => Document | null | undefined} currentPage
 */
export function printPagesWhole(place, currentPage) {
  addEventListener("beforeprint", () => {
    const page = currentPage();
    if (!page) return;
    page.defaultView?.dispatchEvent(new Event("beforeprint"));
    const own = [...document.styleSheets].map(({ href }) => href);
    document.adoptedStyleSheets = [...page.styleSheets].filter(({ href }) => !own.includes(href)).map(copyOf);
    document.body.className = `printing ${page.body.className}`;
    place.replaceChildren(...[...page.body.children].map((child) => document.importNode(child, true)));
  });
  addEventListener("afterprint", () => {
    currentPage()?.defaultView?.dispatchEvent(new Event("afterprint"));
    document.adoptedStyleSheets = [];
    document.body.className = "";
    place.replaceChildren();
  });
}

/**
 * A linked sheet would load too late.
 * @param {CSSStyleSheet} sheet
 */
function copyOf({ cssRules, media, href }) {
  const copy = new CSSStyleSheet({ media: media.mediaText });
  const text = [...cssRules].map(({ cssText }) => cssText).join("\n");
  copy.replaceSync(text.replaceAll('url("../', `url("${new URL("..", href ?? location.href)}`));
  return copy;
}
