"""The sentence for a fact."""

import re
from collections.abc import Callable, Iterable

from games.core.facts import Statement
from games.core.text import Param, Text
from games.core.text import gettext_noop as _
from games.hongkong.coach.facts import Estimate, Fact, Known
from games.hongkong.patterns import NAMES
from games.hongkong.view import HongKongView
from games.mahjong import words
from games.mahjong.tiles import count, name

_PARAMETER = re.compile(r"%\((\w+)\)")
_QUOTATIONS = {"shape", "said", "sign", "shows", "wins", "reason"}
_BARE_COUNTS = {Known.RIVAL_LIVE, Known.LEAVES_READY}
_IMPLIED = {"all_honours": ("all_pungs", "mixed_terminals"), "concealed_pungs": ("all_pungs",)}
"""A hand that is named by a key is not also named by the patterns that it always has."""


def say(view: HongKongView, fact: Fact) -> Statement:
    keys = _PARAMETER.findall(fact.claim.value)
    return Statement(fact, **{key: _parameter(view, fact, key) for key in keys})


def say_all(view: HongKongView, facts: Iterable[Fact]) -> list[Text]:
    return [say(view, fact) for fact in facts]


def _parameter(view: HongKongView, fact: Fact, key: str) -> Param:
    if key in _QUOTATIONS or (key, fact.claim) == ("worth", Estimate.SECOND_AIM):
        first, *others = say_all(view, fact.quoted)
        return Text(_("%(a)s, or %(b)s"), a=first, b=others[0]) if others else first
    if key == "least":
        return view.rules.min_fan
    if key == "who":
        assert fact.seat is not None
        return words.seat_name(view, fact.seat)
    if key in ("mine", "best", "rival"):
        move = fact.move if key == "mine" else fact.rival
        assert move
        return words.move_name(view, move)
    return _VALUES[key](fact)


def _tile(fact: Fact) -> Text:
    tile = fact.rival_tile if fact.claim is Known.RIVAL_LIVE else fact.tile
    assert tile
    return name(tile)


def _tiles(fact: Fact) -> Text:
    tiles = [fact.rival_tile] if fact.rival_tile else fact.tiles
    return words.listed([name(tile) for tile in tiles])


def _live(fact: Fact) -> Param:
    if fact.claim is Known.LEAVES_AWAY:
        return fact.count
    if fact.claim in _BARE_COUNTS:
        return len(fact.live)
    return words.live_tiles(fact.live, count(fact.live))


def _other(fact: Fact) -> Param:
    if fact.claim is Estimate.LIKELIER:
        return words.percent(fact.other)
    return round(fact.other) if fact.claim is Estimate.BIGGER else f"{fact.other:.1f}"


def _aim(fact: Fact) -> Text:
    aim = fact.aim
    assert aim
    implied = {each for key in aim.patterns for each in _IMPLIED.get(key, ())}
    names = [
        Text(_("%(flush)s in %(suit)s"), flush=Text(NAMES[key]), suit=words.SUITS[aim.suit])
        if key.endswith("_flush")
        else Text(NAMES[key])
        for key in aim.patterns
        if key not in implied
    ]
    names += [Text(_("a pung of the %(tile)s"), tile=name(tile)) for tile in aim.pungs]
    if names:
        return words.listed(names)
    # Beside a nearer seven pairs, "a plain hand" would not say what the difference is.
    is_contrasted = fact.claim in (Known.FARTHER_FOR, Known.FARTHER_AIM)
    return Text(_("four sets and a pair") if is_contrasted else _("a plain hand"))


def _patterns(fact: Fact) -> Text:
    line = _("%(pattern)s (%(fan)s fan)")
    return words.listed(
        [Text(line, pattern=Text(NAMES[key]), fan=fan) for key, fan in fact.patterns.items()]
    )


_VALUES: dict[str, Callable[[Fact], Param]] = {
    "tile": _tile,
    "tiles": _tiles,
    "live": _live,
    "aim": _aim,
    "patterns": _patterns,
    "other": _other,
    "near": lambda fact: fact.near,
    "away": lambda fact: fact.away,
    "n": lambda fact: fact.count,
    "fan": lambda fact: sum(fact.patterns.values()),
    "chips": lambda fact: fact.chips,
    "chance": lambda fact: words.percent(fact.chance),
    "worth": lambda fact: f"{fact.worth:.1f}",
    "risk": lambda fact: f"{fact.risk:.1f}",
}
