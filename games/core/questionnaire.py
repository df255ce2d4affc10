"""What a game tells the house-rules form: which questions to ask, and what the answers mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from games.core.switches import Switches
from games.core.text import Param, Text

RulesT = TypeVar("RulesT", bound=Switches)


@dataclass(frozen=True)
class Question:
    """A switch that tables often differ on, as a player would ask about it."""

    switch: str
    wording: str
    answers: Mapping[bool | str, str] = field(default_factory=dict)
    """These labels replace the switch's own, or Yes and No."""


@dataclass(frozen=True)
class Chart:
    """A table of figures that the game's own functions worked out under some rules."""

    title: Text
    columns: Sequence[Param]
    """This is empty where each row is only a name and its value."""
    rows: Sequence[Sequence[Param]]


class Questionnaire(Generic[RulesT]):
    """This default asks about the first few switches by their labels, and gives no example."""

    def first_preset(self, language: str) -> str | None:
        """Return the preset that a newcomer starts from, or None for the game's default."""
        return None

    def questions(self, rules: RulesT) -> Sequence[Question]:
        """Return the few questions that the form shows before it folds the rest away."""
        switches = rules.declared(rules.book).items()
        return [Question(name, switch.label) for name, switch in switches][:4]

    def without_effect(self, rules: RulesT) -> set[str]:
        """Return the switches that change nothing, given the other switches.

        One choice of a list is written with its switch, as in `stops.K`.
        """
        return rules.declared(rules.book).keys() - rules.in_force().keys()

    def example(self, rules: RulesT) -> Sequence[Text]:
        """Return a worked payment, or a worked change of level, in a few sentences."""
        return ()

    def charts(self, rules: RulesT) -> Sequence[Chart]:
        """Return the patterns and payments in force, for a printed page."""
        return ()
