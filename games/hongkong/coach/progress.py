"""The sentences about a hand's target, its distance from ready and its chance of winning."""

from dataclasses import dataclass

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.expert.forecast import Forecast, WinPath
from games.hongkong.bots.expert.targets import Target
from games.hongkong.scoring import PATTERNS
from games.mahjong import words
from games.mahjong.efficiency import add_copies
from games.mahjong.tiles import INDEX, KINDS, Counts, Tile, count

MIN_SECOND_TARGET_SHARE = 0.5
"""A second target is named if it has this share of the first one's value."""


@dataclass(frozen=True)
class HandProgress:
    """A hand's progress towards its waits, or else towards its most valuable target."""

    path: WinPath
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
        return cls(path, away, helpful, sum(unseen[INDEX[tile]] for tile in helpful))

    def differs_only_in_live_tiles(self, other: "HandProgress") -> bool:
        is_same_distance = (self.path.target, self.away) == (other.path.target, other.away)
        return is_same_distance and self.live != other.live

    def describe(self, unseen: Counts) -> Text:
        """Return a phrase to follow "the hand is"."""
        live = words.live_tiles(self.helpful, unseen)
        if not self.path.target:
            return Text(_("ready, with %(live)s to win on"), live=live)
        if not self.away:
            line = _("ready for %(aim)s, with %(live)s to win on")
        else:
            line = _("%(away)s from ready for %(aim)s, and is helped by %(live)s")
        return Text(line, away=self.away, aim=target_name(self.path.target), live=live)


def target_name(target: Target) -> Text:
    names = [Text(PATTERNS[key].name) for key in target.patterns]
    if len(target.suits) == 1:
        names[0] = Text(_("%(flush)s in %(suit)s"), flush=names[0], suit=words.SUITS[target.suits])
    if target.concealed and target.has_sets and "all_chows" not in target.patterns:
        names.append(Text(PATTERNS["concealed_hand"].name))
    return words.listed(names) if names else Text(_("a plain hand"))


def describe_chances(forecast: Forecast) -> Text:
    first, *others = _ready_first(forecast)
    line = _("That wins about %(chance)s of the time, for %(fan)s fan and some %(chips)s chips.")
    main = Text(
        line, chance=words.percent(first.chance), fan=first.smallest.fan, chips=round(first.chips)
    )
    named = set(first.target.patterns if first.target else ())
    for path in others:
        is_new = path.target and not named.issuperset(path.target.patterns)
        if (
            path.target
            and is_new
            and path.expected_chips > MIN_SECOND_TARGET_SHARE * first.expected_chips
        ):
            line = _("%(worth)s It also keeps %(aim)s in reach.")
            return Text(line, worth=main, aim=target_name(path.target))
    return main


def _ready_first(forecast: Forecast) -> list[WinPath]:
    """Return the paths with the ready one first, even if a distant target is worth more."""
    return sorted(forecast.paths, key=lambda path: path.target is not None)
