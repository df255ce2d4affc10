"""The switches, which the host may change between hands."""

from dataclasses import dataclass

from games.cards.dealing import interval_switch
from games.core.switches import Conflict, Switches, switch
from games.core.text import Text, gettext_noop

SIZES = range(2, 9)
DECKS = range(2, 5)
MIN_ABOVE_MAX = gettext_noop("The fewest players cannot be more than the most.")
TOO_MANY_DECKS = gettext_noop(
    "%(decks)s decks need at least %(decks)s players. Allow more players, or use fewer decks."
)


@dataclass(frozen=True)
class Rules(Switches):
    kitty: int = switch(
        8, gettext_noop("Cards in the kitty"), gettext_noop("From 1 to 20."), span=range(1, 21)
    )
    deal_ms: int = interval_switch(500)
    min_players: int = switch(2, gettext_noop("Fewest players"), span=SIZES)
    max_players: int = switch(4, gettext_noop("Most players"), span=SIZES)
    decks: int = switch(
        2,
        gettext_noop("Number of decks"),
        gettext_noop("A third deck needs at least three players, and a fourth needs four."),
        span=DECKS,
    )

    def __post_init__(self) -> None:
        if self.min_players > self.max_players:
            raise Conflict(Text(MIN_ABOVE_MAX))
        if self.decks > self.max_players:
            raise Conflict(Text(TOO_MANY_DECKS, decks=self.decks))

    @property
    def sizes(self) -> range:
        """Return the numbers of players who may be dealt in. Each deck needs one player."""
        return range(max(self.min_players, self.decks), self.max_players + 1)
