"""The sentences about a hand's target, its distance from ready and its chance of winning."""

from collections.abc import Collection
from dataclasses import dataclass

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.expert.forecast import Forecast, WinPath
from games.hongkong.patterns import FLOWER_PATTERNS, NAMES
from games.hongkong.rules import Rules
from games.hongkong.scoring import counted_fan
from games.mahjong import words
from games.mahjong.efficiency import add_copies
from games.mahjong.tiles import INDEX, KINDS, Counts, Tile, count

MIN_SECOND_TARGET_SHARE = 0.5
"""A second target is named if it has this share of the first one's value."""
_FLUSHES = ("half_flush", "full_flush")


@dataclass(frozen=True)
class HandProgress:
    """A hand's progress towards its waits, or else towards its most valuable target."""

    path: WinPath
    rules: Rules
    away: int
    """The hand is this many tiles from ready."""
    helpful: tuple[Tile, ...]
    live: int

    @classmethod
    def of(cls, forecast: Forecast, unseen: Counts) -> "HandProgress | None":
        if not forecast.paths:
            return None
        path, held = _ready_first(forecast)[0], count(forecast.hand)
        away, helpful = 0, forecast.waits
        if target := path.target:
            limits = tuple(map(sum, zip(held, unseen, strict=True)))
            sets = 4 - len(forecast.setting.melds)
            away = target.lacking(held, limits, sets) - 1
            helpful = tuple(
                tile
                for index, tile in enumerate(KINDS)
                if unseen[index]
                and target.lacking(add_copies(held, index, 1), limits, sets) <= away
            )
        return cls(
            path,
            forecast.setting.rules,
            away,
            helpful,
            sum(unseen[INDEX[tile]] for tile in helpful),
        )

    def differs_only_in_live_tiles(self, other: "HandProgress") -> bool:
        is_same_distance = (self.path.target, self.away) == (other.path.target, other.away)
        return is_same_distance and self.live != other.live

    def describe(self, unseen: Counts) -> Text:
        """Return a phrase to follow "the hand is"."""
        live = words.live_tiles(self.helpful, unseen)
        if not self.path.target and self.path.needs_self_draw:
            return Text(_("ready only for a self-draw, with %(live)s to win on"), live=live)
        if not self.path.target:
            return Text(_("ready, with %(live)s to win on"), live=live)
        if not self.away:
            line = _("ready for %(aim)s, with %(live)s to win on")
        else:
            line = _("%(away)s from ready for %(aim)s, and is helped by %(live)s")
        return Text(line, away=self.away, aim=target_name(self.path, self.rules), live=live)

    def towards_minimum(self) -> Text:
        """Return the sentence that adds up the fan with which the hand would reach the minimum."""
        patterns = self.path.smallest.patterns
        counted = [
            Text(_("%(pattern)s (%(fan)s fan)"), pattern=Text(NAMES[key]), fan=fan)
            for key, fan in patterns.items()
            if counted_fan(self.rules, {key: fan})
        ]
        line = _("To reach the minimum of %(least)s fan: %(patterns)s.")
        return Text(line, least=self.rules.min_fan, patterns=words.listed(counted))


def target_name(path: WinPath, rules: Rules, besides: Collection[str] = ()) -> Text:
    assert path.target
    names = [
        Text(
            _("%(flush)s in %(suit)s"), flush=Text(NAMES[key]), suit=words.SUITS[path.target.suits]
        )
        if key in _FLUSHES
        else Text(NAMES[key])
        for key in _named_patterns(path, rules)
        if key not in besides
    ]
    return words.listed(names) if names else Text(_("a plain hand"))


def _named_patterns(path: WinPath, rules: Rules) -> list[str]:
    """Return the patterns that the path's tiles would make, which a ready hand does not name."""
    if not (target := path.target):
        return []
    if rules.is_old_style:
        scored = path.smallest.patterns
        made = (key for key in scored if key != "self_draw" and key not in FLOWER_PATTERNS)
        return sorted(made, key=lambda key: -scored[key])
    is_concealed = target.concealed and target.has_sets and "all_chows" not in target.patterns
    return [*target.patterns, *["concealed_hand"] * is_concealed]


def describe_chances(forecast: Forecast) -> Text:
    first, *others = _ready_first(forecast)
    line = _("That wins about %(chance)s of the time, for %(fan)s fan and some %(chips)s chips.")
    main = Text(
        line, chance=words.percent(first.chance), fan=first.smallest.fan, chips=round(first.chips)
    )
    rules = forecast.setting.rules
    # Staying concealed is too small a difference to be named as a second target.
    named = {"concealed_hand", *_named_patterns(first, rules)}
    for path in others:
        is_new = not named.issuperset(_named_patterns(path, rules))
        if is_new and path.expected_chips > MIN_SECOND_TARGET_SHARE * first.expected_chips:
            line = _("%(worth)s It also keeps %(aim)s in reach.")
            # Old Style's targets share many small patterns, so only the new ones are named.
            besides = named if rules.is_old_style else ()
            return Text(line, worth=main, aim=target_name(path, rules, besides))
    return main


def _ready_first(forecast: Forecast) -> list[WinPath]:
    """Return the paths with the ready one first, even if a distant target is worth more."""
    return sorted(forecast.paths, key=lambda path: path.target is not None)
