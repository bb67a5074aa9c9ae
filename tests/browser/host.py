"""A plain file server with the built site under a sub-path, as on GitHub Pages."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/some/where"


class Host(ThreadingHTTPServer):
    """`asked` lists the paths asked for. A file whose path holds `cut` is sent only in half, and
    one whose path holds `held` waits for `release`."""

    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.asked = folder, []
        self.cut = self.held = None
        self.release = threading.Event()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}{SUB_PATH}/"

    def shut_down(self):
        self.release.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """A browser may hang up whenever it likes."""


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.asked.append(path)
        if self.server.held and self.server.held in path:
            self.server.release.wait()
        self.directory = str(self.server.folder)
        is_inside = path.startswith(f"{SUB_PATH}/")
        return super().translate_path(path.removeprefix(SUB_PATH) if is_inside else "/nothing")

    def copyfile(self, source, output):
        data = source.read()
        is_cut = self.server.cut and self.server.cut in self.path
        output.write(data[: len(data) // 2] if is_cut else data)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    host = Host(folder)
    threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield host
    finally:
        host.shut_down()
