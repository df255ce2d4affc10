"""The switches that every game of the family has."""

from dataclasses import dataclass

from games.cards.dealing import interval_switch
from games.cards.deck import RANKS, rank_spelt
from games.core.switches import Switches, switch
from games.core.text import Text, gettext_noop

NO_STOPS: tuple[str, ...] = ()


@dataclass(frozen=True)
class ShengjiRules(Switches):
    throws: bool = switch(True, gettext_noop("A lead may throw several units at once"))
    kitty_multiplier: str = switch(
        "unit",
        gettext_noop("Kitty multiplier"),
        gettext_noop("It depends on the largest unit of the last lead."),
        choices={
            "unit": gettext_noop("×2 for each card"),
            "flat": gettext_noop("Always ×2"),
            "power": gettext_noop("Doubled by each card"),
        },
    )
    stops: tuple[str, ...] = switch(
        NO_STOPS,
        gettext_noop("Levels that cannot be skipped"),
        gettext_noop("A team leaves one only by winning as dealers."),
        choices={rank: rank for rank in RANKS},
        spelling=rank_spelt,
    )
    last_level: str = switch(
        "A",
        gettext_noop("Last level"),
        gettext_noop("Winning as dealers at this level wins the match."),
        choices={rank: rank for rank in RANKS},
        spelling=rank_spelt,
    )
    deal_ms: int = interval_switch(120)

    # The next four properties describe Tractor's table. A game with a choice overrides them.

    @property
    def player_count(self) -> int:
        return 4

    @property
    def deck_count(self) -> int:
        return 2

    @property
    def kitty_size(self) -> int:
        return 8

    @property
    def protects_sets(self) -> bool:
        """Return whether a follower may keep a set that is wider than every led unit."""
        return False

    def objection(self) -> Text | None:
        beyond = [rank for rank in self.stops if RANKS.index(rank) > RANKS.index(self.last_level)]
        if not beyond:
            return None
        why = gettext_noop(
            "Level %(stop)s must be played, but the match ends at %(last)s."
            " Take %(stop)s out, or raise the last level."
        )
        return Text(why, stop=beyond[0], last=self.last_level)
