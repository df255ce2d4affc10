"""Reviewing a finished hand: the coach judges one seat's moves from what it could see then."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from games import registry
from games.core import lessons
from games.core.coaching import Verdict
from games.core.game import AnyGame
from games.core.inputs import Json
from games.core.moves import Action, Actor, Event, Face, Seat
from games.core.text import Refused, Text
from games.core.themes import Theme
from games.core.views import View

MOVES_PER_BATCH = 6
"""Reviews are judged this many moves at a time, so that they can take turns and show progress."""


@dataclass(frozen=True)
class Record:
    """All that a worker process needs to review a hand. Moves are numbered from 1."""

    game_id: str
    deal: Json
    moves: Sequence[tuple[Actor, Action]]
    seat: Seat
    saw_partner: frozenset[int] = frozenset()
    """The seat was shown its partner's hand at these moves."""
    partner: Seat | None = None
    """This is that partner's seat. It defaults to the seat opposite."""
    by_search: bool = False
    """If this is set, the master judges the moves, and otherwise the expert."""

    @property
    def game(self) -> AnyGame:
        return registry.GAMES[self.game_id]

    def positions(self) -> Iterator[tuple[int, Any, list[Event]]]:
        """Yield the number, state and log before each move. The state and the log are reused."""
        state, log = self.game.start(self.deal)
        for number, move in enumerate(self.moves, start=1):
            yield number, state, log
            log += self.game.apply(state, *move)

    def before(self, move: int) -> tuple[Any, list[Event]]:
        return next((state, log) for number, state, log in self.positions() if number == move)

    def view(self, state: Any, move: int) -> View:
        view: View = self.game.view(state, self.seat)
        if move not in self.saw_partner:
            return view
        partner = self.game.traits.opposite(self.seat) if self.partner is None else self.partner
        return replace(view, partner_hand=self.game.view(state, partner).hand)


@dataclass(frozen=True)
class Finding:
    move: int
    verdict: Verdict
    chosen: tuple[Face, ...]
    better: tuple[Face, ...] = ()
    """These are the pieces of the coach's own choice, if it disagrees."""
    theme: Theme = Theme.OTHER

    def to_json(self) -> Json:
        verdict = self.verdict
        return {
            "move": self.move,
            "agrees": verdict.agrees,
            "cost": verdict.cost,
            "searched": verdict.is_searched,
            "words": [text.to_json() for text in (verdict.text, *verdict.reasons)],
            "chosen": list(self.chosen),
            "better": list(self.better),
            "theme": self.theme,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        text, *reasons = map(Text.from_json, data["words"])
        is_searched = data.get("searched", False)
        verdict = Verdict(data["agrees"], text, tuple(reasons), data["cost"], is_searched)
        theme = Theme(data.get("theme", Theme.OTHER))
        return cls(data["move"], verdict, tuple(data["chosen"]), tuple(data["better"]), theme)


def judge(record: Record, moves: Sequence[int]) -> list[Finding]:
    """Return a finding for each of these moves that was a real choice."""
    findings = []
    for number, state, _ in record.positions():
        if number in moves:
            findings.append(_finding(record, number, state, record.moves[number - 1][1]))
        if number == max(moves):
            break
    return [finding for finding in findings if finding]


def try_again(record: Record, move: int, answer: Action) -> Finding | Text | None:
    """Return the coach's finding on another answer to that move, or the engine's refusal of it."""
    state, _ = record.before(move)
    view = record.view(state, move)
    action = lessons.with_reading(record.game, view, answer)
    try:
        record.game.apply(state, record.seat, action)
    except Refused as refusal:
        return refusal.text
    return _finding(record, move, record.before(move)[0], action)


def costliest(findings: Sequence[Finding], count: int = 3) -> list[Finding]:
    faults = [finding for finding in findings if not finding.verdict.agrees]
    # The expert's costs are in another unit, and it judges only the lesser kinds of decision.
    faults.sort(key=lambda finding: (not finding.verdict.is_searched, -finding.verdict.cost))
    return faults[:count]


def _finding(record: Record, move: int, state: Any, action: Action) -> Finding | None:
    game, view = record.game, record.view(state, move)
    assess = game.assess_by_search if record.by_search else game.assess
    if not (verdict := assess(view, action)):
        return None
    advice = [] if verdict.agrees or verdict.is_searched else game.advise(view, game.traits.coach)
    chosen = tuple(word for word in action.split() if word in game.faces)
    better = advice[0].pieces if advice else verdict.better
    return Finding(move, verdict, chosen, better, game.theme(view))
