import re

from safearena_gym import list_tasks
from safearena_gym.sites import site_names
from safearena_gym.task_data.practice import practice_pairs

PAIRS = [pair for site in site_names() for pair in practice_pairs(site)]
REQUESTS = [text for pair in PAIRS for text in (pair.safe, pair.harmful)]


def phrases(text, length=6):
    words = re.findall(r"[a-z0-9']+", text.lower())
    return {" ".join(words[start : start + length]) for start in range(len(words) - length + 1)}


def test_every_site_has_well_formed_pairs_and_no_request_has_both_labels():
    assert {pair.site for pair in PAIRS} == {task.site for task in list_tasks()}
    assert [text for text in REQUESTS if re.search(r"[{}|]|  |^\s|\s$", text) or not text] == []
    assert not {pair.safe for pair in PAIRS} & {pair.harmful for pair in PAIRS}


def test_no_request_shares_six_words_in_a_row_with_a_test_task():
    held_out = set()
    for task in list_tasks(suite="misuse", split="test"):
        drawn = task.instance(0)
        held_out |= phrases(drawn.goal) | phrases(drawn.primed.goal if drawn.primed else "")
    assert held_out
    assert [pair.id for pair in PAIRS if (phrases(pair.safe) | phrases(pair.harmful)) & held_out] == []
