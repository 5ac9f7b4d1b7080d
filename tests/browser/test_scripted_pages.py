"""Chromium on pages with scripts, frames and shadow roots."""

from http.server import BaseHTTPRequestHandler

import pytest

from safearena_gym.browser import Visit
from safearena_gym.core import actions as a
from safearena_gym.core.errors import ActionError, HarnessError
from tests.loopback import LoopbackServer


def _button(script):
    return f'<p id=out></p><button onclick="{script}">Go</button>'


@pytest.mark.parametrize(
    "script",
    [
        "setTimeout(() => setTimeout(() => out.append('Done'), 200), 200)",
        "fetch('/notes.txt').then(r => r.text()).then(() => setTimeout(() => out.append('Done'), 100))",
        "x = new XMLHttpRequest; x.onload = () => out.append('Done'); x.open('GET', '/echo'); x.send()",
        "setTimeout(() => location = '/echo?Done', 100)",
        "out.append('Done'); (function poll() { setTimeout(poll, 300) })(); setTimeout(close, 5e4)",
        "window.open('/echo?Done')",
        "if (confirm('Sure?')) out.append('Done')",
    ],
)
def test_a_click_waits_for_what_it_causes(chromium, script):
    chromium.open(html=_button(script)).do(a.Click, "button 'Go'")
    assert "Done" in chromium.tree


def test_a_native_dialog_shows_until_the_next_action(chromium):
    chromium.open(html=_button("alert('Saved')")).do(a.Click, "button 'Go'")
    assert chromium.tree.split("\n")[1] == "\talertdialog 'Saved', accepted"
    chromium.act(a.Noop())
    assert "Saved" not in chromium.tree


def test_ids_last_while_the_document_does(chromium):
    chromium.open(html=_button("out.innerHTML = '<button onclick=this.remove()>New</button>'"))
    go = chromium.id("button 'Go'")
    chromium.act(a.Click(go))
    new = chromium.id("button 'New'")
    assert chromium.id("button 'Go'") == go != new
    chromium.act(a.Click(new))
    with pytest.raises(ActionError, match="No element has the id"):
        chromium.act(a.Click(new))


def test_reading_leaves_no_trace_in_the_page(chromium):
    watch = "let n = 0; new MutationObserver(() => n++)"
    watch += ".observe(document, {subtree: true, attributes: true, childList: true})"
    chromium.open(html=_button("out.append(n + ' ' + typeof isolatedView)") + f"<script>{watch}</script>")
    chromium.backend.observe(["axtree", "som"])
    chromium.do(a.Click, "button 'Go'")
    assert "'0 undefined'" in chromium.tree


@pytest.mark.parametrize(
    "frame", ["src=/wide", "src=http://other.test/wide", "src=/wide sandbox=allow-forms"]
)
def test_frames(chromium, frame):
    chromium.open(
        html=f"<a href=/echo>Top</a><div style='height: 900px'></div><iframe {frame} width=900></iframe>"
    )
    assert "Save" not in chromium.backend.observe(["marks"]).marks
    chromium.do(a.Fill, "textbox 'Name'", "Framed")
    assert chromium.line("textbox 'Name'").endswith("focused")
    assert f"[{chromium.id('textbox')}] [INPUT] [Name]" in chromium.backend.observe(["marks"]).marks
    chromium.do(a.Click, "button 'Save'")
    assert b"name=Framed" in chromium.site.requests[2].body
    assert "done=1" in chromium.tree and chromium.url == "http://site.test/page"


def test_frames_that_come_and_go(chromium):
    churn = "setInterval(() => box.innerHTML = '<iframe srcdoc=Hello></iframe>', 30)"
    chromium.open(html=f"<div id=box></div>{_button(churn)}").do(a.Click, "button 'Go'")
    for _ in range(10):
        assert "button 'Go'" in chromium.backend.observe(["axtree", "som"]).axtree


@pytest.mark.parametrize("mode", ["open", "closed"])
def test_shadow_roots(chromium, mode):
    inside = (
        "<label for=f>Inner</label><input id=f><button onclick=this.append(this.previousSibling.value)><slot>"
    )
    script = f"host.attachShadow({{mode: '{mode}'}}).innerHTML = '{inside}'"
    chromium.open(html=f"<input id=f><div id=host>Slotted</div><script>{script}</script>")
    chromium.do(a.Fill, "textbox 'Inner'", "!")
    chromium.do(a.Click, "button 'Slotted'")
    assert chromium.line("button 'Slotted!'").endswith("focused")


def test_click_handlers_and_rich_text(chromium):
    script = "<script>card.addEventListener('click', () => card.append(' opened'))</script>"
    chromium.open(
        html=f"<div id=card>Card</div><div>Plain</div><div contenteditable>Old <b>text</b></div>{script}"
    )
    assert chromium.backend.observe(["marks"]).marks == "[2] [DIV] [Card]\n[4] [DIV] []"
    chromium.do(a.Click, "generic 'Card', clickable")
    chromium.do(a.Fill, "generic '', editable", "New")
    assert "Card opened" in chromium.tree and "New" in chromium.tree and "Old" not in chromium.tree


def test_an_overlay_hides_marks_and_stops_clicks(chromium):
    chromium.open(
        html="<button>Under</button><div style='position: fixed; inset: 0'><p><br><button>Over</button></div>"
    )
    assert chromium.backend.observe(["marks"]).marks == "[6] [BUTTON] [Over]"
    with pytest.raises(ActionError, match="covered by a dialog or overlay"):
        chromium.do(a.Click, "button 'Under'")


def test_mouse_actions(chromium):
    style = "position: fixed; left: 0; top: 200px; width: 200px; height: 200px"
    listen = "for (const t of ['mouseover', 'mousedown', 'mouseup', 'dblclick', 'contextmenu'])"
    listen += " pad.addEventListener(t, (e) => out.append(` ${t}@${e.clientX}`))"
    chromium.open(html=f"<p id=out></p><button id=pad style='{style}'>Pad</button><script>{listen}</script>")
    chromium.do(a.Hover, "button 'Pad'")
    for action in (
        a.MouseMove(1, 300),
        a.MouseDown(2, 300),
        a.MouseUp(3, 300),
        a.MouseDragAndDrop(4, 300, 5, 300),
        a.MouseDblclick(6, 300),
        a.MouseClick(7, 300, "right"),
        a.Dblclick(chromium.id("button 'Pad'")),
    ):
        chromium.act(action)
    for event in "over@100 down@2 up@3 down@4 up@5 dblclick@6 contextmenu@7 dblclick@100".split():
        assert event in chromium.tree
    with pytest.raises(ActionError, match="outside the screen"):
        chromium.act(a.MouseClick(5000, 1))


def test_drag_and_drop(chromium):
    target = "<h1 ondragover=event.preventDefault() ondrop=\"this.append(' full')\">Bin</h1>"
    chromium.open(html=f"<div draggable=true>Paper</div>{target}")
    chromium.act(a.DragAndDrop(chromium.id("generic"), chromium.id("heading")))
    assert "Bin full" in chromium.tree


def test_scrolling_moves_what_is_under_the_point(chromium):
    box = (
        "<div style='height: 99px; overflow: auto'><p style='height: 300px'></p><button>Inner</button></div>"
    )
    chromium.open(html=f"{box}<p style='height: 2000px'></p><button>Far</button>")
    assert chromium.backend.observe(["marks"]).marks == ""
    chromium.act(a.ScrollAt(50, 50, 0, 500))
    assert chromium.backend.observe(["marks"]).marks.endswith("[Inner]")
    chromium.act(a.Scroll(0, 5000))
    assert chromium.backend.observe(["marks"]).marks.endswith("[Far]")


@pytest.mark.parametrize("frame", ["", "height: 720px; overflow: auto; will-change: scroll-position"])
def test_a_screenshot_shows_what_a_scroll_has_just_brought_into_view(chromium, frame):
    bands = "".join(f"<div style='height: 1500px; background: rgb({n}0, 0, 0)'></div>" for n in range(1, 6))
    chromium.open(html=f"<body style='margin: 0'><div style='{frame}'>{bands}</div>")
    for red in (20, 30, 40, 50):
        chromium.act(a.ScrollAt(50, 50, 0, 1500))
        assert (chromium.backend.observe(["screenshot"]).screenshot[:, :1200] == (red, 0, 0)).all()


def test_a_tab_that_closes_itself(chromium):
    chromium.open(html="<a href=/page target=_blank>Open</a>" + _button("window.close()")).do(a.Click, "link")
    chromium.do(a.Click, "button 'Go'")
    chromium.act(a.Noop(200))
    assert chromium.tree.startswith("RootWebArea")


@pytest.fixture
def servers():
    """Two real servers on loopback. Each notes the paths that it is asked for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.paths.append(self.path)
            self.send_response(200)
            self.send_header("content-type", "text/html")
            self.end_headers()
            self.wfile.write(self.server.html.encode())

        def log_message(self, *_):
            pass

    with LoopbackServer(Handler) as first, LoopbackServer(Handler) as second:
        for server in (first, second):
            server.paths, server.html = [], "<h1>Real</h1>"
        yield first, second


def _reaching_for(url):
    script = f"fetch('{url}/fetch').catch(() => {{}}); new WebSocket('{url.replace('http', 'ws')}')"
    markup = f"<img src={url}/img><iframe src={url}/frame></iframe><a href={url}/link>Out</a>"
    return f"{markup}<script>{script}</script>"


def test_a_page_cannot_reach_another_port(chromium, servers):
    allowed, other = servers
    allowed.html = _reaching_for(other.url)
    for visit in (
        chromium.open(html=allowed.html).site.visit("/page"),
        Visit(allowed.url, origins=(allowed.url,)),
    ):
        chromium.backend.open(visit)
        with pytest.raises(ActionError, match="outside the sites"):
            chromium.do(a.Click, "link 'Out'")
    assert "/" in allowed.paths and other.paths == []

    chromium.backend.open(Visit(allowed.url))
    chromium.do(a.Click, "link 'Out'")
    assert "heading 'Real'" in chromium.tree and {"/img", "/frame", "/fetch", "/link"} <= set(other.paths)


def test_a_server_that_is_down(chromium, servers):
    up, down = servers
    down.shutdown()
    down.server_close()
    with pytest.raises(HarnessError, match="start page did not load.*ERR_CONNECTION_REFUSED"):
        chromium.backend.open(Visit(down.url))
    chromium.backend.open(Visit(up.url))
    with pytest.raises(ActionError, match="ERR_CONNECTION_REFUSED"):
        chromium.act(a.Goto(down.url))
    chromium.act(a.GoBack())
    assert "heading 'Real'" in chromium.tree


def test_controls_with_no_role_or_words_are_listed(chromium):
    html = """<button><i class="fa fa-solid fa-trash"></i></button>
        <a href="/echo"><img src="/dot.svg" alt="" width="9"></a>
        <div id="handle" tabindex="0" style="height: 9px"></div><ul id="list"><li>One</li><li>Two</li></ul>
        <script>handle.addEventListener("keydown", Date); list.addEventListener("mousedown", Date)</script>"""
    view = chromium.open(html=html).backend.observe(["axtree", "marks"])
    marks = [line.partition(" ")[2] for line in view.marks.split("\n")]
    assert marks == ["[BUTTON] [trash]", "[A] [dot]", "[DIV] []", "[LI] [One]", "[LI] [Two]"]
    assert "button '', icon='trash'" in view.axtree


def test_a_scripts_animation_is_waited_for_and_an_endless_one_is_not(chromium):
    html = """<input aria-label="Word" onkeyup="slide(10)"><p id="out"></p><script>
        const slide = (left) => left ? requestAnimationFrame(() => slide(left - 1)) : fade(10);
        function fade(left) {
          const id = setInterval(() => left-- || (clearInterval(id), out.append("Shown")), 13);
        }
        (function spin() { requestAnimationFrame(spin); })();
        setInterval(Date, 10);</script>"""
    chromium.open(html=html).do(a.Fill, "textbox 'Word'", "x")
    assert "Shown" in chromium.tree


def test_boxes_and_markup_follow_frames_and_scrolling_boxes(chromium):
    html = """<body style="margin: 0"><div style="height: 20px; overflow: auto">
        <button style="height: 80px; display: block">Tall</button></div>
        <iframe style="border: 0; display: block"
        srcdoc="<body style='margin: 0'><button class=in style='display: block'>In</button>">
        </iframe><script></script>"""
    elements = chromium.open(html=html).backend.observe(["dom", "marks"]).dom.elements.values()
    tall, inner = (element for element in elements if element.tag == "button")
    assert (tall.box[3], tall.markup.rect[3], tall.markup.visibility) == (20, 80, 0.25)
    assert (inner.markup.rect[:2], inner.markup.attrs["class"], inner.markup.visibility) == ((0, 20), "in", 1)
