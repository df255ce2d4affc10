"""Turning a fact into its sentence."""

from collections.abc import Iterable, Iterator
from functools import reduce

from games.core.facts import Statement
from games.core.moves import Action
from games.core.text import Param, Text
from games.core.text import gettext_noop as _
from games.mahjong import words
from games.mahjong.tiles import KINDS, name
from games.mahjong.view import MahjongView
from games.taojiang.coach.facts import Fact, Known
from games.taojiang.prompts import PLAY_ON, READY

_MOVES = {READY: _("declare ready"), PLAY_ON: _("play on")}
_PATTERNS = {
    "plain": _("a plain win"),
    "all_pungs": _("all pungs"),
    "full_flush": _("a full flush"),
    "seven_pairs": _("seven pairs"),
    "all_eyes": _("all eyes"),
}
_NAMES_NO_KINDS = (Known.AIMS, Known.KONGS, Known.DECLARES)
"""In these sentences `live` is a bare number."""


def move_name(view: MahjongView, action: Action) -> Text:
    return Text(_MOVES[action]) if action in _MOVES else words.move_name(view, action)


def say(view: MahjongView, fact: Fact) -> Statement:
    """Return the fact's sentence. The view only supplies the names of seats and moves."""
    numbers = {"n": fact.count, "away": fact.count, "theirs": fact.their_count}
    chances = {"chance": fact.chance, "their_chance": fact.their_chance}
    return Statement(
        fact,
        fan=fact.fan,
        points=fact.points,
        **numbers,
        **{key: words.percent(chance) for key, chance in chances.items()},
        **dict(_names(view, fact)),
    )


def say_all(view: MahjongView, facts: Iterable[Fact]) -> tuple[Statement, ...]:
    return tuple(say(view, fact) for fact in facts)


def _names(view: MahjongView, fact: Fact) -> Iterator[tuple[str, Param]]:
    message = fact.claim.value
    if fact.move and fact.move.discard:
        yield "tile", name(fact.move.discard)
    if fact.claim is Known.LIVE_AGAINST:
        yield "mine", fact.count
    elif fact.move and "%(mine)" in message:
        yield "mine", move_name(view, fact.move.action)
    if fact.other:
        yield from dict.fromkeys(("other", "best"), move_name(view, fact.other.action)).items()
    if "%(live)" in message:
        yield "live", _live(fact)
    if fact.patterns:
        yield "pattern", reduce(_either, (Text(_PATTERNS[key]) for key in fact.patterns))
    if fact.king:
        yield "king", name(fact.king)
    if fact.suit:
        yield "suit", words.SUITS[fact.suit]
    if fact.quoted:
        yield from dict.fromkeys(("shape", "who", "reason"), say(view, fact.quoted)).items()
    elif fact.seat is not None:
        yield "who", words.seat_name(view, fact.seat)


def _either(first: Text, second: Text) -> Text:
    return Text(_("%(a)s or %(b)s"), a=first, b=second)


def _live(fact: Fact) -> Param:
    copies = dict(fact.live)
    if fact.claim in _NAMES_NO_KINDS:
        return sum(copies.values())
    return words.live_tiles(list(copies), tuple(copies.get(tile, 0) for tile in KINDS))
