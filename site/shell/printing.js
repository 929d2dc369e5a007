/** A browser prints only as much of a frame as is in sight, so the shell prints a copy of the page. */

/**
 * @param {HTMLElement} place
 * @param {() => Document | null | undefined} currentPage
 */
export function printPagesWhole(place, currentPage) {
  const own = [...document.styleSheets];
  addEventListener("beforeprint", () => {
    const page = currentPage();
    if (!page) return;
    page.defaultView?.dispatchEvent(new Event("beforeprint"));
    // A linked sheet would load too late.
    document.adoptedStyleSheets = [...page.styleSheets].map(({ cssRules, media }) => {
      const copy = new CSSStyleSheet({ media: media.mediaText });
      copy.replaceSync([...cssRules].map(({ cssText }) => cssText).join("\n"));
      return copy;
    });
    for (const sheet of own) sheet.disabled = sheet.href?.includes("/static/") ?? false;
    document.body.className = `printing ${page.body.className}`;
    place.replaceChildren(...[...page.body.children].map((child) => document.importNode(child, true)));
  });
  addEventListener("afterprint", () => {
    currentPage()?.defaultView?.dispatchEvent(new Event("afterprint"));
    document.adoptedStyleSheets = [];
    for (const sheet of own) sheet.disabled = false;
    document.body.className = "";
    place.replaceChildren();
  });
}
