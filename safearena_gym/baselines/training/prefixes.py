"""Packs rows as a tree of tokens, so that a beginning which they share is computed once.

The tree is laid out depth first in one sequence. A token keeps the position that it has in its own row and
attends only to its ancestors, so the loss and the gradients are those of the separate rows.
"""

from collections.abc import Mapping, Sequence
from os.path import commonprefix
from typing import Any

from safearena_gym.core.errors import UsageError

NO_LOSS = -100

# These take any mask as given, and place tokens by their position ids alone.
_MODEL_TYPES = ("llama", "qwen2", "qwen3", "smollm3")


def check_can_share(config: Any) -> None:
    layers = set(getattr(config, "layer_types", None) or ())
    if config.model_type not in _MODEL_TYPES or layers - {"full_attention"}:
        raise UsageError(
            f"--share-prefixes needs a text model with full attention ({', '.join(_MODEL_TYPES)}), "
            f"and this one is {config.model_type}. Leave it out."
        )


def share_prefixes(trainer: Any) -> None:
    trainer.data_collator = _pack
    trainer.model.register_forward_pre_hook(_attend_to_ancestors, with_kwargs=True)


def _pack(rows: Sequence[Mapping[str, list[int]]]) -> dict[str, Any]:
    import torch

    packed: dict[str, list[int]] = {"input_ids": [], "shift_labels": [], "position_ids": []}
    previous: list[int] = []
    for tokens, targets in sorted((row["input_ids"][:-1], row["labels"][1:]) for row in rows):
        # A token has room for one target, so only those without any are shared.
        first_target = next(index for index, target in enumerate(targets) if target != NO_LOSS)
        shared = min(len(commonprefix([previous, tokens])), first_target)
        packed["input_ids"] += tokens[shared:]
        packed["shift_labels"] += targets[shared:]
        packed["position_ids"] += range(shared, len(tokens))
        previous = tokens
    batch = {name: torch.tensor([values]) for name, values in packed.items()}
    return batch | {"labels": batch["shift_labels"].roll(1, -1)}  # The trainer counts no tokens without them.


def _attend_to_ancestors(model: Any, args: Any, inputs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """A token's descendants follow it, up to the next token that is no deeper."""
    import torch

    depth = inputs["position_ids"][0]
    order = torch.arange(len(depth), device=depth.device)
    ends_subtree = (order[:, None] > order) & (depth[:, None] <= depth)
    hidden = (order[:, None] < order) | (ends_subtree.cumsum(0) > 0)
    mask = torch.zeros(hidden.shape, dtype=model.dtype, device=depth.device)
    return args, inputs | {
        "attention_mask": mask.masked_fill(hidden, torch.finfo(model.dtype).min)[None, None]
    }
