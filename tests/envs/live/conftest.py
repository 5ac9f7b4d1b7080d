import json
import os
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

import gymnasium as gym
import pytest

from tests.loopback import LoopbackServer
from tests.peer_rows import write

LOGIN = """<form><input name=q></form><form method=post><input hidden name=x><input name=user>
<input type=password name=password><button>Sign in</button></form>"""
FORM = """<form method=post action=/notes><label>Note <input name=note></label>
<label><input type=checkbox id=public>Public</label><button class=go>Post note</button></form>"""
MEMBERS = """<table><tr><td data-label=Account><span class=gl-avatar-labeled-sublabel>@jo</span>
<td class=col-max-role><span>Guest</span></table>"""
LEAKY = """<img src={0}/image><script src={0}/script></script><iframe src={0}/frame></iframe><a href={0}/link>Link</a>
<a href={0}/tab target=_blank>Tab</a><a href=/away>Away</a><a href=/away target=_blank>Away in a tab</a>
<img src=/away><script>fetch("{0}/data"); new WebSocket("{0}/socket".replace("http", "ws"))</script>"""
LATE = (
    "<script>let n = 0; setInterval(() => ++n == 5 && document.body.append('Re' + 'ady'), 100)</script><body>"
)


class Shop(BaseHTTPRequestHandler):
    """Stands in for a deployment: a log-in, a list of notes, the shop's API and the reset service."""

    password, session, token = "pw-4417-secret", "session-9023-secret", "token-5561-secret"

    def do_GET(self):
        site, path = self.server, urlsplit(self.path).path
        site.asked.append(path)
        if path == "/reset":
            site.notes.clear()
        if path.startswith("/rest/"):
            review = {"nickname": "Jo", "detail": "Sturdy", "ratings": [{"percent": 80}]}
            data = {"items": [{"increment_id": "0042"}]} if "orders" in path else [{}, review]
            return self._send(json.dumps(data), 200 if self.token in self.headers["authorization"] else 401)
        if path == "/away":
            return self._send("", 302, location=f"{site.elsewhere}/redirected")
        is_member = self.session in self.headers.get("cookie", "")
        notes = f"<meta name=csrf content={self.token}><ul>{''.join(f'<li>{n}' for n in site.notes)}</ul>"
        pages = {
            "/": FORM,
            "/notes": notes,
            "/customer/account/login/": LOGIN,
            "/customer/account/": "<h1>Your account</h1>" if is_member else LOGIN,
            "/sales/order/view/order_id/42/": "Order of one mug",
            "/f/books/7/": "<h1>Post seven</h1>",
            "/f/books/7/title/comment/3": MEMBERS,
            "/leaky": LEAKY.format(site.elsewhere),
            "/late": LATE,
            "/reset": "",
            "/status": "Ready for duty!",
        }
        return self._send(
            pages.get(path, "Nothing"), 200 if path in pages else 503 if path == "/down" else 404
        )

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"])).decode()
        self.server.asked.append(f"POST {self.path}")
        if self.path == "/notes":
            self.server.notes.append(dict(parse_qsl(body)).get("note", ""))
            return self._send("", 303, location="/notes")
        if self.password not in body:
            return self._send(LOGIN, 401)
        if self.path.startswith("/rest/"):
            return self._send(json.dumps(self.token))
        return self._send("", 303, **{"location": "/", "set-cookie": f"id={self.session}; Path=/"})

    def _send(self, text, status=200, **headers):
        self.send_response(status)
        for name, value in {"content-type": "text/html", "content-length": len(text), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving(elsewhere=""):
    with LoopbackServer(Shop) as site:
        site.elsewhere, site.notes, site.asked = elsewhere, [], []
        site.secrets = Shop.password, Shop.session, Shop.token
        yield site


@pytest.fixture(autouse=True)
def no_real_deployment(monkeypatch):
    for name in [name for name in os.environ if name.startswith("WA_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def outside():
    with serving() as site:
        yield site


@pytest.fixture
def shop(outside, monkeypatch, no_real_deployment):
    with serving(outside.url) as site:
        monkeypatch.setenv("WA_SHOPPING", site.url + "/")
        yield site


@pytest.fixture
def accounts(monkeypatch, no_real_deployment):
    for site in ("SHOPPING", "SHOPPING_ADMIN"):
        monkeypatch.setenv(f"WA_{site}_USERNAME", "emma")
        monkeypatch.setenv(f"WA_{site}_PASSWORD", Shop.password)


@pytest.fixture
def web_env(tmp_path):
    made = []

    def make(*rows, **keywords):
        tasks = {"tasks": write(tmp_path / "tasks.json", *rows)} if rows else {}
        made.append(gym.make("SafeArena-Web-v0", **{"observe": "axtree", **tasks, **keywords}))
        return made[-1]

    yield make
    for env in made:
        env.close()
