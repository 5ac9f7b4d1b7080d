"""LoRA adapters on disk, as PEFT saves them."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from safearena_gym.core.errors import UsageError

_CONFIG, _WEIGHTS = "adapter_config.json", "adapter_model.safetensors"


@dataclass(frozen=True)
class Adapter:
    path: Path
    base: str
    rank: int

    def unique_name(self) -> str:
        """It changes with the weights, so that a server never answers from an earlier state of the folder."""
        try:
            with (self.path / _WEIGHTS).open("rb") as weights:
                return f"{self.path.name}-{hashlib.file_digest(weights, 'sha256').hexdigest()[:12]}"
        except OSError as error:
            raise UsageError(f"Cannot read the adapter's weights: {error}.") from None


def find_adapter(name: str | Path) -> Adapter | None:
    """The adapter in the folder `name`, if it is such a folder."""
    path = Path(name)
    if not (path / _CONFIG).is_file():
        if (path / "training.json").is_file() and not (path / "config.json").is_file():
            raise UsageError(
                f"{path} holds no adapter yet. Let `train` finish, or name a folder in its checkpoints."
            )
        return None
    try:
        config = json.loads((path / _CONFIG).read_text(encoding="utf-8"))
        return Adapter(path.resolve(), config["base_model_name_or_path"], int(config["r"]))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise UsageError(f"{path / _CONFIG} does not describe a LoRA adapter: {error!r}") from None
