// node compile.js PYODIDE FOLDER: turns each .py under FOLDER into a .pyc, by the Python that will run it.

import { pathToFileURL } from "node:url";

const [pyodide, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/sources", folder);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for source in sorted(Path("/sources").rglob("*.py")):
    name = str(source.relative_to("/sources"))
    # Pyodide reads its own docstrings, and Wahoo keeps its assertions.
    lean = not ("pyodide/" in name or "/wahoo/" in name)
    compile(source, source.with_suffix(".pyc"), name, True, 2 * lean, PycInvalidationMode.UNCHECKED_HASH)
    source.unlink()
`);
