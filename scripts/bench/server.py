"""A mirror on loopback for the benchmark's data."""
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Mirror(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, data):
        super().__init__(("127.0.0.1", 0), Handler)
        self.data = data
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def body(self, path):
        if path == "tiles.openfreemap.org/planet":
            return json.dumps({"tiles": ["https://tiles.openfreemap.org/t/{z}/{x}/{y}"]}).encode()
        if path.startswith("tiles.openfreemap.org/t/"):
            return self.data.tiles.get(tuple(map(int, path.split("/")[2:])), b"")
        if path.endswith(".xml"):
            return self.data.feeds.get(path)
        return self.data.photo


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        body = self.server.body(self.path[1:])
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"")))
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *_):
        pass
