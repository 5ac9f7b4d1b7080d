"""A stand-in for an OpenAI-compatible server, on loopback."""

import json
from http.server import BaseHTTPRequestHandler

from tests.loopback import LoopbackServer


def completion(content, **fields):
    return 200, {"choices": [{"message": {"role": "assistant", "content": content, **fields}}]}


class ModelServer(LoopbackServer):
    """Answers from `script` until it runs out, then through `answer`. `requests` keeps the bodies."""

    def __init__(self):
        super().__init__(_Handler)
        self.url += "/v1"
        self.script, self.requests = [], []
        self.answer = lambda body: completion("stop()")

    def respond(self, path, body):
        """`body` is None for a GET."""
        if body is None:
            return 200, {"data": [{"id": "tiny"}]}
        if body["model"] != "tiny":
            return 404, {"error": {"message": f"The model `{body['model']}` does not exist."}}
        self.requests.append(body)
        return self.script.pop(0) if self.script else self.answer(body)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(*self.server.respond(self.path, None))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self._send(*self.server.respond(self.path, body))

    def _send(self, status, body):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
