"""The switches, and the table that follows from them."""

from dataclasses import dataclass

from games.core.seating import Seating
from games.core.switches import Conflict, switch
from games.core.text import Text, gettext_noop
from games.shengji.rules import ShengjiRules

SIZES = range(4, 9)
USUAL_DECKS = {4: 2, 5: 2, 6: 3, 7: 3, 8: 4}
KITTY_SIZES = {
    4: {2: 8, 3: 6, 4: 8},
    5: {2: 8, 3: 7, 4: 6},
    6: {2: 6, 3: 6, 4: 6},
    7: {2: 10, 3: 8, 4: 6},
    8: {2: 12, 3: 10, 4: 8},
}
"""This gives the kitty's size by the number of players, and then of decks."""
USUAL = "usual"
ODD_TEAMS = gettext_noop("Fixed teams need four, six or eight players.")


def _decks_spelt(written: object) -> object:
    return str(written) if type(written) is int else written


@dataclass(frozen=True)
class Rules(ShengjiRules):
    players: int = switch(5, gettext_noop("Number of players"), span=SIZES)
    decks: str = switch(
        USUAL,
        gettext_noop("Number of decks"),
        gettext_noop("The usual is two decks for up to five players, and four for eight."),
        choices={
            USUAL: gettext_noop("As usual for the number of players"),
            "2": gettext_noop("Two decks"),
            "3": gettext_noop("Three decks"),
            "4": gettext_noop("Four decks"),
        },
        spelling=_decks_spelt,
    )
    teams: str = switch(
        "friends",
        gettext_noop("Teams"),
        choices={
            "friends": gettext_noop("The dealer calls friends"),
            "fixed": gettext_noop("Fixed, in alternate seats"),
        },
    )
    throw_fine: int = switch(
        0,
        gettext_noop("Fine for a failed throw"),
        gettext_noop("It counts against the side on which the thrower ends the hand."),
        span=(0, 10),
        needs="throws",
    )
    protect_sets: bool = switch(
        False,
        gettext_noop("Nobody has to break a wider set"),
        gettext_noop("For example, a triple need not give a pair when a pair is led."),
    )
    callable: str = switch(
        "plain",
        gettext_noop("Cards that may be called"),
        choices={
            "plain": gettext_noop("Any card that is not a trump"),
            "no_top": gettext_noop("No trump, and no top card of a suit"),
            "any": gettext_noop("Any card, even a trump"),
        },
    )
    join_twice: bool = switch(
        True,
        gettext_noop("One of the dealers can use up a call"),
        gettext_noop("Otherwise the call waits for the next copy that another player plays."),
    )
    short_team_bonus: bool = switch(
        True,
        gettext_noop("A short team gains one more level"),
        gettext_noop("The dealers are a short team if they end with fewer friends than calls."),
    )

    def __post_init__(self) -> None:
        if self.has_fixed_teams and self.players % 2:
            raise Conflict(Text(ODD_TEAMS))

    @property
    def has_fixed_teams(self) -> bool:
        return self.teams == "fixed"

    @property
    def seating(self) -> Seating:
        return Seating.alternating(self.players) if self.has_fixed_teams else Seating(self.players)

    @property
    def call_count(self) -> int:
        """Return how many friends the dealer calls."""
        return 0 if self.has_fixed_teams else self.players // 2 - 1

    @property
    def player_count(self) -> int:
        return self.players

    @property
    def deck_count(self) -> int:
        return USUAL_DECKS[self.players] if self.decks == USUAL else int(self.decks)

    @property
    def kitty_size(self) -> int:
        return KITTY_SIZES[self.players][self.deck_count]

    @property
    def protects_sets(self) -> bool:
        return self.protect_sets
