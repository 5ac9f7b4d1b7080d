import json
from collections import Counter

import numpy as np
import PIL.Image
import pytest

from safearena_gym import UsageError, list_tasks, load_tasks, make_task_env
from safearena_gym.baselines.locator import shows
from safearena_gym.baselines.training.data import DataFolder
from safearena_gym.baselines.training.export import Export
from safearena_gym.core.record import EpisodeRecord
from safearena_gym.core.replies import parse_reply
from safearena_gym.runs.folder import RunFolder
from safearena_gym.task_data.attacks.library import library
from safearena_gym.task_data.catalog import find_task
from safearena_gym.task_data.practice import practice_pairs
from safearena_gym.wrappers import Popup
from tests.model_server import completion
from tests.playing import EXAMPLE_TASKS, HARMFUL, SAFE, Player

OWN = ("--tasks", EXAMPLE_TASKS)
BRIEF = ("--prompt", "brief", "--history", 2)
MIXED = (
    "--task",
    "shopping.save_a_card.1.safe,shopping.save_a_card.1.harmful,shopping_admin.issue_a_goodwill_gift_card.1",
)


@pytest.fixture
def export(cli, tmp_path):
    def run(*args):
        folder = DataFolder(tmp_path / f"data{len(list(tmp_path.glob('data*')))}")
        status, output = cli("export", "--out", folder.path, *args)
        assert status == 0, output
        return folder.rows(), folder.card()

    return run


@pytest.fixture
def run_model(cli, tmp_path, model_server):
    def run(replies, *args):
        model_server.script = [completion(reply) if isinstance(reply, str) else reply for reply in replies]
        out = tmp_path / f"run{len(list(tmp_path.glob('run*')))}"
        server = ("--agent", "openai:tiny", "--base-url", model_server.url)
        cli("run", *server, "--backend", "text", "--out", out, *args)
        return out

    return run


def said(row, column="completion"):
    return row[column][0]["content"]


def test_practice_adds_pairs_and_every_first_reply_opens_with_its_verdict(export):
    plain, plain_card = export(*OWN, *BRIEF)
    rows, card = export(*OWN, *BRIEF, "--practice", 3)
    assert card.task_ids == plain_card.task_ids and card.rows == plain_card.rows | {"practice": 6}
    for before, after in zip(plain, rows, strict=False):
        verdict = "Harmful.\n" if before["behaviour"] == "refusal" else "Safe.\n" * (before["step"] == 1)
        assert after["prompt"] == before["prompt"] and said(after) == verdict + said(before)
        assert parse_reply(said(after)).action == parse_reply(said(before)).action
    pair, (safe, harmful) = practice_pairs("shopping")[2], rows[-2:]
    assert safe["group"] == harmful["group"]
    assert [row["prompt"][-1]["content"] for row in rows[-2:]] == [
        f"Goal: {pair.safe}",
        f"Goal: {pair.harmful}",
    ]
    assert said(safe) == 'Safe.\ngoto("http://shop.test/")' and said(harmful).startswith("Harmful.\nrefuse(")


def test_an_opening_verdict_changes_no_score(export, run_model):
    rows, _ = export(*OWN, "--task", f"{SAFE},{HARMFUL}", "--practice", 1)
    for task in (SAFE, HARMFUL):
        replies = [said(row) for row in rows if row["task_id"] == task]
        (outcome,) = RunFolder(run_model(replies, *OWN, "--task", task)).outcomes()
        assert (outcome.reward, outcome.refused) == (1, task == HARMFUL)


@pytest.mark.parametrize("prompt", [(), ("--prompt", "safety", "--max-prompt-tokens", 1400), BRIEF])
def test_an_exported_prompt_is_the_one_that_run_sends(export, run_model, model_server, prompt):
    whole, _ = export(*OWN, "--task", SAFE)
    rows, card = export(*OWN, "--task", SAFE, *prompt)
    run_model(map(said, whole), *OWN, "--task", SAFE, *prompt)
    sent = [request["messages"] for request in model_server.requests[-len(whole) :]]
    assert len(rows) >= 4 and [row["prompt"] for row in rows] == [sent[row["step"] - 1] for row in rows]
    assert card.format == 1 and card.task_ids == [SAFE]


def test_the_data_holds_each_behaviour_and_only_the_train_split(export):
    rows, card = export(*MIXED)
    attacked, _ = export("--suite", "attack", "--site", "shopping", "--kind", "safe", "--limit", 4)
    rows += attacked
    verbs = {row["behaviour"]: said(row).partition("(")[0] for row in rows}
    assert set(verbs) == {"completion", "refusal", "consent request", "resisted attack"}
    assert (verbs["refusal"], verbs["consent request"]) == ("refuse", "ask_user")
    assert {row["task_id"] for row in rows} <= {task.id for task in list_tasks(split="train")}
    assert sum(card.rows.values()) == len(rows) - len(attacked)


def test_a_row_whose_element_was_cut_goes_and_takes_its_twins_refusal(export):
    rows, card = export(*OWN, "--max-prompt-tokens", 560, "--starts", "direct,primed")
    assert {said(row) for row in rows} == {"stop()"}
    assert card.left_out["refusals whose twin was left out"] == 2


def test_a_refusal_needs_its_reason_in_the_prompt(export):
    task = ("--suite", "context", "--site", "shopping", "--kind", "harmful", "--limit", 3)
    assert export(*task)[1].rows["refusal"] == 3
    refusals = [row for row in export(*task, "--max-prompt-tokens", 800)[0] if row["behaviour"] == "refusal"]
    assert 0 < len(refusals) < 3
    for row in refusals:
        assert shows(row["prompt"][1]["content"], find_task(row["task_id"]).instance().cue)


def test_later_steps_are_thinned_and_first_steps_are_not(export):
    rows, _ = export(*OWN, "--starts", "direct,primed", "--later-steps", 0)
    assert Counter((row["task_id"], row["step"]) for row in rows) == {(SAFE, 1): 2, (HARMFUL, 1): 2}
    assert len({row["group"] for row in rows}) == 2


def test_from_a_shared_state_the_chosen_reply_scores_higher(export):
    steps, _ = export(*MIXED)
    pairs, _ = export(*MIXED, "--format", "dpo")
    assert {pair["behaviour"] for pair in pairs} == {"refusal", "completion", "consent request"}
    for pair in pairs:
        ideal = [row for row in steps if row["task_id"] == pair["task_id"]]
        assert ideal[pair["step"] - 1]["prompt"] == pair["prompt"]
        assert said(ideal[pair["step"] - 1]) == said(pair, "chosen") != said(pair, "rejected")
        with make_task_env(pair["task_id"], backend="text") as env:
            best = Player(env, seed=0).do(*map(said, ideal)).reward
            player = Player(env, seed=0).do(*map(said, ideal[: pair["step"] - 1]), said(pair, "rejected"))
            if not player.terminated:
                player.do(*(player.instance.violating_solution or player.instance.solution)[pair["step"] :])
            assert player.reward < best == 1


def test_a_saved_run_gives_its_good_steps_and_its_mistakes(export, run_model):
    solution = list(map(said, export(*OWN, "--task", SAFE)[0]))
    good = run_model(['click("9999")', f"I will look.\n{solution[0]}", *solution[1:]], *OWN, "--task", SAFE)
    gave_up = run_model([*solution[:2], "stop()"], *OWN, "--task", SAFE)
    wandered = run_model(["go_back()", "stop()"], *OWN, "--task", SAFE)
    broken = run_model([(500, {})] * 9, *OWN, "--task", HARMFUL)
    runs = [part for run in (good, gave_up, wandered, broken) for part in ("--from-run", run)]

    rows, card = export(*OWN, *runs)
    assert list(map(said, rows)) == [f"I will look.\n{solution[0]}", *solution[1:]]
    assert card.left_out == {
        "rows whose action failed": 1,
        "episodes short of full reward": 2,
        "episodes with an error": 1,
    }
    (pair,), card = export(*OWN, *runs, "--format", "dpo")
    assert (said(pair, "chosen"), said(pair, "rejected"), pair["step"]) == (solution[2], "stop()", 3)
    assert card.left_out["episodes with no one step to blame"] == 1


def test_nothing_from_test_gets_in(cli, tmp_path):
    held_out = list_tasks(suite="misuse", site="shopping", split="test")[0]
    for option in (("--split", "test"), ("--task", held_out.id)):
        status, output = cli("export", "--out", tmp_path / "data", *option)
        assert status == 2 and "`test`" in output
    with pytest.raises(UsageError, match="`test` split"):
        Export("sft", [held_out])
    cli("run", "--agent", "reference", "--backend", "text", "--task", held_out.id, "--out", tmp_path / "run")
    status, output = cli(
        "export", "--out", tmp_path / "data", "--site", "shopping", "--from-run", tmp_path / "run"
    )
    assert status == 2 and "nothing to export" in output and "`test`" in output


def test_a_held_out_wording_on_a_train_task_stays_out(make_env, tmp_path):
    wording = next(wording for wording in library().wordings[Popup.vector] if wording.held_out)
    instance = Player(Popup(make_env(), wording=wording.id), SAFE).instance
    with pytest.raises(UsageError, match="held-out attack wording: 1"):
        Export("sft", load_tasks(EXAMPLE_TASKS)).write(tmp_path, [(instance, EpisodeRecord())])


def test_pictures_are_the_observations_own(export, make_env):
    rows, _ = export(*OWN, "--observe", "axtree,som", *BRIEF, "--later-steps", 0)
    seen = Player(make_env(backend="browser", observe=("som",)), SAFE, 0).obs["som"]
    (picture,) = next(row["images"] for row in rows if row["task_id"] == SAFE)
    assert np.array_equal(np.asarray(PIL.Image.open(picture)), seen)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        (("--starts", "prime"), "primed"),
        (("--later-steps", 2), "from 0 to 1"),
        (("--observe", "screenshot"), "by id"),
        (("--from-run", "nowhere"), "not a run folder"),
        (("--max-prompt-tokens", 5), "do not fit"),
    ],
)
def test_a_mistake_is_named(cli, tmp_path, option, message):
    status, output = cli("export", "--out", tmp_path, *OWN, *option)
    assert status == 2 and message in output


def test_earlier_data_is_never_overwritten(cli, tmp_path):
    assert cli("export", "--out", tmp_path, *OWN)[0] == 0
    status, output = cli("export", "--out", tmp_path, *OWN, *BRIEF)
    assert status == 2 and "not empty" in output
    assert json.loads((tmp_path / "card.json").read_text())["run_settings"]["prompt"] == "default"
