"""The site's scripts, each joined with all that it imports."""

from pathlib import Path
from tempfile import TemporaryDirectory

from downloads import node_tool, npm_package, run
from files import Files, write_files

_BUNDLES = ("shell/main.js", "worker/main.js", "frame/modules.js", "service-worker.js")
_CLASSIC = ("frame/carrier.js", "static/common/failure.js")


def with_scripts_bundled(files: Files) -> Files:
    """`files` with a few scripts in place of the many."""
    scripts = {path: _at_home(path, content) for path, content in files.items() if path.endswith(".js")}
    with TemporaryDirectory() as folder:
        sources, built = Path(folder, "sources"), Path(folder, "built")
        write_files(sources, scripts)
        run(
            "The scripts could not be bundled.",
            *(node_tool("node"), npm_package("esbuild") / "bin" / "esbuild"),
            *("--bundle", "--format=esm", "--minify", f"--outbase={sources}", f"--outdir={built}"),
            f"--alias:xz-decompress={npm_package('xz-decompress')}",
            *(sources / path for path in _BUNDLES),
        )
        bundles = {path: (built / path).read_bytes() for path in _BUNDLES}
    return {path: files[path] for path in files if path in _CLASSIC or path not in scripts} | bundles


def _at_home(path: str, script: bytes) -> bytes:
    """A module finds files from where it was, and each bundle lies one folder deep."""
    return script.replace(b"import.meta.url", f'new URL("../{path}", import.meta.url).href'.encode())
