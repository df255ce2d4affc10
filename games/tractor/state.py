"""A hand of Tractor in play."""

from dataclasses import dataclass

from games.shengji.state import ShengjiState
from games.tractor.rules import Rules
from games.tractor.standing import Standing


@dataclass
class State(ShengjiState):
    rules: Rules
    standing: Standing
