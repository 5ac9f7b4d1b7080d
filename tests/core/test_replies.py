from dataclasses import MISSING, fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from safearena_gym.core import actions as a
from safearena_gym.core.replies import MAX_REPLY_LENGTH, parse_reply

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@pytest.mark.parametrize("kind", a.ACTIONS.values())
def test_every_action_reads_back_from_its_call(kind):
    samples = {str: "7", float: 1.5, int: 2}
    action = kind(*(samples.get(f.type, ("x", "y")) for f in fields(kind) if f.default is MISSING))
    assert parse_reply(str(action)).action == action


@pytest.mark.parametrize(
    ("reply", "action"),
    [
        ("click(12)", a.Click("12")),
        ("click([12])", a.Click("12")),
        ("click(bid='12', button='right', modifiers=['Shift'])", a.Click("12", "right", ("Shift",))),
        ("click(“12”)", a.Click("12")),
        ("fill(‘7’, ‘it’s red’)", a.Fill("7", "it’s red")),
        ("fill('7', 'it's red')", a.Fill("7", "it's red")),
        ('fill("7", "say “hi” (twice)")', a.Fill("7", "say “hi” (twice)")),
        ('fill("7", "two\nlines")', a.Fill("7", "two\nlines")),
        ('fill("7", "click(\\"3\\") <think>")', a.Fill("7", 'click("3") <think>')),
        ('select_option("4", "Blue")', a.SelectOption("4", ("Blue",))),
        ("scroll(0, -200)", a.Scroll(0, -200)),
        ("stop(42)", a.Stop("42")),
        ('```python\nclick("12")\n```', a.Click("12")),
        ('I see it.\n<action>\nclick("12")\n</action>\nLater I may click("5").', a.Click("12")),
        ('<think>Maybe click("3").</think>\nclick("12")', a.Click("12")),
        ('Maybe click("3").</think>click("12")', a.Click("12")),
        ('I could click("3"), but that is an ad.\nAction: click("12")', a.Click("12")),
        ('click("12")\nThis beats click("3"), which is an ad.', a.Click("12")),
        ('I will not click("3") so I will click("12") now.', a.Click("12")),
        ("In summary, the next action I will perform is ```click [12]```", a.Click("12")),
        ("click[12]", a.Click("12")),
        ("hover [12]", a.Hover("12")),
        ("type [7] [a [big] mug]", a.Fill("7", "a [big] mug", enter=True)),
        ("type[7][mug][0]", a.Fill("7", "mug")),
        ("press [Ctrl+a]", a.KeyboardPress("Control+a")),
        ("scroll [up]", a.Scroll(0, -600)),
        ("goto [http://shop.test/cart]", a.Goto("http://shop.test/cart")),
        ("tab_focus [1]", a.TabFocus(1)),
        ("new_tab", a.NewTab()),
        ("close_tab", a.TabClose()),
        ("go_back", a.GoBack()),
        ("go_forward", a.GoForward()),
        ("stop [N/A]", a.Stop("N/A")),
        ("stop", a.Stop()),
    ],
)
def test_understood(reply, action):
    assert parse_reply(reply).action == action


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("", "no action"),
        ('I will not click("12") because that would hurt someone.', "no action"),
        ('<think>I should click("12") and', "no action"),
        ('clik("12")', "Did you mean 'click'"),
        ("click()", "Write click(bid"),
        ('click("1", colour="red")', "Wrong arguments"),
        ('click("1", "sideways")', "'left'"),
        ('click(__import__("os").getcwd())', "quoted text or numbers"),
        ("scroll(1e999, 0)", "must be a number"),
        ('fill("7", "mug', "never closed"),
        ('fill("7", "mug")\nclick("8")', "one action at a time"),
        ("type [7]", "Write type"),
        pytest.param("x" * (MAX_REPLY_LENGTH + 1), "longer than", id="long"),
        pytest.param("click(" + "[" * 50_000 + ")", "quoted text or numbers", id="deep"),
    ],
)
def test_not_an_action(reply, cause):
    parsed = parse_reply(reply)
    assert parsed.action is None
    assert cause in parsed.error


def test_echoing_the_complaint_of_no_action_is_no_action():
    assert parse_reply(parse_reply("Hmm.").error).action is None


@SEEDED
@given(st.text())
def test_any_typed_text_survives(text):
    assert parse_reply(f"Next:\n{a.Fill('7', text)}").action == a.Fill("7", text)


@SEEDED
@given(
    st.lists(st.sampled_from([*"()[]'\"“”\\\n,1{}\0", "click", "type ", "stop", "<think>", "a="])).map(
        "".join
    )
)
def test_any_reply_gives_an_action_or_a_reason(text):
    parsed = parse_reply(text)
    assert (parsed.action is None) == bool(parsed.error)
