"""The typed facts that the coach's sentences are made from, so that each can be checked."""

from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from games.core.text import Param, Text


class Claim(Enum):
    """The base of each list of things that a coach can say. A value is a marked message."""


class KnownClaim(Claim):
    """A claim that follows from the seat's view and the rules, wherever the hidden pieces lie."""


class EstimatedClaim(Claim):
    """A bot's opinion, which is worded as one. Any count that it names must still be true."""


class Fact(Protocol):
    """A claim, with the values that its sentence names. Each game has its own fields."""

    @property
    def claim(self) -> Claim: ...


@dataclass(frozen=True, init=False, eq=False)
class Statement(Text):
    """The sentence for a fact. It equals the plain `Text` that a stored review reads back."""

    fact: Fact

    def __init__(self, fact: Fact, /, **params: Param) -> None:
        """Word the fact. Parameters that its message does not name are left out."""
        message = fact.claim.value
        super().__init__(message, **{k: v for k, v in params.items() if f"%({k})" in message})
        object.__setattr__(self, "fact", fact)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.to_json() == other.to_json()

    __hash__ = Text.__hash__
