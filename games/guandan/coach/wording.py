"""Putting a fact into words. Each parameter of a message comes from the fact's own values."""

import re
from collections.abc import Callable
from typing import TypeVar

from games.cards import deck
from games.core.facts import Statement
from games.core.moves import Seat
from games.core.text import Param, Text
from games.core.text import gettext_noop as _
from games.guandan import words
from games.guandan.coach.facts import Fact
from games.guandan.readings import Play
from games.guandan.splits import count_bombs

_T = TypeVar("_T")
_PARAMETER = re.compile(r"%\((\w+)\)s")
_TO_PASS, _PASSING = Text(_("to pass")), Text(_("passing"))


def statement(fact: Fact, me: Seat) -> Statement:
    """Return the sentence that tells the seat `me` this fact."""
    names = _PARAMETER.findall(fact.claim.value)
    return Statement(fact, **{name: _PARAMETERS[name](fact, me) for name in names})


def keeps_bombs(plan: tuple[Play, ...], play: Play, rest: tuple[Play, ...]) -> bool:
    return count_bombs(rest) + play.reading.is_bomb == count_bombs(plan)


def _required(value: _T | None) -> _T:
    assert value is not None
    return value


def _name(play: Play | None) -> Text:
    return words.play(_required(play).reading)


def _move(play: Play | None, for_pass: Text) -> Text:
    return Text(_("the %(play)s"), play=_name(play)) if play else for_pass


def _left(fact: Fact) -> Text:
    """Count the plays that are left, and the bombs too unless a play leaves them alone."""
    if fact.play and keeps_bombs(fact.plan, fact.play, fact.rest):
        return words.plays(len(fact.rest))
    return words.plays_and_bombs(fact.rest)


_PARAMETERS: dict[str, Callable[[Fact, Seat], Param]] = {
    "play": lambda fact, me: _name(fact.play),
    "kind": lambda fact, me: words.kind(_required(fact.play).reading),
    "other": lambda fact, me: _name(fact.other),
    "move": lambda fact, me: _move(fact.play, _PASSING),
    "rival": lambda fact, me: _move(fact.other, _PASSING),
    "mine": lambda fact, me: deck.name(fact.card) if fact.card else _move(fact.play, _TO_PASS),
    "best": lambda fact, me: (
        deck.name(fact.other_card) if fact.other_card else _move(fact.other, _TO_PASS)
    ),
    "card": lambda fact, me: deck.name(fact.card),
    "lost": lambda fact, me: _name(fact.group),
    "kept": lambda fact, me: _name(fact.group),
    "top": lambda fact, me: words.play(_required(fact.top)),
    "plays": lambda fact, me: words.plays_and_bombs(fact.plan),
    "now": lambda fact, me: len(fact.plan),
    "left": lambda fact, me: _left(fact),
    "more": lambda fact, me: len(fact.other_rest),
    "rest": lambda fact, me: words.listed([_name(play) for play in fact.rest]),
    "who": lambda fact, me: words.who(_required(fact.seat), me),
    "cards": lambda fact, me: words.cards(fact.held),
    "level": lambda fact, me: fact.rank,
    "rank": lambda fact, me: deck.rank_name(fact.rank),
    "reason": lambda fact, me: statement(_required(fact.quoted), me),
}
