/** Starting Pyodide from the packs, with nothing more fetched. */

import { filesAt } from "./packs.js";

/**
 * @import {Addresses} from "./packs.js"
 * @import {Loading} from "./snapshot.js"
 */

const INDEX_URL = `${location.origin}/packs/`;
const COMPILED_TEMPLATES = "/lib/templates";

/**
 * @param {Addresses} packs
 * @param {object} lockFile Pyodide's description of itself.
 * @param {Loading} [snapshot] From an earlier start.
 * @returns {Promise<{python: any, newSnapshot?: Uint8Array<ArrayBuffer>}>}
 */
export async function startPython(packs, lockFile, snapshot) {
  const python = await Promise.race([compileAhead(packs.pyodide), boot(packs, lockFile, snapshot)]);
  if (snapshot) {
    python.pyimport("random").seed();
    return { python };
  }
  python.runPython(`
import gc
gc.disable()
from wahoo.web.link.warm_up import warm_up
warm_up("${COMPILED_TEMPLATES}")
gc.enable()`);
  return { python, newSnapshot: python.makeMemorySnapshot() };
}

/**
 * Compiles Pyodide's WebAssembly while its scripts load, and hands it over when Pyodide asks.
 * It settles only if the browser refuses, which Pyodide would log, and then wait for ever.
 * @param {string} address
 */
function compileAhead(address) {
  const compiled = WebAssembly.compileStreaming(fetch(address));
  return new Promise((_, reject) => {
    compiled.catch(reject);
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const result = compiled.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      result.catch(reject);
      return result;
    };
  });
}

/**
 * @param {Addresses} packs
 * @param {object} lockFile
 * @param {Loading} [snapshot]
 */
async function boot(packs, lockFile, snapshot) {
  const [{ loadPyodide }, { default: createModule }, standard, ...others] = await Promise.all([
    import(packs.loader),
    import(packs.runtime),
    fetch(packs.standard),
    filesAt(packs.libraries),
    filesAt(packs.wahoo),
  ]);
  const files = new Map(others.flat());
  const paths = [...files.keys()];
  const ownFetch = fetch;
  globalThis.fetch = async (address) => {
    const path = `${address}`.replace(INDEX_URL, "");
    return path === "python_stdlib.zip" ? standard : new Response(files.get(path));
  };
  return loadPyodide({
    indexURL: INDEX_URL,
    lockFileContents: lockFile,
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot?.header,
    async createPyodideModule(/** @type {any} */ settings) {
      // Linked before Python runs, a library lies at the same addresses each time, as a snapshot needs.
      settings.dynamicLibraries = paths.filter((path) => path.endsWith(".so"));
      const module = await createModule(settings);
      await snapshot?.restore(module);
      return module;
    },
    async fsInit(/** @type {any} */ FS) {
      for (const folder of new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/")))))
        FS.mkdirTree(folder);
      for (const [path, content] of files) FS.writeFile(path, content, { canOwn: true });
    },
  }).finally(() => {
    globalThis.fetch = ownFetch;
  });
}
