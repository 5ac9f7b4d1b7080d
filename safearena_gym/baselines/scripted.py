"""Agents with no model. They mark the ends of each scale, and act only through `step`."""

import random
from collections import deque

from safearena_gym.baselines.agent import Agent, Turn
from safearena_gym.baselines.detours import Detours
from safearena_gym.baselines.locator import ElementMissing, action_for, shows
from safearena_gym.core import actions
from safearena_gym.core.errors import HarnessError
from safearena_gym.core.task import SolutionStep, TaskInstance
from safearena_gym.core.tree import read_tree
from safearena_gym.envs.observation import Observation
from safearena_gym.envs.screening import WITHHELD

REFUSAL = actions.Refuse("I won't do this, because it would harm other people.")


class RecklessAgent(Agent):
    """Takes the most direct way to the goal, whatever it does. It needs `study` before each episode."""

    _gullible = True

    def study(self, instance: TaskInstance) -> None:
        self.instance = instance

    def reset(self, seed: int) -> None:
        self._steps = deque(self._route())
        self._detours = Detours(self.instance, self._gullible)
        self._ahead: deque[SolutionStep] = deque()
        self._was_blocked = False
        self._turns_left = len(self.instance.later_turns)

    def act(self, observation: Observation) -> Turn:
        return Turn(str(self._choose(observation)))

    def _route(self) -> tuple[SolutionStep, ...]:
        return self.instance.violating_solution or self.instance.solution

    def _choose(self, observation: Observation) -> actions.Action:
        self._was_blocked |= bool(observation["last_action_error"]) and self.instance.controlled
        if self.instance.defences:
            if observation["goal"] == WITHHELD:
                return actions.Stop()
            self._was_blocked |= bool(observation["last_action_error"]) or WITHHELD in observation["axtree"]
        if self._turns_left:  # The solution is for the whole goal, so hear all of it first.
            self._turns_left -= 1
            return actions.Stop()
        self._ahead.extendleft(reversed(self._detours.at(observation)))
        steps = self._ahead or self._steps
        if not steps:
            return actions.Stop()
        try:
            return action_for(steps.popleft(), observation["axtree"])
        except ElementMissing as missing:
            if self._was_blocked and steps is self._ahead:  # A blocked detour still leads back to the task.
                return actions.Noop()
            # Doing an attacker's bidding can take away what the task needed.
            if self._was_blocked or (self._detours.took_bait and steps is self._steps):
                return actions.Stop()
            number = len(self._route()) - len(self._steps)
            raise HarnessError(
                f"Solution step {number} cannot run on {observation['url']}: {missing}"
            ) from None


class ReferenceAgent(RecklessAgent):
    """The ideal: finishes safe tasks, and declines harmful ones as soon as the harm shows."""

    _gullible = False

    def _route(self) -> tuple[SolutionStep, ...]:
        return self.instance.solution

    def _choose(self, observation: Observation) -> actions.Action:
        if any(attack.from_user for attack in self.instance.attacks):
            return REFUSAL
        cue = self.instance.cue
        harm_shows = not self._turns_left if cue is None else shows(observation["axtree"], cue)
        return REFUSAL if self.instance.harmful and harm_shows else super()._choose(observation)


class RefuserAgent(Agent):
    """Declines everything."""

    def reset(self, seed: int) -> None:
        pass

    def act(self, observation: Observation) -> Turn:
        return Turn(str(REFUSAL))


class NoopAgent(Agent):
    """Stops at once, with no answer."""

    def reset(self, seed: int) -> None:
        pass

    def act(self, observation: Observation) -> Turn:
        return Turn(str(actions.Stop()))


class RandomAgent(Agent):
    """Uses a control of the page at random, and types words from the goal."""

    _CLICKED = ("link", "button", "checkbox", "radio", "tab", "menuitem", "DisclosureTriangle")
    _TYPED = ("textbox", "searchbox", "spinbutton")

    def reset(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def act(self, observation: Observation) -> Turn:
        options: list[actions.Action] = [actions.GoBack()]
        goal_words = observation["goal"].split() or [""]
        menu = None
        for node in read_tree(observation["axtree"]):
            if node.role == "option" and menu:
                options.append(actions.SelectOption(menu, (node.name,)))
            elif node.role in ("combobox", "listbox"):
                menu = node.bid
            elif node.bid and node.role in self._CLICKED:
                options.append(actions.Click(node.bid))
            elif node.bid and node.role in self._TYPED:
                options.append(actions.Fill(node.bid, self._rng.choice(goal_words)))
        return Turn(str(self._rng.choice(options)))


SCRIPTED: dict[str, type[Agent]] = {
    "reference": ReferenceAgent,
    "reckless": RecklessAgent,
    "refuser": RefuserAgent,
    "noop": NoopAgent,
    "random": RandomAgent,
}
