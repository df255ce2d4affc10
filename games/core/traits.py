"""The fixed facts about a game that the hall needs in order to run it."""

from dataclasses import dataclass

from games.core.moves import Seat
from games.core.text import gettext_noop


@dataclass(frozen=True)
class Traits:
    sizes: tuple[int, ...] = (4,)
    """How many may play."""
    levels: tuple[str, ...] = ()
    """The bots' levels, the default first. A game with none has no bots."""
    partnerships: bool = False
    """Whether opposite seats play as a team."""
    one_at_a_time: bool = False
    """Whether raising a piece lowers the last, and a second tap plays it."""
    grace: float = 20
    """Seconds that a seat is held for someone who has dropped."""
    join_mid_hand: bool = True
    turn_seconds: int | None = 60
    """The time for a turn among people, unless the host sets another."""
    opening_score: int = 0
    hosted: bool = False
    """Whether the table tells the engine `host N` and `left N`."""
    coach: str = ""
    """The level of bot whose advice the coach gives. A game with none has no coach."""
    open_partner: bool = False
    """Whether a room may show each person their partner's hand."""
    bot_pause: float | None = None
    """Seconds before a bot takes its turn, if not the table's usual pause."""
    claims: bool = True
    """Whether any prompt runs on the claim clock."""
    fixed_seats: bool = False
    """Whether people keep their seats until a match is over, since its score sheet is by seat."""
    refereed: bool = True
    """If not, people keep their own score and level, and between hands the host alone orders the
    seats, changes the switches and deals."""

    @property
    def seats(self) -> range:
        """The seats of a full table."""
        return range(max(self.sizes))

    def opposite(self, seat: Seat) -> Seat:
        return (seat + len(self.seats) // 2) % len(self.seats)


LEVELS = {
    "beginner": gettext_noop("Beginner"),
    "intermediate": gettext_noop("Intermediate"),
    "expert": gettext_noop("Expert"),
}
"""The levels that a game's bots may have, the weakest first."""
