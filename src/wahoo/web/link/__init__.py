"""The carrier that runs in a browser's worker, under Pyodide. Its JavaScript half is in `site/`."""
