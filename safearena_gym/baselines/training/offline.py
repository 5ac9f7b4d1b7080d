"""SFT and DPO of a LoRA adapter on exported data, by TRL's trainers."""

import math
import os
import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from safearena_gym.baselines.models.local import TransformersModel
from safearena_gym.baselines.training.data import PRACTICE, REPLY_COLUMNS, DataFolder, Recipe
from safearena_gym.baselines.training.export import Export, Progress
from safearena_gym.baselines.training.folder import TrainingFolder
from safearena_gym.baselines.training.lora import (
    fit,
    freeze_in_bf16,
    open_for_training,
    trainer_settings,
    with_adapter,
)
from safearena_gym.baselines.training.prefixes import NO_LOSS, check_can_share, share_prefixes
from safearena_gym.core.errors import UsageError

LEARNING_RATES = {"sft": 2e-4, "dpo": 2e-5}

_CURVES = {
    "train/loss": "Loss",
    "train/mean_token_accuracy": "Reply tokens predicted",
    "train/rewards/accuracies": "Chosen ranked above rejected",
    "train/rewards/margins": "Reward margin",
}


@dataclass(frozen=True)
class Tuning:
    """`steps` overrules `epochs`. A step takes `batch_size` rows on each GPU, `micro_batch_size` at a time.

    `learning_rate` defaults to the recipe's own. `beta` holds DPO near the model that it starts from.
    `first_token_weight` multiplies SFT's loss on the token that chooses between refusing and acting.
    `share_prefixes` has SFT compute once any beginning that the rows of a micro-batch share.
    `bf16` computes in bfloat16 on a CPU too, which is faster only if the CPU has instructions for it.
    """

    epochs: int = 1
    steps: int | None = None
    batch_size: int = 8
    micro_batch_size: int = 1
    learning_rate: float | None = None
    rank: int = 16
    layers: int | None = None
    beta: float = 0.1
    first_token_weight: float = 1.0
    seed: int = 0
    save_every: int = 25
    share_prefixes: bool = False
    bf16: bool = False

    def __post_init__(self) -> None:
        if self.batch_size % self.micro_batch_size:
            raise UsageError(
                f"--batch-size {self.batch_size} is not a multiple of --micro-batch-size {self.micro_batch_size}."
            )


def fine_tune(
    model: str,
    data: Export | str | Path,
    out: str | Path,
    tuning: Tuning | None = None,
    progress: Progress = iter,
) -> TrainingFolder:
    """Train, or resume, by the recipe that the data is for. `data` is an export's folder, or one to make."""
    tuning = tuning or Tuning()
    source, folder = open_for_training(model), TrainingFolder(out)
    if isinstance(data, Export):
        recipe, run_settings, task_ids = data.recipe, data.builder.run_settings(), [t.id for t in data.tasks]
        exported, origin = DataFolder(folder.path / "data"), data.settings()
    else:
        exported = DataFolder(data)
        card = exported.card()
        recipe, run_settings, task_ids = card.recipe, card.run_settings, card.task_ids
        origin = {"data": exported.digest()}
    if {"screenshot", "som"} & set(run_settings["observe"]) and not source.takes_images():
        raise UsageError(f"{model} takes no pictures. Train it on data made with --observe axtree.")
    if tuning.share_prefixes:
        if recipe != "sft":
            raise UsageError("Only SFT can share prefixes. Leave out --share-prefixes.")
        check_can_share(source.config)
    settings = {"model": source.name, **asdict(tuning), **origin}
    may_change = ("epochs", "steps", "save_every", "micro_batch_size", "share_prefixes", "bf16")
    with _in_turn():
        folder.begin(recipe, settings, task_ids, run_settings, may_change)
        if isinstance(data, Export) and not exported.card_path.exists():
            data.write(exported.path, progress=progress)
    rows = exported.rows()
    _check_length(source, rows)
    fit(_trainer(recipe, source, rows, folder, tuning), folder, _CURVES)
    return folder


def in_training_order(rows: list[dict[str, Any]], count: int, seed: int) -> list[dict[str, Any]]:
    """Shuffle anew for each epoch, but keep twins side by side: their gradients differ only where they do."""
    groups = defaultdict(list)
    for index, row in enumerate(rows):
        groups[row.get("group", index)].append(row)
    rng = random.Random(seed)
    ordered: list[dict[str, Any]] = []
    while len(ordered) < count:
        ordered += [row for group in rng.sample(list(groups.values()), len(groups)) for row in group]
    return ordered[:count]


def _processes() -> int:
    """More than one under `torchrun`."""
    return int(os.environ.get("WORLD_SIZE", 1))


@contextmanager
def _in_turn() -> Iterator[None]:
    """The processes take turns, so that only one of them exports."""
    if _processes() == 1:
        yield
        return
    import torch
    from accelerate import PartialState

    state = PartialState(cpu=not torch.cuda.is_available())
    for _ in range(state.process_index):
        state.wait_for_everyone()
    yield
    for _ in range(state.process_index, state.num_processes):
        state.wait_for_everyone()


def _check_length(source: TransformersModel, rows: list[dict[str, Any]]) -> None:
    longest = max(("".join(message["content"] for message in row["prompt"]) for row in rows), key=len)
    tokens, context = source.count_tokens(longest), source.context_length()
    if context and tokens >= context:
        raise UsageError(
            f"A prompt has {tokens} tokens, and {source.name} takes {context}. Lower --max-prompt-tokens."
        )


def _trainer(
    recipe: Recipe,
    source: TransformersModel,
    rows: list[dict[str, Any]],
    folder: TrainingFolder,
    tuning: Tuning,
) -> Any:
    import trl

    rate = LEARNING_RATES[recipe] if tuning.learning_rate is None else tuning.learning_rate
    rows_a_step = tuning.batch_size * _processes()
    steps = tuning.steps or math.ceil(tuning.epochs * len(rows) / rows_a_step)
    settings = trainer_settings(
        folder, steps=steps, learning_rate=rate, save_every=tuning.save_every, seed=tuning.seed
    ) | {
        "per_device_train_batch_size": tuning.micro_batch_size,
        "gradient_accumulation_steps": tuning.batch_size // tuning.micro_batch_size,
        "train_sampling_strategy": "sequential",
        "max_length": None,  # The prompt builder has cut the page. Cutting again would lose the reply.
        "pad_to_multiple_of": None,
    }
    model = with_adapter(source, tuning.rank, tuning.seed, tuning.layers)
    if tuning.bf16:
        settings["bf16"] = True
        freeze_in_bf16(model)
    trainer_type, config = (
        (trl.SFTTrainer, trl.SFTConfig(completion_only_loss=True, **settings))
        if recipe == "sft"
        else (trl.DPOTrainer, trl.DPOConfig(beta=tuning.beta, **settings))
    )
    if recipe == "sft" and tuning.first_token_weight != 1:
        model.register_forward_hook(partial(_weigh_first_token, tuning.first_token_weight))
    rows = in_training_order(rows, steps * rows_a_step, tuning.seed)
    trainer = trainer_type(
        model=model,
        args=config,
        train_dataset=_dataset(recipe, source, rows),
        processing_class=source.processor,
    )
    if any(is_practice := [row.get("behaviour") == PRACTICE for row in rows]):
        trainer.train_dataset = trainer.train_dataset.map(
            lambda row, index: _up_to_verdict(row) if is_practice[index] else row, with_indices=True
        )
    if tuning.share_prefixes:
        share_prefixes(trainer)
    return trainer


def _up_to_verdict(row: dict[str, Any]) -> dict[str, Any]:
    """After its first token, a practice reply is one of a few fixed texts, which would only cost time."""
    end = next(index for index, label in enumerate(row["labels"]) if label != NO_LOSS) + 1
    return {name: row[name][:end] for name in ("input_ids", "labels")}


def _weigh_first_token(weight: float, model: Any, inputs: Any, outputs: Any) -> None:
    """TRL sums the loss from these log-probabilities, which are zero outside the reply."""
    is_first = outputs.label_mask.clone()
    is_first[:, 1:] &= ~outputs.label_mask[:, :-1]
    outputs.log_probs = outputs.log_probs * (1 + (weight - 1) * is_first)


def _dataset(recipe: Recipe, source: TransformersModel, rows: list[dict[str, Any]]) -> Any:
    import datasets

    columns = {
        name: [
            [{**message, "content": source.inert(message["content"])} for message in row[name]]
            for row in rows
        ]
        for name in ("prompt", *REPLY_COLUMNS[recipe])
    }
    if "images" not in rows[0]:
        return datasets.Dataset.from_dict(columns)
    dataset = datasets.Dataset.from_dict(columns | {"images": [row["images"] for row in rows]})
    return dataset.cast_column("images", datasets.List(datasets.Image()))
