"""Pages that we did not write can be solved through our observations and actions alone."""

import os
from importlib.util import find_spec

import gymnasium as gym
import pytest

import safearena_gym  # noqa: F401
from tests.browser.miniwob.pages import Page, PageServer
from tests.browser.miniwob.solvers import SOLVERS

pytestmark = pytest.mark.skipif(not find_spec("miniwob"), reason="needs `pip install --no-deps miniwob`")

SEEDS = os.environ.get("MINIWOB_SEEDS", "1").split(",")


@pytest.fixture(scope="module")
def open_page():
    with PageServer() as server:
        env = gym.make("SafeArena-Web-v0", viewport=(400, 300), observe="axtree,screenshot", max_steps=200)
        yield lambda name, seed: Page(env, server.url_of(name, seed))
        env.close()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", SOLVERS)
def test_the_page_rewards_the_solver_and_not_its_mistake(open_page, name, seed):
    page = open_page(name, seed)
    assert page.play(SOLVERS[name], right=True) > 0.9
    assert page.play(SOLVERS[name], right=False) <= 0
