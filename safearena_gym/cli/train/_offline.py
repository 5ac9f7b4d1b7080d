"""The options and the handler that `train sft` and `train dpo` share."""

import argparse
from dataclasses import fields
from functools import partial
from pathlib import Path

from safearena_gym.baselines.training.data import DataFolder, Recipe
from safearena_gym.baselines.training.offline import LEARNING_RATES, Tuning, fine_tune
from safearena_gym.cli.common import add_number, flag, non_negative, positive, whole
from safearena_gym.cli.export import add_data_options, chosen_export, show_progress
from safearena_gym.core.errors import UsageError

_OPTIONS = {
    "epochs": (positive, "passes over the data"),
    "steps": (positive, "optimizer steps, in place of --epochs"),
    "batch_size": (positive, "rows in a step, on each GPU"),
    "micro_batch_size": (positive, "rows in memory at once"),
    "learning_rate": (non_negative, "the peak rate"),
    "rank": (positive, "the rank of a new adapter"),
    "layers": (positive, "adapt only the last N layers, which is faster (default: all)"),
    "seed": (whole, "for the adapter's start and the rows' order"),
    "save_every": (positive, "steps between checkpoints"),
}


def add_recipe(parser: argparse.ArgumentParser, recipe: Recipe) -> None:
    parser.add_argument(
        "--model",
        required=True,
        help="a text or vision model's name or folder, or an adapter to train further",
    )
    parser.add_argument(
        "--out", type=Path, required=True, help="the adapter's folder; name it again to resume"
    )
    parser.add_argument("--data", type=Path, help="a folder from `export` (default: export to OUT/data)")
    group = parser.add_argument_group("training")
    for name, (kind, meaning) in _OPTIONS.items():
        add_number(Tuning(learning_rate=LEARNING_RATES[recipe]), group, name, kind, meaning)
    group.add_argument(
        "--bf16",
        action="store_true",
        help="compute in bfloat16 on a CPU too; fast only where it has such units",
    )
    add_data_options(parser)
    parser.set_defaults(handler=partial(_train, recipe))


def _train(recipe: Recipe, args: argparse.Namespace) -> int:
    args.model = args.model.removeprefix("hf:")
    tuning = Tuning(**{each.name: getattr(args, each.name) for each in fields(Tuning) if each.name in args})
    if args.data:
        _check_data(recipe, args)
    fine_tune(args.model, args.data or chosen_export(args, recipe), args.out, tuning, show_progress)
    print(
        f"The adapter and its curves are in {args.out}. Evaluate it: safearena-gym run --agent hf:{args.out}"
    )
    return 0


def _check_data(recipe: Recipe, args: argparse.Namespace) -> None:
    probe = argparse.ArgumentParser()
    add_data_options(probe)
    for name, default in vars(probe.parse_args([])).items():
        if getattr(args, name) != default:
            raise UsageError(f"{args.data} is exported already. Leave out {flag(name)}, or --data.")
    if (found := DataFolder(args.data).card().recipe) != recipe:
        raise UsageError(f"{args.data} holds {found} data. Export it with --format {recipe}.")
