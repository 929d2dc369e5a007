// The first thing that runs in a frame. It stands in for the server, and then writes the page, which loads as
// it would from one. A module would run too late for that.
{
  /** @type {import("../shell/pages.js").Host | undefined} */
  const host = /** @type {any} */ (frameElement)?.host;
  if (host) standIn(host);
  else location.replace("../");

  /** @param {import("../shell/pages.js").Host} host */
  function standIn(host) {
    const here = () => new URL(host.address(), location.origin);
    /** @param {string | URL} address */
    const own = (address) => new URL(address, here()).href.slice(location.origin.length);

    /** @type {import("../../src/wahoo/web/static/common/transport.js").Carrier} */
    const carrier = {
      here,
      go: (address) => host.go(own(address)),
      readdress: (address) => host.readdress(own(address)),
      async fetch(address, { method = "GET", body, signal } = {}) {
        const content = new Uint8Array(await new Response(body).arrayBuffer());
        const reply = await host.request(method, own(address), content);
        signal?.throwIfAborted();
        return new Response(reply.status === 204 ? null : reply.body, reply);
      },
      openSocket: (address) => socketTo(host, address.split("/").at(-2) ?? ""),
    };
    Object.assign(globalThis, {
      wahooLink: { ...carrier, device: host.device },
      print: () => parent.print(),
    });
    followLinks(carrier);
    // The game is on this device, so the network's coming and going is no news.
    for (const type of ["online", "offline"])
      addEventListener(type, (event) => event.stopImmediatePropagation());
    addEventListener("error", ({ target }) => isNeeded(target) && host.incomplete(), { capture: true });
    document.write(host.html);
  }

  /** @param {EventTarget | null} target */
  function isNeeded(target) {
    return (
      target instanceof HTMLScriptElement ||
      (target instanceof HTMLLinkElement && target.rel === "stylesheet")
    );
  }

  /**
   * As much of a WebSocket as the pages use.
   * @param {import("../shell/pages.js").Host} host
   * @param {string} tableId
   */
  function socketTo(host, tableId) {
    /** @type {any} */
    const socket = {
      readyState: WebSocket.OPEN,
      // Only pings go up. Python may be too busy to answer, but this line never drops.
      send: () => setTimeout(() => socket.onmessage?.({ data: '{"type":"pong"}' })),
      close: host.watch(tableId, (event) =>
        socket[event.type === "message" ? "onmessage" : "onclose"]?.(event),
      ),
    };
    return socket;
  }

  /** @param {{here: () => URL, go: (address: string) => void}} carrier */
  function followLinks({ here, go }) {
    let restore = () => {};

    /**
     * The link that an event is on, and where it leads if that is one of Wahoo's pages.
     * @param {Event} event
     */
    function linkAt({ target }) {
      const link = target instanceof Element ? target.closest("a[href]") : null;
      const href = link?.getAttribute("href") ?? "";
      const { origin, protocol, pathname, search, hash } = new URL(href, here());
      const isOwn = origin === location.origin && protocol !== "blob:" && !href.startsWith("../");
      return { link, href, address: isOwn && pathname + search + hash };
    }

    /**
     * For a new tab or the clipboard, a link needs the shell's address. An iPhone gives no sign of a long
     * press, so it has that from the first touch, until that proves to be a tap.
     * @param {Event} event
     */
    function showRealAddress(event) {
      restore();
      const { link, href, address } = linkAt(event);
      if (!link || !address) return;
      link.setAttribute("href", `../#${address}`);
      restore = () => link.getAttribute("href") === `../#${address}` && link.setAttribute("href", href);
    }

    /** @param {MouseEvent} event */
    const isForNewTab = (event) => event.ctrlKey || event.metaKey || event.shiftKey;

    for (const type of ["pointerdown", "touchstart", "contextmenu", "auxclick"])
      addEventListener(type, showRealAddress, { capture: true, passive: true });
    addEventListener("click", (event) => (isForNewTab(event) ? showRealAddress(event) : restore()), true);
    addEventListener("click", (event) => {
      const { link, address } = linkAt(event);
      if (!link || event.defaultPrevented || isForNewTab(event)) return;
      if (!address) return link.setAttribute("target", "_blank");
      event.preventDefault();
      go(address);
    });
    addEventListener("submit", (event) => {
      const { target: form, submitter } = event;
      if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
      if ((submitter?.getAttribute("formmethod") ?? form.getAttribute("method")) === "dialog") return;
      event.preventDefault();
      const address = new URL(
        submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "",
        here(),
      );
      const fields = [...new FormData(form, submitter)].map(([name, value]) => [name, `${value}`]);
      address.search = `${new URLSearchParams(fields)}`;
      go(address.href);
    });
  }
}
