"""A plain file server with the edition under a sub-path. Like most, it has no fallback page and no ranges."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.waiting import free_port

BASE_PATH = "/games/architects"
BLANK = "blank/"  # An empty page, which reaches the editions' storage.


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        path = self.path.partition("?")[0]
        if not path.startswith(f"{BASE_PATH}/"):
            return self.send_error(404)
        self.path = path.removeprefix(BASE_PATH)
        if self.path == f"/{BLANK}":
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
        elif self._host.lets_through(self.path):
            self._host.served.append(self.path)
            super().do_GET()
        return None

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # With the default of 5, a busy machine resets some of a browser's connections.


class Host:
    """Set `folder` to publish another build, and `lets_through` to drop some requests unanswered."""

    def __init__(self, folder):
        self.folder = folder
        self.lets_through = lambda path: True
        self.served = []
        self.port = free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.origin}{BASE_PATH}/"
        self._server = None

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # A closing tab hangs up on its requests.
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
