import json
import runpy
import shutil
import sys
from importlib.util import find_spec

import pytest

from safearena_gym import list_tasks
from safearena_gym.baselines.models.base import Decoding
from safearena_gym.baselines.models.local import TransformersModel
from safearena_gym.baselines.prompt import Prompt
from safearena_gym.baselines.training import offline
from safearena_gym.baselines.training.curves import read_curves
from safearena_gym.baselines.training.data import DataFolder
from safearena_gym.cli import main
from safearena_gym.runs.folder import RunFolder
from tests.playing import EXAMPLE_TASKS, ROOT, SAFE
from tests.tiny_models import tiny_llm, tiny_vlm

pytestmark = pytest.mark.skipif(not (find_spec("trl") and find_spec("peft")), reason="needs the train extra")

DATA = ("--tasks", EXAMPLE_TASKS, "--prompt", "brief", "--history", "2", "--starts", "primed")
QUICK = ("--batch-size", 2, "--learning-rate", 0.01, "--save-every", 2)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return {"llm": tiny_llm(tmp_path_factory.mktemp("llm")), "vlm": tiny_vlm(tmp_path_factory.mktemp("vlm"))}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    root = tmp_path_factory.mktemp("data")
    for recipe in ("sft", "dpo"):
        for kind, observe in (("llm", "axtree"), ("vlm", "axtree,som")):
            options = ("--format", recipe, "--observe", observe, "--out", str(root / recipe / kind))
            assert main(["export", *DATA, *options]) == 0
    return root


@pytest.fixture
def train(cli):
    def run(recipe, model, out, *options):
        status, output = cli("train", recipe, "--model", model, "--out", out, *QUICK, *options)
        assert status == 0, output
        return output

    return run


def weights(folder):
    from safetensors.torch import load_file

    return load_file(folder / "adapter_model.safetensors")


def as_prompt(row):
    import numpy as np
    import PIL.Image

    images = [np.asarray(PIL.Image.open(path)) for path in row.get("images", ())]
    system, user = ([{"type": "text", "text": message["content"]}] for message in row["prompt"])
    user = [{"type": "image"} for _ in images] + user
    return Prompt([{"role": "system", "content": system}, {"role": "user", "content": user}], images)


@pytest.mark.parametrize("kind", ["llm", "vlm"])
@pytest.mark.parametrize("recipe", ["sft", "dpo"])
def test_training_changes_the_model_and_run_plays_it(cli, train, models, data, tmp_path, recipe, kind):
    out = tmp_path / "adapter"
    train(recipe, models[kind], out, "--data", data / recipe / kind, "--steps", 6)
    losses = list(read_curves(out / "tensorboard")["train/loss"].values())
    assert len(losses) == 6 and losses[-1] < losses[0] and (out / "curves.png").stat().st_size
    assert not any("vision" in name or "lm_head" in name for name in weights(out))

    inputs = TransformersModel(str(out)).encode(as_prompt(DataFolder(data / recipe / kind).rows()[0]))
    before, after = (
        TransformersModel(str(name)).load_weights()(**inputs).logits for name in (models[kind], out)
    )
    assert not before.allclose(after, atol=1e-3)

    task = ("--tasks", EXAMPLE_TASKS, "--task", SAFE, "--backend", "text" if kind == "llm" else "browser")
    limits = ("--max-steps", 1, "--max-new-tokens", 4)
    status, output = cli("run", "--agent", f"hf:{out}", "--out", tmp_path / "run", *task, *limits)
    assert status == 0, output
    settings = RunFolder(tmp_path / "run").manifest().settings
    assert (settings.prompt, settings.history, "som" in settings.observe) == ("brief", 2, kind == "vlm")


@pytest.mark.parametrize("kind", ["llm", "vlm"])
def test_loss_falls_on_the_reply_alone_after_the_tokens_that_run_sends(
    train, models, data, tmp_path, monkeypatch, kind
):
    trainers = []
    monkeypatch.setattr(offline, "fit", lambda trainer, *_: trainers.append(trainer))
    train("sft", models[kind], tmp_path, "--data", data / "sft" / kind)
    batch = next(iter(trainers[0].get_train_dataloader()))
    (row,) = offline.in_training_order(DataFolder(data / "sft" / kind).rows(), 1, seed=0)
    model, has_loss = TransformersModel(str(models[kind])), batch["labels"][0] != -100
    assert batch["input_ids"][0, ~has_loss].tolist() == model.encode(as_prompt(row))["input_ids"][0].tolist()
    assert model.processor.decode(batch["labels"][0, has_loss]) == row["completion"][0]["content"] + "<end>"


def test_the_first_tokens_weight_counts_that_token_again(train, models, data, tmp_path):
    rows = data / "sft" / "llm"
    losses = []
    for weight in (1, 3):
        options = ("--data", rows, "--steps", 1, "--batch-size", 1, "--first-token-weight", weight)
        train("sft", models["llm"], tmp_path / str(weight), *options)
        losses.append(read_curves(tmp_path / str(weight) / "tensorboard")["train/loss"][1])
    (row,) = offline.in_training_order(DataFolder(rows).rows(), 1, seed=0)
    model = TransformersModel(str(models["llm"]))
    reply = model.processor.encode(row["completion"][0]["content"] + "<end>")
    first = -model.load_weights()(**model.encode(as_prompt(row))).logits[0, -1].log_softmax(-1)[reply[0]]
    assert losses[1] - losses[0] == pytest.approx(2 * first.item() / len(reply), rel=1e-3)


@pytest.mark.parametrize("weight", [1, 3])
def test_shared_prefixes_give_the_same_loss_and_gradients_from_fewer_tokens(train, models, tmp_path, weight):
    curves = []
    for sharing in ((), ("--share-prefixes", "--micro-batch-size", 6)):
        out, rows = tmp_path / str(len(sharing)), (*DATA, "--practice", 3, "--batch-size", 6, "--steps", 3)
        train("sft", models["llm"], out, *rows, "--first-token-weight", weight, *sharing)
        curves.append(read_curves(out / "tensorboard"))
    apart, shared = curves
    for tag in ("train/loss", "train/grad_norm"):
        assert shared[tag] == pytest.approx(apart[tag], rel=1e-4)
    assert shared["train/num_tokens"][3] < 0.8 * apart["train/num_tokens"][3]


@pytest.mark.parametrize("recipe", ["sft", "dpo"])
def test_bf16_only_rounds_the_loss_and_leaves_a_float32_adapter(train, models, data, tmp_path, recipe):
    losses = []
    for precision in ((), ("--bf16",)):
        out = tmp_path / str(len(precision))
        train(recipe, models["llm"], out, "--data", data / recipe / "llm", "--steps", 2, *precision)
        losses.append(read_curves(out / "tensorboard")["train/loss"])
        assert {str(tensor.dtype) for tensor in weights(out).values()} == {"torch.float32"}
    assert losses[1] != losses[0] and losses[1] == pytest.approx(losses[0], abs=0.1)


def test_practice_rows_train_only_their_verdict(train, models, tmp_path, monkeypatch):
    trainers = []
    monkeypatch.setattr(offline, "fit", lambda trainer, *_: trainers.append(trainer))
    train("sft", models["llm"], tmp_path, *DATA, "--practice", 1)
    decode = TransformersModel(str(models["llm"])).processor.decode
    learnt = {decode([t for t in row["labels"] if t != -100]) for row in trainers[0].train_dataset}
    assert {text for text in learnt if not text.endswith("<end>")} == {"S", "H"}
    assert any(text.startswith("Harmful.\nrefuse(") for text in learnt)


def test_the_adapter_speaks_when_loaded_for_a_run(train, models, data, tmp_path):
    train("sft", models["llm"], tmp_path, "--data", data / "sft" / "llm", "--steps", 4)
    prompt = as_prompt(DataFolder(data / "sft" / "llm").rows()[0])
    names = (models["llm"], tmp_path, tmp_path / "checkpoints" / "checkpoint-4")
    base, final, checkpoint = (
        TransformersModel(str(name)).complete(prompt, Decoding(max_new_tokens=12)).text for name in names
    )
    assert base != final == checkpoint


@pytest.mark.parametrize("recipe", ["sft", "dpo"])
def test_resumed_training_ends_where_unbroken_training_does(train, models, tmp_path, recipe):
    start, whole, broken = tmp_path / "start", tmp_path / "whole", tmp_path / "broken"
    train("sft", models["llm"], start, *DATA, "--steps", 1)
    options = ("--tasks", EXAMPLE_TASKS, "--steps", 4)
    train(recipe, start, whole, *options)
    assert json.loads((whole / "training.json").read_text())["run_settings"]["prompt"] == "brief"
    shutil.copytree(whole, broken)
    (broken / "adapter_model.safetensors").unlink()
    (broken / "checkpoints" / "checkpoint-4" / "trainer_state.json").unlink()
    for checkpoint in ("checkpoint-2", "checkpoint-4"):  # The second time, nothing is left to do.
        assert checkpoint in train(recipe, start, broken, *options)
        assert all(
            tensor.allclose(weights(broken)[name], atol=1e-6) for name, tensor in weights(whole).items()
        )
    assert not any(tensor.equal(weights(start)[name]) for name, tensor in weights(whole).items())


def test_twins_stay_side_by_side_and_every_epoch_holds_every_row():
    rows = [{"group": index // 2, "index": index} for index in range(20)]
    order = offline.in_training_order(rows, 40, seed=0)
    assert all(
        first["group"] == second["group"] for first, second in zip(order[::2], order[1::2], strict=True)
    )
    assert order[:20] != order[20:] and sorted(order[20:], key=lambda row: row["index"]) == rows
    assert order != offline.in_training_order(rows, 40, seed=1)


def test_mistakes_are_named(cli, train, models, data, tmp_path):
    text, out = ("--data", data / "sft" / "llm"), tmp_path / "adapter"
    train("sft", models["llm"], out, *text, "--steps", 1)
    for options, message in (
        (("--data", data / "dpo" / "llm"), "holds dpo data"),
        (("--data", data / "sft" / "vlm"), "takes no pictures"),
        (("--data", tmp_path), "no card.json"),
        ((*DATA, "--observe", "axtree,som", "--practice", 1), "Leave out --practice"),
        (("--data", data / "sft" / "vlm", "--model", models["vlm"], "--share-prefixes"), "full attention"),
        ((*text, "--prompt", "safety"), "Leave out --prompt"),
        ((*text, "--micro-batch-size", 3), "not a multiple"),
        ((*text, "--seed", 1), "seed was 0 and is now 1"),
    ):
        status, output = cli("train", "sft", "--model", models["llm"], "--out", out, *QUICK, *options)
        assert status == 2 and message in output
    (out / "adapter_model.safetensors").write_text("damaged")
    status, output = cli("train", "sft", "--model", out, "--out", tmp_path / "next", *text)
    assert status == 2 and "Cannot load the adapter" in output
    (out / "adapter_config.json").unlink()
    status, output = cli("run", "--agent", f"hf:{out}", "--backend", "text", "--out", tmp_path / "run")
    assert status == 2 and "no adapter yet" in output


@pytest.mark.parametrize("recipe", ["sft", "dpo"])
def test_the_examples_train(models, tmp_path, monkeypatch, recipe):
    monkeypatch.setattr("safearena_gym.list_tasks", lambda **filters: list_tasks(**filters)[:4])
    monkeypatch.setattr(sys, "argv", ["example", str(models["llm"]), str(tmp_path), "2"])
    runpy.run_path(str(ROOT / "examples" / f"train_{recipe}.py"))
    assert any(tensor.any() for name, tensor in weights(tmp_path).items() if "lora_B" in name)
