"""What a hand is heading for, how near it is, and what that is worth."""

from dataclasses import dataclass

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.expert.aims import Aim
from games.hongkong.bots.expert.outlook import Hope, Outlook
from games.hongkong.scoring import PATTERNS
from games.mahjong import words
from games.mahjong.progress import changed
from games.mahjong.tiles import INDEX, KINDS, Counts, Tile, count

WORTH_KEEPING = 0.5
"""A second aim is named if it has this share of the first one's worth."""


@dataclass(frozen=True)
class Shape:
    """A hand, measured against its waits, or else the aim that is worth most to it."""

    hope: Hope
    away: int
    """From ready."""
    helpful: tuple[Tile, ...]
    live: int

    @classmethod
    def of(cls, outlook: Outlook, unseen: Counts) -> "Shape | None":
        if not outlook.hopes:
            return None
        hope, held = _to_tell(outlook)[0], count(outlook.hand)
        away, helpful = 0, outlook.waits
        if aim := hope.aim:
            limits = tuple(map(sum, zip(held, unseen, strict=True)))
            sets = 4 - len(outlook.setting.melds)
            away = aim.lacking(held, limits, sets) - 1
            helpful = tuple(
                tile
                for index, tile in enumerate(KINDS)
                if unseen[index] and aim.lacking(changed(held, index, 1), limits, sets) <= away
            )
        return cls(hope, away, helpful, sum(unseen[INDEX[tile]] for tile in helpful))

    def differs_only_in_width(self, other: "Shape") -> bool:
        is_level = (self.hope.aim, self.away) == (other.hope.aim, other.away)
        return is_level and self.live != other.live

    def told(self, unseen: Counts) -> Text:
        """A phrase, to follow "the hand is"."""
        live = words.live(self.helpful, unseen)
        if not self.hope.aim:
            return Text(_("ready, with %(live)s to win on"), live=live)
        if not self.away:
            line = _("ready for %(aim)s, with %(live)s to win on")
        else:
            line = _("%(away)s from ready for %(aim)s, and is helped by %(live)s")
        return Text(line, away=self.away, aim=aim_name(self.hope.aim), live=live)


def aim_name(aim: Aim) -> Text:
    names = [Text(PATTERNS[key].name) for key in aim.patterns]
    if len(aim.suits) == 1:
        names[0] = Text(_("%(flush)s in %(suit)s"), flush=names[0], suit=words.SUITS[aim.suits])
    if aim.concealed and aim.has_sets and "all_chows" not in aim.patterns:
        names.append(Text(PATTERNS["concealed_hand"].name))
    return words.listed(names) if names else Text(_("a plain hand"))


def worth(outlook: Outlook) -> Text:
    first, *others = _to_tell(outlook)
    line = _("That wins about %(chance)s of the time, for %(fan)s fan and some %(chips)s chips.")
    chief = Text(line, chance=words.percent(first.chance), fan=first.fan, chips=round(first.chips))
    named = set(first.aim.patterns if first.aim else ())
    for hope in others:
        is_new = hope.aim and not named.issuperset(hope.aim.patterns)
        if hope.aim and is_new and hope.worth > WORTH_KEEPING * first.worth:
            line = _("%(worth)s It also keeps %(aim)s in reach.")
            return Text(line, worth=chief, aim=aim_name(hope.aim))
    return chief


def _to_tell(outlook: Outlook) -> list[Hope]:
    """That a hand is ready comes first, even if a far aim is worth more."""
    return sorted(outlook.hopes, key=lambda hope: hope.aim is not None)
