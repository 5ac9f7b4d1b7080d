"""Serves the pages of the `miniwob` package on loopback, and plays one through observations and actions."""

import ast
import re
from http.server import SimpleHTTPRequestHandler
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from tests.loopback import LoopbackServer

# MiniWoB's own driver seeds a page in the same way. A day on the countdown keeps time out of the reward.
_SET_UP = b"""
core.startEpisodeReal = ((start) => () => {
  Math.seedrandom(core.QueryString.seed);
  core.EPISODE_MAX_TIME = 864e5;
  start();
})(core.startEpisodeReal);
"""
_LINE = re.compile(r"""(\t*)(?:\[(\d+)\] )?(\w+) ('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")(.*)""")


class PageServer(LoopbackServer):
    def __init__(self):
        super().__init__(_Handler)
        self.folder = Path(find_spec("miniwob").origin).parent / "html"

    def url_of(self, page, seed):
        return f"{self.url}/miniwob/{page}.html?seed={seed}"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def do_GET(self):
        if self.path != "/core/core.js":
            return super().do_GET()
        self.send_response(200)
        self.send_header("content-type", "text/javascript")
        self.end_headers()
        return self.wfile.write((self.server.folder / "core/core.js").read_bytes() + _SET_UP)

    def log_message(self, *_):
        pass


class Node(NamedTuple):
    id: str
    role: str
    name: str
    rest: str


class Page:
    """All that a solver has: the last observation, and `step`."""

    def __init__(self, env, url):
        self._env = env
        self.seen, _ = env.reset(options={"start_url": url})

    def do(self, verb, *arguments):
        arguments = [each.id if isinstance(each, Node) else each for each in arguments]
        self.seen, *_, info = self._env.step(f"{verb}({', '.join(map(repr, arguments))})")
        assert not (self.seen["last_action_error"] or info["error"]), self.seen["axtree"]

    @property
    def nodes(self):
        lines = [_LINE.fullmatch(line) for line in self.seen["axtree"].split("\n")[1:]]
        return [Node(line[2], line[3], ast.literal_eval(line[4]), line[5]) for line in lines]

    def all(self, role):
        return [node for node in self.nodes if node.role == role]

    def one(self, role, name=None):
        found = [node for node in self.all(role) if name in (None, node.name)]
        assert found, f"No {role} {name!r} in:\n{self.seen['axtree']}"
        return found[0]

    def after(self, text):
        nodes = self.nodes
        return nodes[[node.name for node in nodes].index(text) + 1]

    def told(self, pattern):
        """The parts of the instruction."""
        return re.search(pattern, self.nodes[0].name).groups()

    def submit(self):
        self.do("click", self.one("button", "Submit"))

    def play(self, solver, right):
        """The reward that the page shows for one episode."""
        done = int(self.after("Episodes done:").name)
        self.do("click", self.one("generic", "START"))
        solver(self, right)
        assert int(self.after("Episodes done:").name) == done + 1, self.seen["axtree"]
        return float(self.after("Last reward:").name)
