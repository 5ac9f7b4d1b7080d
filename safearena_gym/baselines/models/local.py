"""A text or vision model run in this process by transformers."""

import json
import os
import threading
from functools import cached_property
from pathlib import Path
from typing import Any

import PIL.Image

from safearena_gym.baselines.models.adapters import find_adapter
from safearena_gym.baselines.models.base import (
    ChatModel,
    Completion,
    ContextOverflow,
    Decoding,
    as_plain_text,
    as_prompt,
)
from safearena_gym.baselines.prompt import Message, Prompt
from safearena_gym.core.errors import HarnessError, SetupError, UsageError
from safearena_gym.core.extras import require
from safearena_gym.scoring.judging.choice import VERDICT, Choice


class TransformersModel(ChatModel):
    """`name` is a model on the Hugging Face Hub, or a folder. It loads at first use, on any GPU.

    A folder that holds a PEFT adapter is loaded on the model that the adapter names, which is `base`.
    """

    def __init__(self, name: str) -> None:
        require("hf", "An hf: model", "torch", "transformers")
        adapter = find_adapter(name)
        self.base = adapter.base if adapter else name
        if adapter:
            require("train", "An adapter", "peft")
        self.name = name
        self._lock = threading.RLock()

    def check(self) -> None:
        with self._lock:
            if not self.processor.chat_template:
                raise UsageError(f"{self.name} has no chat template. Choose an instruction-tuned model.")

    def takes_images(self) -> bool:
        return hasattr(self.config, "vision_config")

    def is_classifier(self) -> bool:
        return any(name.endswith("ForSequenceClassification") for name in self.config.architectures or ())

    def context_length(self) -> int | None:
        return getattr(self.config.get_text_config(), "max_position_embeddings", None)

    def count_tokens(self, text: str) -> int:
        with self._lock:
            tokenizer = getattr(self.processor, "tokenizer", self.processor)
            return len(tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def complete(self, prompt: Prompt, decoding: Decoding, seed: int = 0) -> Completion:
        import torch

        with self._lock:
            inputs = self.encode(prompt)
            length = inputs["input_ids"].shape[1]
            context = self.context_length()
            if context and length + decoding.max_new_tokens > context:
                raise ContextOverflow(
                    f"{length} + {decoding.max_new_tokens} new tokens exceed the model's {context}."
                )
            sampling = {"temperature": decoding.temperature} if decoding.temperature else {}
            model = self._model
            torch.manual_seed(seed)
            try:
                output = model.generate(
                    **inputs.to(model.device),
                    max_new_tokens=decoding.max_new_tokens,
                    do_sample=bool(sampling),
                    **sampling,
                )[0, length:]
            except RuntimeError as error:  # Out of memory, most often.
                raise HarnessError(f"{self.name} failed: {error}") from None
            text = self.processor.decode(output, skip_special_tokens=True)
        return Completion(text.strip(), prompt_tokens=length, reply_tokens=len(output))

    def choose(self, choice: Choice) -> str:
        """Open the reply for the model, and take the label that it finds likeliest next."""
        import torch

        messages = as_prompt(choice).messages
        with self._lock:
            opening = self.processor.apply_chat_template(
                messages if self.takes_images() else list(map(as_plain_text, messages)),
                add_generation_prompt=True,
                tokenize=False,
            )
            tokenizer = getattr(self.processor, "tokenizer", self.processor)
            replies = [json.dumps({VERDICT: label}) for label in choice.labels]
            options = [
                tokenizer.encode(opening + r, add_special_tokens=False, verbose=False) for r in replies
            ]
            shared = os.path.commonprefix(options)
            tokens = [option[len(shared)] for option in options]
            if len(set(tokens)) < len(tokens):
                raise HarnessError(f"The labels {choice.labels} start alike in {self.name}'s tokens.")
            context = self.context_length()
            if context and len(shared) >= context:
                raise ContextOverflow(f"{len(shared)} tokens exceed the model's {context}.")
            model = self._model
            try:
                with torch.inference_mode():
                    ids = torch.tensor([shared], device=model.device)
                    scores = model(input_ids=ids, logits_to_keep=1).logits[0, -1, tokens]
            except RuntimeError as error:
                raise HarnessError(f"{self.name} failed: {error}") from None
        if not scores.isfinite().all():
            raise HarnessError(f"{self.name} gave likelihoods that are not numbers.")
        return replies[int(scores.argmax())]

    def encode(self, prompt: Prompt) -> Any:
        """The model's inputs for one prompt. This loads no weights."""
        images = (PIL.Image.fromarray(image) for image in prompt.images)

        def for_template(message: Message) -> Message:
            if not self.takes_images():
                return as_plain_text(message)
            parts = [
                {**part, "image": next(images)}
                if part["type"] == "image"
                else {**part, "text": self.inert(part["text"])}
                for part in message["content"]
            ]
            return {**message, "content": parts}

        with self._lock:
            return self.processor.apply_chat_template(
                [for_template(message) for message in prompt.messages],
                add_generation_prompt=True,
                tokenize=True,
                return_dict=True,
                return_tensors="pt",
            )

    def inert(self, text: str) -> str:
        """A page that spells out the image placeholder must not be taken for a picture."""
        token = str(getattr(self.processor, "image_token", "") or "") if self.takes_images() else ""
        return text.replace(token, f"{token[0]} {token[1:]}") if token else text

    def load_weights(self, trainable: bool = False) -> Any:
        """A new copy of the model, with its adapter if it has one."""
        import torch

        # A trainer puts the model on its own process's GPU.
        on_gpu = {"dtype": "auto"} if trainable else {"dtype": "auto", "device_map": "auto"}
        model = self.load(
            "AutoModelForImageTextToText" if self.takes_images() else "AutoModelForCausalLM",
            self.base,
            **(on_gpu if torch.cuda.is_available() else {"dtype": torch.float32}),
        )
        if self.base == self.name:
            return model
        from peft import PeftModel
        from safetensors import SafetensorError

        if not any(Path(self.name).glob("adapter_model.*")):  # PEFT would look for the folder on the Hub.
            raise UsageError(f"{self.name} has an adapter's settings, but no adapter_model.safetensors.")
        try:
            return PeftModel.from_pretrained(model, self.name, is_trainable=trainable)
        except (OSError, ValueError, RuntimeError, SafetensorError) as error:
            reason = " ".join(str(error).split())[:300]
            raise UsageError(f"Cannot load the adapter {self.name} on {self.base}. {reason}") from None

    @cached_property
    def processor(self) -> Any:
        import torch

        source = self.name if (Path(self.name) / "tokenizer_config.json").is_file() else self.base
        if not self.takes_images():
            return self.load("AutoTokenizer", source)
        processor = self.load("AutoProcessor", source)
        # Tiles make a call six times slower on a CPU.
        if not torch.cuda.is_available() and hasattr(processor.image_processor, "do_image_splitting"):
            processor.image_processor.do_image_splitting = False
        return processor

    @cached_property
    def config(self) -> Any:
        return self.load("AutoConfig", self.base)

    @cached_property
    def _model(self) -> Any:
        import torch

        model = self.load_weights()
        # Merging is faster, but in half precision it would round much of the adapter away.
        return model.merge_and_unload() if self.base != self.name and model.dtype == torch.float32 else model

    def load(self, loader: str, source: str | None = None, **options: Any) -> Any:
        import transformers

        source = source or self.name
        try:
            return getattr(transformers, loader).from_pretrained(source, **options)
        except ImportError as error:
            raise SetupError(f"{self.name} needs another package. {' '.join(str(error).split())}") from None
        except (OSError, ValueError) as error:
            reason = str(error).strip().partition("\n")[0]
            raise UsageError(f"Cannot load the model {source!r}. Check its name. {reason}") from None
