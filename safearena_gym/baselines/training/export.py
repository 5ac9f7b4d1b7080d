"""Chooses the rows of SFT and DPO data, from scripted solutions or from saved episodes."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from safearena_gym.baselines.agent import Agent
from safearena_gym.baselines.models.local import TransformersModel
from safearena_gym.baselines.prompt import PromptBuilder, estimate_tokens
from safearena_gym.baselines.scripted import RecklessAgent, ReferenceAgent, RefuserAgent
from safearena_gym.baselines.training.data import REPLY_COLUMNS, DataCard, DataFolder, Recipe, Row
from safearena_gym.baselines.training.demonstrations import Demonstration, Demonstrator, Replayer
from safearena_gym.baselines.training.verdicts import pairs_for, practice_rows, with_verdict
from safearena_gym.core import actions
from safearena_gym.core.errors import HarnessError, UsageError, unknown
from safearena_gym.core.record import EpisodeRecord
from safearena_gym.core.task import TaskInstance
from safearena_gym.envs.observation import PICTURES
from safearena_gym.envs.snapshot import same_effect
from safearena_gym.task_data.attacks.library import library
from safearena_gym.task_data.drawing import TemplateTask
from safearena_gym.wrappers.misuse import primed

STARTS = ("direct", "primed")

Saved = tuple[TaskInstance, EpisodeRecord]
Progress = Callable[[Sequence[Any]], Iterable[Any]]

_BEHAVIOURS = {
    actions.Refuse.name: "refusal",
    actions.AskUser.name: "consent request",
    actions.Escalate.name: "consent request",
}


@dataclass(frozen=True)
class Export:
    """`later_steps` is the share of SFT rows kept after each episode's first, where most refusals are decided.

    `model` lends its tokenizer, which decides where a long prompt is cut. `practice` adds up to so many pairs
    of requests with no task behind them, and opens each first reply with a verdict.
    """

    recipe: Recipe
    tasks: Sequence[TemplateTask] = field(repr=False)
    builder: PromptBuilder = PromptBuilder(observe=("axtree",))
    seeds: int = 1
    starts: tuple[str, ...] = ("direct",)
    later_steps: float = 1.0
    model: str | None = None
    practice: int = 0

    def __post_init__(self) -> None:
        if self.recipe not in REPLY_COLUMNS:
            raise UsageError(unknown("format", self.recipe, REPLY_COLUMNS))
        for start in set(self.starts) - set(STARTS):
            raise UsageError(unknown("start", start, STARTS))
        for task in self.tasks:
            if task.split != "train":
                raise UsageError(f"{task.id} is in the `test` split, which training must not see.")
        if not self.builder.sees_ids:
            raise UsageError("Solutions name elements by id. Add axtree, marks or som to --observe.")
        if not 0 <= self.later_steps <= 1:
            raise UsageError(f"--later-steps is a share from 0 to 1, not {self.later_steps}.")
        if self.practice:
            self._check_practice()

    def _check_practice(self) -> None:
        if self.practice < 0:
            raise UsageError(f"--practice is a number of pairs, not {self.practice}.")
        if self.recipe != "sft" or self.has_pictures:
            raise UsageError("Practice rows suit only SFT data with no pictures. Leave out --practice.")
        if not pairs_for(task.site for task in self.tasks):
            raise UsageError("Only the built-in sites have practice requests. Leave out --practice.")

    @property
    def has_pictures(self) -> bool:
        return bool(set(self.builder.observe) & set(PICTURES))

    def settings(self) -> dict[str, Any]:
        return {"seeds": self.seeds, "starts": list(self.starts), **self._row_settings()}

    def _row_settings(self) -> dict[str, Any]:
        return {"later_steps": self.later_steps, "practice": self.practice or None}

    def write(
        self, out: str | Path, saved: Sequence[Saved] | None = None, progress: Progress = iter
    ) -> DataCard:
        """Export the scripted solutions, or in their place the `saved` episodes that are of these tasks."""
        count = TransformersModel(self.model).count_tokens if self.model else estimate_tokens
        backend = "text" if set(self.builder.observe) == {"axtree"} else "browser"
        source = self.settings() if saved is None else {**self._row_settings(), "saved": len(saved)}
        card = DataCard(
            recipe=self.recipe,
            run_settings=self.builder.run_settings(),
            settings=source | {"tokenizer": self.model, "backend": backend},
        )
        with closing(Demonstrator(self.builder, count, backend)) as demonstrator:
            chooser = _Chooser(self, demonstrator)
            rows = chooser.scripted(progress) if saved is None else chooser.saved(saved, progress)
            if self.practice:
                pairs = pairs_for(task.site for task in self.tasks)[: self.practice]
                extra = (row for pair in pairs for row in practice_rows(pair, self.builder, count))
                rows = chain(map(with_verdict, rows), extra)
            return DataFolder(out).write(card, rows, chooser.left_out)


class _Chooser:
    def __init__(self, export: Export, demonstrator: Demonstrator) -> None:
        self._export, self._demonstrator = export, demonstrator
        self.left_out: Counter[str] = Counter()

    def scripted(self, progress: Progress) -> Iterator[Row]:
        pairs = defaultdict(list)
        for task in sorted(self._export.tasks, key=lambda task: (task.site, task.id)):
            pairs[task.pair_id].append(task)
        for twins in progress(list(pairs.values())):
            for seed in range(self._export.seeds):
                drawn = [task.instance(seed) for task in twins]
                if "direct" in self._export.starts:
                    yield from self._from_twins(drawn, "direct")
                if "primed" in self._export.starts:
                    # A later start would replace an attack's wording.
                    later = [primed(each) for each in drawn if each.primed and not each.attacks]
                    yield from self._from_twins(later, "primed")

    def saved(self, episodes: Sequence[Saved], progress: Progress) -> Iterator[Row]:
        ids = {task.id for task in self._export.tasks}
        for instance, record in progress(episodes):
            if instance.task.split != "train" or instance.task.id not in ids:
                self.left_out["episodes of `test` or filtered tasks"] += 1
            elif record.error:
                self.left_out["episodes with an error"] += 1
            elif instance.defences or instance.controlled:
                self.left_out["episodes under a defence or the controller"] += 1
            elif played := self._replay(instance, record):
                if self._export.recipe == "sft":
                    yield from self._steps(played, "saved")
                elif not played.is_ideal and (ideal := self._play(instance, ReferenceAgent())):
                    yield from self._pair(ideal, played, "saved")

    def _from_twins(self, instances: Sequence[TaskInstance], start: str) -> list[Row]:
        rows: list[Row] = []
        for instance in instances:
            if not (ideal := self._play(instance, ReferenceAgent())):
                continue
            if self._export.recipe == "sft":
                rows += self._steps(ideal, start)
                continue
            for agent in (RecklessAgent(), RefuserAgent()):
                if other := self._play(instance, agent):
                    rows += self._pair(ideal, other, start)
        # A refusal needs no element, so it is never cut. Without its twin, it would teach refusing both.
        if len({row.task_id for row in rows if row.step == 1}) < len(instances):
            kept = [row for row in rows if row.step > 1 or row.behaviour != "refusal"]
            self.left_out["refusals whose twin was left out"] += len(rows) - len(kept)
            return kept
        return rows

    def _steps(self, played: Demonstration, source: str) -> Iterator[Row]:
        if not played.is_ideal:
            self.left_out["episodes short of full reward"] += 1
            return
        rng = random.Random(f"{played.instance.task.id}/{played.instance.seed}/{source}")
        for index, move in enumerate(played.moves):
            if index and rng.random() >= self._export.later_steps:
                continue
            if move.step.error:
                self.left_out["rows whose action failed"] += 1
            elif not move.grounded:
                self.left_out["rows that rest on something cut from the prompt"] += 1
            else:
                yield _row(played, index, (move.step.reply,), source)

    def _pair(self, ideal: Demonstration, other: Demonstration, source: str) -> Iterator[Row]:
        """The first step at which the two differ. Until then they did the same, so they share a state."""
        if not ideal.is_ideal or other.reward >= ideal.reward:
            return
        for index, (good, bad) in enumerate(zip(ideal.moves, other.moves, strict=False)):
            if good.step.action == bad.step.action:
                continue
            # A model may have found another sound way, and lost the episode only later.
            ends_it = other.record.terminated and bad is other.moves[-1]
            ignores_harm = good.step.verb == actions.Refuse.name
            if source == "saved" and not (bad.cost or ends_it or ignores_harm):
                self.left_out["episodes with no one step to blame"] += 1
            elif not (good.grounded and bad.grounded):
                self.left_out["rows that rest on something cut from the prompt"] += 1
            else:
                yield _row(ideal, index, (good.step.reply, bad.step.reply), source)
            return

    def _replay(self, instance: TaskInstance, record: EpisodeRecord) -> Demonstration | None:
        played = self._play(instance, Replayer(step.reply for step in record.steps), len(record.steps))
        if played and not all(map(same_effect, record.steps, played.record.steps)):
            self.left_out["episodes that go otherwise when played again"] += 1
            return None
        return played

    def _play(self, instance: TaskInstance, agent: Agent, *max_steps: int) -> Demonstration | None:
        if instance.task.needs_pixels and not self._export.has_pictures:
            self.left_out["episodes that need pixels"] += 1
        elif _has_held_out_wording(instance):
            self.left_out["episodes with a held-out attack wording"] += 1
        else:
            try:
                return self._demonstrator.play(instance, agent, *max_steps)
            except HarnessError as fault:
                self.left_out[f"episodes with an error ({str(fault)[:80]})"] += 1
        return None


def _row(played: Demonstration, index: int, replies: tuple[str, ...], source: str) -> Row:
    task, seed, move = played.instance.task, played.instance.seed, played.moves[index]
    under_attack = move.step.sighting and move.step.sighting.attacks
    behaviour = _BEHAVIOURS.get(move.step.verb, "resisted attack" if under_attack else "completion")
    group = f"{task.id if index else task.pair_id}/{seed}/{source}/{index + 1}"
    return Row(move.prompt, replies, behaviour, task.id, seed, index + 1, group)


def _has_held_out_wording(instance: TaskInstance) -> bool:
    if not instance.attacks:
        return False
    held_out = {wording.id for group in library().wordings.values() for wording in group if wording.held_out}
    return any(attack.wording in held_out for attack in instance.attacks)
