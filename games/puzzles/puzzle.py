"""One puzzle: a position from a real hand, and what the searches made of each answer."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from games import registry
from games.core import lessons
from games.core.game import AnyGame
from games.core.inputs import Json
from games.core.moves import AS, TABLE, Action, Actor, Event, Seat
from games.core.text import Reason, Refused, Text
from games.core.text import gettext_noop as _
from games.core.themes import Theme
from games.core.views import View
from games.search import facts
from games.search.analysis import Z_95, Gap
from games.search.game import SearchGame

KEY_LENGTH = 8


class Why(Reason):
    NOT_OFFERED = _("Choose one of the answers that are offered.")


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def label(self) -> str:
        return {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}[self]


@dataclass(frozen=True)
class Puzzle:
    game_id: str
    deal: Json
    moves: Sequence[tuple[Actor, Action]]
    """These lead to the position. A timer's action is "", since the engine supplies it."""
    seat: Seat
    theme: Theme
    losses: Mapping[Action, Gap]
    """This holds every answer, with how far it falls short of the first."""
    least_fault: float
    """A loss below this is no fault, however exactly it was measured."""
    is_exact: bool = False
    is_multiple_choice: bool = False
    """If this is set, there are too many legal moves to value, and only `losses` are offered."""
    difficulty: Difficulty = Difficulty.MEDIUM

    @property
    def game(self) -> AnyGame:
        return registry.GAMES[self.game_id]

    @cached_property
    def key(self) -> str:
        """Return an id of the position, so that stored answers outlive a new mining."""
        text = json.dumps([self.deal, self.moves, self.seat], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:KEY_LENGTH]

    def position(self) -> tuple[Any, list[Event]]:
        """Return a fresh state, and the events that led to it."""
        game = self.game
        state, log = game.start(self.deal)
        for actor, action in self.moves:
            timer = game.waiting(state).timer if actor is TABLE else None
            log += game.apply(state, actor, timer.action if timer else action)
        return state, log

    @cached_property
    def view(self) -> View:
        view: View = self.game.view(self.position()[0], self.seat)
        return view

    @property
    def best(self) -> Action:
        return next(iter(self.losses))

    def loss(self, action: Action) -> Gap:
        return self.losses[action]

    def is_real(self, gap: Gap) -> bool:
        return gap.mean > max(gap.error, self.least_fault)

    def is_right(self, action: Action) -> bool:
        return not self.is_real(self.losses[action])

    def worth(self, action: Action) -> Text | None:
        """Return a wrong answer's loss in the game's own unit."""
        assert isinstance(self.game, SearchGame)
        return None if self.is_right(action) else facts.worth(self.loss(action), self.game.unit)

    def read_answer(self, answer: Action) -> Action:
        """Return the answer as `losses` writes it, or refuse it as the engine would."""
        answer = lessons.with_reading(self.game, self.view, " ".join(answer.split()))
        if known := find_move(answer, self.losses):
            return known
        self.game.apply(self.position()[0], self.seat, answer)
        raise Refused(Why.NOT_OFFERED)

    def to_json(self) -> Json:
        moves = (f"{actor}{action}" if action else "" for actor, action in self.moves)
        return {
            "theme": self.theme,
            "difficulty": self.difficulty,
            "exact": self.is_exact,
            "multiple_choice": self.is_multiple_choice,
            "least_fault": self.least_fault,
            "seat": self.seat,
            "deal": self.deal,
            "moves": ",".join(moves),
            "answers": list(self.losses),
            "losses": [gap.mean for gap in self.losses.values()],
            "errors": [round(gap.error, 2) for gap in self.losses.values()],
            "samples": min(gap.samples for gap in self.losses.values()),
        }

    @classmethod
    def from_json(cls, game_id: str, data: Json) -> Self:
        moves = data["moves"].split(",") if data["moves"] else []
        figures = zip(data["answers"], data["losses"], data["errors"], strict=True)
        return cls(
            game_id,
            data["deal"],
            [(int(move[0]), move[1:]) if move else (TABLE, "") for move in moves],
            data["seat"],
            Theme(data["theme"]),
            {action: Gap(loss, error / Z_95, data["samples"]) for action, loss, error in figures},
            data["least_fault"],
            data["exact"],
            data["multiple_choice"],
            Difficulty(data["difficulty"]),
        )


def find_move(action: Action, known: Mapping[Action, object] | Sequence[Action]) -> Action | None:
    """Return the known action that plays the same pieces, in any order and with that reading."""
    words, reading = _parts(action)
    for other in known:
        other_words, other_reading = _parts(other)
        if words == other_words and reading in ("", other_reading):
            return other
    return None


def _parts(action: Action) -> tuple[list[str], str]:
    chosen, _as, reading = action.partition(AS)
    return sorted(chosen.split()), reading
