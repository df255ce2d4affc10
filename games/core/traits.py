"""The fixed facts about a game that the hall needs in order to run it."""

from dataclasses import dataclass

from games.core.moves import Seat
from games.core.text import gettext_noop


@dataclass(frozen=True)
class Traits:
    sizes: tuple[int, ...] = (4,)
    """These are the numbers of players that the game allows."""
    levels: tuple[str, ...] = ()
    """These are the bots' difficulties, the default first. A game with none has no bots."""
    partnerships: bool = False
    """If this is set, alternate seats play as two teams. `Game.seating` can say otherwise."""
    one_at_a_time: bool = False
    """This is True when only one piece can be selected at a time, and a second tap plays it."""
    grace: float = 20
    """A seat is held this many seconds for a player who has dropped."""
    join_mid_hand: bool = True
    turn_seconds: int | None = 60
    """This is the time for a turn among several people, unless the host sets another."""
    opening_score: int = 0
    hosted: bool = False
    """If this is set, the table sends the engine the actions `host N` and `left N`."""
    coach: str = ""
    """The coach gives the advice of the bot of this difficulty. With "", the game has no coach."""
    open_partner: bool = False
    """If this is set, a room may show each person their partner's hand."""
    bot_pause: float | None = None
    """A bot waits this many seconds before its turn. None is the table's usual pause."""
    claims: bool = True
    """This is set if any prompt runs on the time limit for claims."""
    fixed_seats: bool = False
    """If this is set, people keep their seats through a match, whose score sheet is by seat."""
    refereed: bool = True
    """A game without a referee is played under the free policy, where people keep their
    own score.
    """
    hints: bool = False
    """If this is set, the game implements `Game.hints`, and a room may offer the Hint button."""
    plays_for_levels: bool = False
    """If this is set, a hand's score is a number of levels, and otherwise a number of chips."""

    @property
    def seats(self) -> range:
        """Return the seats of the game's largest table."""
        return range(max(self.sizes))

    @property
    def quick_levels(self) -> tuple[str, ...]:
        """Return the difficulties whose bots do not search."""
        return tuple(level for level in self.levels if level != MASTER)

    def opposite(self, seat: Seat) -> Seat:
        return (seat + len(self.seats) // 2) % len(self.seats)


MASTER = "master"
"""This difficulty searches, so its moves take far longer than the others'."""

LEVELS = {
    "beginner": gettext_noop("Beginner"),
    "intermediate": gettext_noop("Intermediate"),
    "expert": gettext_noop("Expert"),
    MASTER: gettext_noop("Master"),
}
"""These are the difficulties that a game's bots may have, the weakest first."""
