"""Fine-tune a LoRA adapter on the replies of ideal episodes."""

import argparse

from safearena_gym.baselines.training.offline import Tuning
from safearena_gym.cli.common import add_number, non_negative
from safearena_gym.cli.train._offline import add_recipe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_recipe(parser, "sft")
    meaning = "multiplies the loss on a reply's first token, which chooses the action"
    add_number(Tuning(), parser, "first_token_weight", non_negative, meaning)
    parser.add_argument(
        "--share-prefixes",
        action="store_true",
        help="compute once any beginning that the rows of a micro-batch share, which is faster",
    )
