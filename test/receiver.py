"""A webhook on loopback, for alerts to be sent to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver:
    PASSWORD = "s3cret"

    def __init__(self):
        self.working, self.accepted, self.refused = True, [], 0
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                if working := receiver.working:
                    receiver.accepted.append(message)
                else:
                    receiver.refused += 1
                self.send_response(200 if working else 500)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"json://robot:{self.PASSWORD}@127.0.0.1:{self._server.server_port}/alerts"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()
