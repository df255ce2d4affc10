"""The frozen values that pass between a game and its table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Final, Self

from games.inputs import Json
from games.text import Text, gettext_noop

Seat = int
Face = str
"""A card or tile in the notation: `10H`, `5m`."""
Action = str
"""A verb and its arguments in the notation: `discard 5m`, `play 2S 2D`, `pass`."""
AS: Final = " as "
"""Joins an action to the reading that is meant: `play 7S 7D 7C 2H 2H as bomb:5:7`."""

TABLE: Final = None
"""The actor when no seat acts: a timer fell due, the host changed, a player left."""
Actor = Seat | None

Stacks = tuple[tuple[Face, ...], ...]
"""A hand in groups, from left to right."""

LEVELS = {
    "beginner": gettext_noop("Beginner"),
    "intermediate": gettext_noop("Intermediate"),
    "expert": gettext_noop("Expert"),
}
"""The levels that a game's bots may have, the weakest first."""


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


@dataclass(frozen=True)
class Event:
    """Something that everyone at the table saw."""

    kind: str
    seat: Seat | None = None
    pieces: tuple[Face, ...] = ()
    number: int | None = None

    def to_json(self) -> Json:
        counted = {} if self.number is None else {"number": self.number}
        return {"kind": self.kind, "seat": self.seat, "pieces": list(self.pieces), **counted}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(data["kind"], data["seat"], tuple(data["pieces"]), data.get("number"))


@dataclass(frozen=True)
class Phrase:
    """How a kind of event is told."""

    line: str
    """In the log. May use `%(name)s` for the seat, `%(pieces)s` and `%(number)s`."""
    call: str = ""
    """The caption at the seat, for what a player would call aloud."""
    routine: bool = False
    """Told in a replay, but left out of the table's log."""
    sound: str = ""
    """One of the effects in static/js/sound/effects.js."""
    spoken: str = ""
    """What is said aloud and captioned, if not just the call. May use `%(pieces)s`."""


NAMED: Final = "%(pieces)s"
"""As `Phrase.spoken`: the pieces' name and no more."""


class Allowance(Enum):
    """Which of the host's clocks times a prompt. Only a claim's asking may be a secret."""

    TURN = "turn"
    CLAIM = "claim"


@dataclass(frozen=True)
class Option:
    action: Action
    pieces: tuple[Face, ...] = ()
    """Drawn on its button."""

    @property
    def verb(self) -> str:
        return self.action.partition(" ")[0]


@dataclass(frozen=True)
class Select:
    """Choose pieces from the hand. The action is the verb followed by their faces."""

    verb: str
    least: int
    most: int
    forced: tuple[Face, ...] = ()
    """The pieces, when there is only one legal choice."""
    doubtful: tuple[Face, ...] = ()
    """Pieces that are so seldom meant that the page asks once, in the words of `doubt`."""
    doubt: Text | None = None


@dataclass(frozen=True)
class Prompt:
    """What one seat may do now."""

    options: tuple[Option, ...] = ()
    select: Select | None = None
    default: Action | None = None
    """Played when time runs out. With none, answering is optional and play does not wait."""
    allowance: Allowance = Allowance.TURN
    skips_offline: bool = False
    """Whether the default is played once everyone who is still asked is offline."""

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(option.action for option in self.options)

    @property
    def is_idle(self) -> bool:
        """Nothing can be chosen yet, as in a deal before the first card that may be shown."""
        return not (self.options or self.select or self.default)


@dataclass(frozen=True)
class Timer:
    delay: float
    action: Action
    """Carries its own step number, so that it applies once."""
    is_window: bool = False
    """Whether it is people's time to answer, which is counted down in front of them."""
    is_skippable: bool = False
    """Whether it only gives people time to watch, so that they may all agree to cut it short."""


@dataclass(frozen=True)
class Waiting:
    step: int
    """Public, and never repeated in a hand. It lasts through a claim window or a paced deal."""
    prompts: Mapping[Seat, Prompt] = field(default_factory=dict)
    timer: Timer | None = None
    is_decided: bool = False
    """Only the timer stands before the result, so the hand can no longer be given up."""


@dataclass(frozen=True)
class Progress:
    """A deal that is under way."""

    dealt: int
    total: int
    largest_hand: int
    """When it is over."""


@dataclass(frozen=True, kw_only=True)
class View:
    """What one seat, or the public, may see. Each game adds its own fields."""

    seat: Seat | None
    hand: tuple[Face, ...]
    """In the game's own order."""
    drawn: Face | None = None
    """The piece of `hand` that has just arrived, and is shown apart."""
    prompt: Prompt | None
    note: Text | None = None
    """For this seat alone, such as why a complete hand may not win."""
    turn: Seat | None
    """Whose turn it is. Never who may claim."""
    claiming: bool = False
    """That seat has played, and the others are being given their chance to answer."""
    dealer: Seat | None = None
    pending: Mapping[Seat, int] = field(default_factory=dict)
    """Score that has changed hands already, and will be part of the result."""
    marked: Mapping[Face, str] = field(default_factory=dict)
    """The faces that are special in this hand, each with a word such as `wild`."""
    partner_hand: tuple[Face, ...] | None = None
    """Filled in by the table, for a person in a room whose partners play face up."""
    dealing: Progress | None = None
    arrived: tuple[Face, ...] = ()
    """Pieces of `hand` that are new to it and are marked, such as a kitty just taken."""


@dataclass(frozen=True)
class Preview:
    """A selection named, or the reason that it cannot be played."""

    legal: bool
    text: Text
    pieces: tuple[Face, ...] = ()
    readings: tuple[tuple[str, Text], ...] = ()
    """The ways to play it, the strongest first, when the action must say which."""


@dataclass(frozen=True)
class Advice:
    action: Action
    reasons: tuple[Text, ...] = ()
    label: Text | None = None
    pieces: tuple[Face, ...] = ()
    """What to select in order to follow it."""
    badges: tuple[Text, ...] = ()

    @property
    def reading(self) -> str:
        return self.action.partition(AS)[2]


@dataclass(frozen=True)
class Verdict:
    """A seat's decision, beside the coach's own."""

    agrees: bool
    text: Text
    reasons: tuple[Text, ...] = ()
    cost: float = 0
    """How much worse it was than the coach's choice, in the unit of the game's evaluation."""


@dataclass(frozen=True)
class Coaching:
    overview: tuple[Text, ...]
    options: tuple[Advice, ...] = ()
    """The recommended one first. Empty when the seat is not being asked."""
    verdict: Verdict | None = None
    plan: Stacks = ()
    """The groups that the coach sees in the hand."""
    played: Advice | None = None
    """For someone who watches a bot: its last move, with its reasons."""


@dataclass(frozen=True)
class Decision:
    """An action, with the view from which it was chosen."""

    view: View
    action: Action


@dataclass(frozen=True)
class Share:
    """One seat's part of a result."""

    seat: Seat
    change: int
    won: bool
    outcome: str
    """A key of the game's `outcomes`, counted on profiles."""


@dataclass(frozen=True)
class Result:
    shares: tuple[Share, ...]
    standing: Json
    """What the next deal starts from."""
    next_dealer: Seat | None
    match_over: bool
    details: Json
    """All that the settlement shows, since a stored result is never recomputed."""
    champions: tuple[Seat, ...] | None = None
    """Who won the match, where that need not be who won its last hand."""

    def won_match(self, share: Share) -> bool | None:
        if not self.match_over:
            return None
        return share.won if self.champions is None else share.seat in self.champions

    def to_json(self) -> Json:
        data = {**vars(self), "shares": [dict(vars(share)) for share in self.shares]}
        champions = data.pop("champions")
        return data if champions is None else data | {"champions": list(champions)}


@dataclass(frozen=True)
class Pile:
    """Pieces in one place. A hidden pile's list is the state's own, so it can be reshuffled."""

    pieces: list[Face]
    seen_by: frozenset[Seat] | None = None
    """None if face up."""
