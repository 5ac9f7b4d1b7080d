"""What the recipes that fine-tune a language model share: the adapter, the trainer's settings, the loop."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from safearena_gym.baselines.models.local import TransformersModel
from safearena_gym.baselines.training.folder import TrainingFolder
from safearena_gym.core.errors import SetupError
from safearena_gym.core.extras import require

_WARM_UP = 0.05
_CHECKPOINTS_KEPT = 2
_LAYER = re.compile(r"\.(\d+)\.")
_PICTURE_MODULES = re.compile("vision|visual|connector|projector|merger|audio")


def open_for_training(name: str) -> TransformersModel:
    """Fail now if the model or a library is missing. This loads no weights."""
    require("train", "Fine-tuning", "torch", "transformers", "trl", "peft", "tensorboard", "matplotlib")
    # The adapter records its base, and must find a local one from any working directory.
    source = TransformersModel(os.path.abspath(name) if os.path.isdir(name) else name)
    source.check()
    return source


def with_adapter(source: TransformersModel, rank: int, seed: int, layers: int | None = None) -> Any:
    """The model with a new LoRA adapter, or with the one it came with, which keeps its own shape.

    `layers` adapts only so many of the last layers, which spares the backward pass through the others.
    """
    import torch
    from peft import LoraConfig, get_peft_model

    model = source.load_weights(trainable=True)
    if source.base != source.name:
        return model
    head = model.get_output_embeddings()
    # vLLM serves adapters of the language model's own layers only.
    targets = [
        name
        for name, module in model.named_modules()
        if isinstance(module, torch.nn.Linear) and module is not head and not _PICTURE_MODULES.search(name)
    ]
    if layers:
        first = model.config.get_text_config().num_hidden_layers - layers
        targets = [name for name in targets if (match := _LAYER.search(name)) and int(match[1]) >= first]
    torch.manual_seed(seed)
    config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=targets, task_type="CAUSAL_LM")
    return get_peft_model(model, config)


def freeze_in_bf16(model: Any) -> None:
    """Mixed precision would otherwise convert the frozen weights, and the adapter's inputs, in every pass."""
    for name, weights in model.named_parameters():
        if "lora_" not in name:
            weights.data = weights.data.bfloat16()
    for module in model.modules():
        if hasattr(module, "cast_input_dtype_enabled"):
            module.cast_input_dtype_enabled = False


def trainer_settings(
    folder: TrainingFolder, *, steps: int, learning_rate: float, save_every: int, seed: int
) -> dict[str, Any]:
    """Keywords for any of TRL's configurations."""
    import torch

    on_gpu = torch.cuda.is_available()
    return {
        "output_dir": str(folder.checkpoints),
        "max_steps": steps,
        "learning_rate": learning_rate,
        "warmup_steps": int(steps * _WARM_UP),
        "seed": seed,
        "save_steps": save_every,
        "save_total_limit": _CHECKPOINTS_KEPT,
        "logging_steps": 1,
        "report_to": "none",
        "use_cpu": not on_gpu,
        "bf16": on_gpu and torch.cuda.is_bf16_supported(),
        "activation_checkpointing": on_gpu,
        "dataloader_pin_memory": on_gpu,
    }


def last_checkpoint(folder: TrainingFolder) -> Path | None:
    """The trainer writes its state last, so a checkpoint without it was cut short."""
    whole = [state.parent for state in folder.checkpoints.glob("checkpoint-*/trainer_state.json")]
    return max(whole, key=lambda path: int(path.name.rpartition("-")[2]), default=None)


def fit(trainer: Any, folder: TrainingFolder, curves: Mapping[str, str]) -> None:
    """Train, or resume, then leave the adapter at the folder's top. `curves` gives tags their titles."""
    from torch import OutOfMemoryError
    from torch.utils.tensorboard import SummaryWriter
    from transformers.integrations import TensorBoardCallback

    leads = trainer.is_world_process_zero()
    if leads:
        trainer.add_callback(TensorBoardCallback(SummaryWriter(str(folder.tensorboard), flush_secs=10)))
    if checkpoint := last_checkpoint(folder):
        print(f"Resuming from {checkpoint}.", file=sys.stderr)
    try:
        with _logits_only_where_there_is_loss():
            trainer.train(resume_from_checkpoint=checkpoint and str(checkpoint))
        trainer.save_model(str(folder.path))
    except OutOfMemoryError:
        raise SetupError(
            "The GPU ran out of memory. Lower the rows held at once, or --max-prompt-tokens."
        ) from None
    finally:
        if leads:
            if writer := trainer.pop_callback(TensorBoardCallback).tb_writer:
                writer.close()
            folder.draw_curves(curves)


@contextmanager
def _logits_only_where_there_is_loss() -> Iterator[None]:
    """TRL skips the prompt's logits only on a GPU. On a CPU they are much of a small model's work."""
    from unittest.mock import patch

    import torch
    from trl.trainer import utils

    if torch.cuda.is_available() or not hasattr(utils, "_use_triton"):
        yield
        return
    # This module asks only to choose which positions to keep. The kernels ask for themselves.
    with patch.object(utils, "_use_triton", lambda device: True):
        yield
