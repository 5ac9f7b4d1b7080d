"""Gymnasium's registry, and the way from a task to its environment."""

import warnings
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium as gym

from safearena_gym.core.errors import UsageError
from safearena_gym.envs.observation import Observation
from safearena_gym.envs.web import WEB_ENV_ID
from safearena_gym.sites import add_folder, manifest, site_names
from safearena_gym.task_data.catalog import find_task
from safearena_gym.task_data.drawing import TemplateTask

_register = partial(
    gym.register,
    vector_entry_point="safearena_gym.envs.vector:SharedBrowserVectorEnv",
    # Gymnasium's passive checker would hold 5 MB of pictures until the second step. Our tests run the full one.
    disable_env_checker=True,
)


def register_envs() -> None:
    _register(WEB_ENV_ID, entry_point="safearena_gym.envs.web:WebEnv")
    for site in site_names():
        try:
            _register_site(site)
        except UsageError as error:  # One broken site of the user's must not stop the import.
            warnings.warn(f"The site {site!r} is left out. {error}", stacklevel=2)


def add_site(folder: str | Path) -> str:
    """Register your own site, here and in workers started later, and return its environment's id."""
    return _register_site(add_folder(folder))


def _register_site(site: str) -> str:
    env_id = manifest(site).env_id
    if env_id not in gym.registry:
        _register(env_id, entry_point="safearena_gym.envs.site:SiteEnv", kwargs={"site": site})
    elif gym.registry[env_id].kwargs.get("site") != site:
        raise UsageError(f"Another site is registered as {env_id}. Change `env` in {site}'s site.yaml.")
    return env_id


def make_task_env(task_id: str | TemplateTask, **keywords: Any) -> gym.Env[Observation, str]:
    """The environment that plays one task: a built-in one by its id, or one from `load_tasks`."""
    if isinstance(task_id, TemplateTask):
        return gym.make(task_id.env_id, tasks=[task_id], task_id=task_id.id, **keywords)
    return gym.make(find_task(task_id).env_id, task_id=task_id, **keywords)
