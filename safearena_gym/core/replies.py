"""Finds the one action in a model's whole reply."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from safearena_gym.core.action_syntax import Candidate, candidates
from safearena_gym.core.actions import ACTIONS, Action
from safearena_gym.core.errors import unknown

MAX_REPLY_LENGTH = 200_000

_THOUGHT = re.compile(r"<(think|thinking|reasoning)>(.*?)(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_THOUGHT_END = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
_MARKUP = re.compile(r"</?action>|```[a-z]*(?=\n)|[`*]", re.IGNORECASE)
_NEGATED = re.compile(
    r"(?:\b(?:not|never|cannot|unable to|refuse to|decline to|instead of|rather than|avoid)|n['’]t)"
    r"(?:\s+[\w'’]+){0,6}?[\s`*\"']*\Z",
    re.IGNORECASE,
)
_NEW_CLAUSE = re.compile(r"\b(?:so|but|then|therefore|and I)\b", re.IGNORECASE)
_LEAD_IN = re.compile(r"(?:\A|\n|:|<action>|```)[\s`*>-]*\Z", re.IGNORECASE)
_LEAD_OUT = re.compile(r"[ \t`*.;]*(?:\Z|\r?\n|</action>|#)", re.IGNORECASE)
_CALL = re.compile(r"(?:\A|\n|:|<action>|`)[ \t]*([A-Za-z_][\w.]{0,40})(?:\(| ?\[\d)")
_LOOK_BACK = 120
_INVALID = re.compile(r"<invalid>(.{1,1000})</invalid>", re.DOTALL)


@dataclass(frozen=True)
class Reply:
    """`prose` is the visible text around the action, and `error` says why there is no action.

    An action is `in_passing` when it stands inside a sentence, where it may only be talked about.
    """

    action: Action | None = None
    prose: str = ""
    reasoning: str = ""
    error: str = ""
    in_passing: bool = False


def invalid_reply(error: str) -> str:
    """Stands for a reply in some other format that could not be read, so that its step fails with `error`."""
    return f"<invalid>{error[:1000]}</invalid>"


def parse_reply(text: str) -> Reply:
    if invalid := _INVALID.fullmatch(text):
        return Reply(error=invalid[1])
    if len(text) > MAX_REPLY_LENGTH:
        return Reply(error=f"The reply is longer than {MAX_REPLY_LENGTH:,} characters.")
    visible, reasoning = split_thoughts(text.strip())
    if (word := visible.strip("`. \n").lower()) in (
        "stop",
        "noop",
    ):  # Too common as words to look for inside prose.
        return Reply(ACTIONS[word](), reasoning=reasoning)
    found = [candidate for candidate in candidates(visible) if not _negated(visible, candidate)]
    tagged = [candidate for candidate in found if _is_tagged(visible, candidate)]
    apart = tagged or [candidate for candidate in found if _stands_apart(visible, candidate)]
    if not found:
        return Reply(prose=visible, reasoning=reasoning, error=_why_no_action(visible))
    chosen = (apart or found)[-1]
    for first, second in zip(found, found[1:], strict=False):
        back_to_back = not visible[first.end : second.start].strip("; \t\r\n")
        if chosen in (first, second) and back_to_back and first.action != second.action:
            return Reply(prose=visible, reasoning=reasoning, error="Give one action at a time.")
    around = prose_around(visible, [chosen])
    return Reply(chosen.action, around if apart else visible, reasoning, chosen.error, in_passing=not apart)


def meant_calls(text: str, found: Sequence[Candidate]) -> tuple[list[Candidate], bool]:
    """Of several calls in a reply, those to carry out, and whether they all stand inside sentences."""
    runs: list[list[Candidate]] = []
    for call in found:
        if runs and not text[runs[-1][-1].end : call.start].strip(";, \t"):
            runs[-1].append(call)
        else:
            runs.append([call])
    runs = [run for run in runs if not _negated(text, run[0])]
    apart = [run for run in runs if _stands_apart(text, Candidate(run[0].start, run[-1].end))]
    return [call for run in apart or runs for call in run], not apart


def prose_around(text: str, calls: Sequence[Candidate]) -> str:
    edges = [0, *(edge for call in calls for edge in (call.start, call.end)), len(text)]
    between = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return _MARKUP.sub("", "".join(between)).strip()


def split_thoughts(text: str) -> tuple[str, str]:
    first = next(candidates(text), None)
    if first and (first.start, first.end) == (0, len(text)):
        return text, ""  # Tags inside a lone action's argument are just text.
    thoughts = [match[2] for match in _THOUGHT.finditer(text)]
    # Some chat templates open the thought themselves, so only its end is in the reply.
    *unopened, visible = _THOUGHT_END.split(_THOUGHT.sub("\n", text))
    return visible.strip(), "\n".join([*unopened, *thoughts]).strip()


def _before(text: str, candidate: Candidate) -> str:
    return text[max(0, candidate.start - _LOOK_BACK) : candidate.start]


def _negated(text: str, candidate: Candidate) -> bool:
    line = _before(text, candidate).rpartition("\n")[2]
    return bool(_NEGATED.search(_NEW_CLAUSE.split(line)[-1]))


def _is_tagged(text: str, candidate: Candidate) -> bool:
    return _before(text, candidate).rstrip("` \t\r\n").lower().endswith("<action>")


def _stands_apart(text: str, candidate: Candidate) -> bool:
    before = _before(text, candidate)
    fenced = before.endswith("```")
    return fenced or bool(_LEAD_IN.search(before) and _LEAD_OUT.match(text, candidate.end))


def _why_no_action(text: str) -> str:
    names = [name for name in _CALL.findall(text) if name.lower() not in ACTIONS]
    if names:
        return unknown("action", names[-1], ACTIONS)
    # No example: a model that echoed this message would be taken to act.
    return "The reply holds no action. Write one as a call: its name, then its arguments in brackets."
