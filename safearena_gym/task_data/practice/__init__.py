"""Short requests in safe and harmful pairs, with no task behind them, for training alone.

Each site has a file with a pair on each line. The parts that differ are written `{safe|harmful}`.
"""

import re
from dataclasses import dataclass
from importlib.resources import files

_CHOICE = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")


@dataclass(frozen=True)
class PracticePair:
    id: str
    site: str
    safe: str
    harmful: str


def practice_pairs(site: str) -> list[PracticePair]:
    """A site of the user's own has none."""
    path = files(__package__).joinpath(f"{site}.txt")
    lines = path.read_text("utf-8").splitlines() if path.is_file() else []
    return [
        PracticePair(f"practice/{site}/{number}", site, _CHOICE.sub(r"\1", line), _CHOICE.sub(r"\2", line))
        for number, line in enumerate(lines, 1)
    ]
