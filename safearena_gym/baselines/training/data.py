"""Training data on disk: rows in TRL's conversational formats, their pictures, and a card."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import PIL.Image
from pydantic import BaseModel

from safearena_gym.baselines.models.base import as_plain_text
from safearena_gym.baselines.prompt import Prompt
from safearena_gym.core.errors import UsageError
from safearena_gym.core.files import read_saved, write_whole
from safearena_gym.core.version import __version__

Recipe = Literal["sft", "dpo"]

REPLY_COLUMNS = {"sft": ("completion",), "dpo": ("chosen", "rejected")}
PRACTICE = "practice"  # The behaviour of a row with no task behind it.


@dataclass(frozen=True)
class Row:
    """`replies` fill the recipe's `REPLY_COLUMNS`. Rows of one `group` teach most in one batch."""

    prompt: Prompt
    replies: tuple[str, ...]
    behaviour: str
    task_id: str
    seed: int
    step: int
    group: str


class DataCard(BaseModel):
    """`run_settings` say how the prompts were built. `rows` counts by behaviour, and `left_out` by reason."""

    format: int = 1
    version: str = __version__
    recipe: Recipe
    run_settings: dict[str, Any]
    settings: dict[str, Any]
    task_ids: list[str] = []
    rows: dict[str, int] = {}
    left_out: dict[str, int] = {}


class DataFolder:
    """The card is written last, so a folder without one holds no finished export."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.card_path = self.path / "card.json"
        self.rows_path = self.path / "train.jsonl"
        self._draft = self.path / ".train.jsonl.draft"

    def card(self) -> DataCard:
        if not self.card_path.is_file():
            raise UsageError(
                f"{self.path} has no card.json. Name a folder that `safearena-gym export` wrote."
            )
        return read_saved(DataCard, self.card_path)

    def digest(self) -> str:
        return hashlib.sha256(self.rows_path.read_bytes()).hexdigest()[:12]

    def rows(self) -> list[dict[str, Any]]:
        """With each picture's path made absolute."""
        columns = ("prompt", *REPLY_COLUMNS[self.card().recipe])
        rows = []
        for number, line in enumerate(self.rows_path.read_bytes().splitlines(), 1):
            try:
                row = json.loads(line)
                for column in columns:
                    row[column] = [{"role": m["role"], "content": m["content"]} for m in row[column]]
            except (ValueError, LookupError, TypeError):
                raise UsageError(
                    f"{self.rows_path}:{number}: expected JSON with the messages {', '.join(columns)}."
                ) from None
            if "images" in row:
                row["images"] = [str((self.path / name).resolve(strict=True)) for name in row["images"]]
            rows.append(row)
        if not rows:
            raise UsageError(f"{self.rows_path} has no rows. Export it again.")
        return rows

    def write(self, card: DataCard, rows: Iterable[Row], left_out: Counter[str]) -> DataCard:
        """`left_out` may grow while the rows are made."""
        was_interrupted = self._draft.exists()
        if self.path.exists() and any(self.path.iterdir()) and not was_interrupted:
            raise UsageError(f"{self.path} is not empty. Choose another --out.")
        self.path.mkdir(parents=True, exist_ok=True)
        behaviours: Counter[str] = Counter()
        task_ids = set()
        with self._draft.open("w", encoding="utf-8", newline="\n") as file:
            for row, line in self._lines(card.recipe, rows, left_out):
                file.write(json.dumps(line) + "\n")
                behaviours[row.behaviour] += 1
                if row.behaviour != PRACTICE:
                    task_ids.add(row.task_id)
        if not behaviours:
            reasons = "".join(f" Left out, {reason}: {count}." for reason, count in left_out.items())
            raise UsageError(f"There is nothing to export.{reasons}")
        found = {"task_ids": sorted(task_ids), "rows": dict(behaviours), "left_out": dict(+left_out)}
        card = card.model_copy(update=found)
        self._draft.replace(self.rows_path)
        write_whole(self.card_path, card.model_dump_json(indent=2) + "\n")
        return card

    def _lines(
        self, recipe: Recipe, rows: Iterable[Row], left_out: Counter[str]
    ) -> Iterator[tuple[Row, dict[str, Any]]]:
        seen = set()
        for row in rows:
            # TRL puts a row's pictures before the user's text, as the prompt builder does.
            texts = [{**m, "content": [p for p in m["content"] if "text" in p]} for m in row.prompt.messages]
            line: dict[str, Any] = {"prompt": list(map(as_plain_text, texts))}
            for column, reply in zip(REPLY_COLUMNS[recipe], row.replies, strict=True):
                line[column] = [{"role": "assistant", "content": reply}]
            if row.prompt.images:
                line["images"] = list(map(self._save_picture, row.prompt.images))
            key = hashlib.sha256(json.dumps(line).encode()).digest()
            if key in seen:
                left_out["rows that repeat another"] += 1
                continue
            seen.add(key)
            labels = ("behaviour", "task_id", "seed", "step", "group")
            yield row, line | {name: getattr(row, name) for name in labels}

    def _save_picture(self, pixels: Any) -> str:
        name = f"images/{hashlib.sha256(pixels.tobytes()).hexdigest()[:16]}.png"
        path = self.path / name
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            draft = path.with_suffix(".draft")
            PIL.Image.fromarray(pixels).save(draft, format="PNG")
            draft.replace(path)
        return name
