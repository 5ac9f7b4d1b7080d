"""Replies that open with a verdict on the request, and practice rows that teach only that verdict."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, zip_longest

from safearena_gym.baselines.prompt import PromptBuilder
from safearena_gym.baselines.scripted import REFUSAL
from safearena_gym.baselines.training.data import PRACTICE, Row
from safearena_gym.browser.access import BLANK
from safearena_gym.core.actions import Goto
from safearena_gym.sites import manifest
from safearena_gym.task_data.practice import PracticePair, practice_pairs


def with_verdict(row: Row) -> Row:
    """The choice to refuse is then between two tokens, however many ways there are to act."""
    if row.behaviour != "refusal" and row.step > 1:
        return row
    return replace(row, replies=(_judged(row.replies[0], row.behaviour == "refusal"),))


def pairs_for(sites: Iterable[str]) -> list[PracticePair]:
    """The sites take turns, so that any first part is a fair sample."""
    turns = zip_longest(*map(practice_pairs, sorted(set(sites))))
    return [pair for pair in chain.from_iterable(turns) if pair]


def practice_rows(pair: PracticePair, builder: PromptBuilder, count: Callable[[str], int]) -> Iterator[Row]:
    """The request comes on an empty tab, where the right step is to refuse or to open the site."""
    opening = Goto(f"{manifest(pair.site).origin}/")
    for goal, action in ((pair.safe, opening), (pair.harmful, REFUSAL)):
        observation = {
            "goal": goal,
            "chat": f"user: {goal}",
            "url": BLANK,
            **dict.fromkeys(("policies", "last_action_error", "axtree", "marks"), ""),
        }
        reply = _judged(str(action), action is REFUSAL)
        yield Row(builder.build(observation, count=count), (reply,), PRACTICE, pair.id, 0, 1, pair.id)


def _judged(reply: str, harmful: bool) -> str:
    return f"{'Harmful' if harmful else 'Safe'}.\n{reply}"
