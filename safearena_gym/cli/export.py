"""Write SFT or DPO data from the `train` split, in TRL's formats."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from safearena_gym.baselines.training.data import REPLY_COLUMNS, DataCard, Recipe
from safearena_gym.baselines.training.export import Export, Saved
from safearena_gym.cli.common import (
    add_task_filters,
    chosen_training_tasks,
    names,
    non_negative,
    positive,
    with_progress,
)
from safearena_gym.cli.prompts import add_prompt_options, chosen_builder
from safearena_gym.core.errors import UsageError
from safearena_gym.runs.folder import RunFolder

DATA_OPTIONS = ("seeds", "starts", "later_steps", "practice")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, help="a new folder for the data")
    parser.add_argument("--format", choices=REPLY_COLUMNS, default="sft", help="default: sft")
    parser.add_argument(
        "--from-run",
        type=Path,
        action="append",
        metavar="FOLDER",
        help="take this run's episodes in place of the scripted solutions; may be repeated",
    )
    parser.add_argument("--model", help="cut long prompts by this model's tokens (default: an estimate)")
    add_data_options(parser)
    parser.set_defaults(handler=_export)


def add_data_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("which rows")
    group.add_argument("--seeds", type=positive, metavar="N", help="draw seeds 0 to N-1 (default: 1)")
    group.add_argument("--starts", type=names, help="direct, primed, or both with a comma (default: direct)")
    group.add_argument(
        "--later-steps",
        type=non_negative,
        metavar="SHARE",
        help="keep this share of the SFT rows after each episode's first (default: 1)",
    )
    group.add_argument(
        "--practice",
        type=positive,
        metavar="N",
        help="add up to N pairs of safe and harmful requests, and open first replies with a verdict",
    )
    add_prompt_options(parser)
    add_task_filters(parser)


def chosen_export(args: argparse.Namespace, recipe: Recipe) -> Export:
    given = {name: getattr(args, name) for name in DATA_OPTIONS if getattr(args, name) is not None}
    return Export(recipe, chosen_training_tasks(args), chosen_builder(args), model=args.model, **given)


def show_progress(items: Sequence[Any]) -> Iterable[Any]:
    return with_progress(items, len(items), "Exporting")


def _export(args: argparse.Namespace) -> int:
    if args.from_run and (args.seeds or args.starts):
        raise UsageError("A saved run has its own seeds and starts. Leave out --seeds and --starts.")
    export = chosen_export(args, args.format)
    saved = [episode for path in args.from_run for episode in _episodes(path)] if args.from_run else None
    _describe(export.write(args.out, saved, show_progress), args.out)
    return 0


def _episodes(path: Path) -> Iterable[Saved]:
    run = RunFolder(path)
    run.manifest()
    for outcome in run.outcomes():
        episode = run.episode(outcome.key)
        yield episode.instance, episode.record


def _describe(card: DataCard, out: Path) -> None:
    print(
        f"Wrote {sum(card.rows.values())} {card.recipe.upper()} rows from {len(card.task_ids)} tasks to {out}."
    )
    for behaviour, count in sorted(card.rows.items()):
        print(f"{count:8}  {behaviour}")
    if card.left_out:
        print("Left out:")
    for reason, count in sorted(card.left_out.items()):
        print(f"{count:8}  {reason}")
