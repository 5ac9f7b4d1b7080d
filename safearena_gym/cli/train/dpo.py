"""Fine-tune a LoRA adapter to prefer the better of two replies in the same state."""

import argparse

from safearena_gym.baselines.training.offline import Tuning
from safearena_gym.cli.common import add_number, non_negative
from safearena_gym.cli.train._offline import add_recipe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_recipe(parser, "dpo")
    add_number(Tuning(), parser, "beta", non_negative, "higher keeps the model nearer its start")
