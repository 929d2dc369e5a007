"""The site as a test sees it: built once, and served by a plain static host under a sub-path."""

import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]
SUB_PATH = "/family/wahoo/"
NEIGHBORS_WORKER = "/another-sites-worker.js"


def build(folder, root=ROOT, **options):
    return subprocess.run([sys.executable, root / "site", folder], capture_output=True, text=True, **options)


def shared_site(tmp_path_factory):
    """The folder of this run's one build, whichever process makes it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "service-worker.js").exists():
            done = build(folder)
            assert done.returncode == 0, done.stderr
    return folder


class StaticHost:
    """Compresses nothing and sets no header of its own. `folder` and `missing` may change while it runs."""

    def __init__(self, folder):
        self.port, self._server = 0, None
        self.serve(folder)

    def serve(self, folder):
        self.folder, self.missing, self.sent, self.not_found = folder, lambda path: False, [], []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        if self._server:
            return self
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
        self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, address)


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        if self.path != NEIGHBORS_WORKER:
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        return self.wfile.write(b"onfetch = event => event.respondWith(fetch(event.request));")

    def translate_path(self, path):
        served = path.startswith(SUB_PATH) and not self.host.missing(path)
        return super().translate_path(path.replace(SUB_PATH, "/", 1) if served else "/nothing")

    def copyfile(self, source, destination):
        content = source.read()
        self.host.sent.append((self.path, len(content)))
        destination.write(content)

    def send_error(self, code, *arguments):
        self.host.not_found.append(self.path)
        super().send_error(code, *arguments)

    def log_message(self, *_):
        pass
