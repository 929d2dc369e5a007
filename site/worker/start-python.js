/** Starting Pyodide from the packs' files, with nothing more fetched. */

/** @import {Files} from "./packs.js" */

const COMPILED_TEMPLATES = "/lib/templates";

/**
 * @param {Files} files Pyodide's own have bare names, and Python's have the paths that they go to.
 * @param {ArrayBuffer | undefined} memory From an earlier start.
 * @param {() => void} onBooted
 * @returns {Promise<{python: any, newMemory?: Uint8Array<ArrayBuffer>}>}
 */
export async function startPython(files, memory, onBooted) {
  const python = await boot(files, memory);
  onBooted();
  if (memory) {
    python.runPython("import random; random.seed()");
    return { python };
  }
  python.runPython(`
import gc
gc.disable()
from wahoo.web.link.warm_up import warm_up
warm_up("${COMPILED_TEMPLATES}")
gc.enable()`);
  return { python, newMemory: python.makeMemorySnapshot() };
}

/**
 * @param {Files} files
 * @param {ArrayBuffer | undefined} memory
 */
async function boot(files, memory) {
  /** @param {string} name */
  const script = (name) =>
    import(URL.createObjectURL(new Blob([files.get(name) ?? ""], { type: "text/javascript" })));
  const [{ loadPyodide }, { default: createModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(script),
  );
  const indexURL = new URL("/packs/", location.href).href;
  globalThis.fetch = async (address) =>
    new Response(files.get(`${address}`.replace(indexURL, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  const paths = [...files.keys()].filter((path) => path.startsWith("/"));
  return Promise.race([
    refusalOfWebAssembly(),
    loadPyodide({
      indexURL,
      lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
      _makeSnapshot: !memory,
      _loadSnapshot: memory,
      async createPyodideModule(/** @type {any} */ settings) {
        // Linked before Python runs, a library lies at the same addresses each time, as a snapshot needs.
        settings.dynamicLibraries = paths.filter((path) => path.endsWith(".so"));
        const module = await createModule(settings);
        if (memory) module.growMemory(memory.byteLength);
        return module;
      },
      async fsInit(/** @type {any} */ FS) {
        for (const path of paths) {
          FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
          FS.writeFile(path, files.get(path), { canOwn: true });
        }
      },
    }),
  ]);
}

/** Pyodide only logs this, and then waits for ever. */
function refusalOfWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const result = instantiate(source, imports);
      result.catch(reject);
      return result;
    };
  });
}
