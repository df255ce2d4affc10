"""Everything that the coach can claim, and the values that go with a claim."""

from dataclasses import dataclass

from games.core.facts import Claim, EstimatedClaim, KnownClaim
from games.core.moves import Action, Seat
from games.core.text import gettext_noop as _
from games.mahjong import coaching
from games.mahjong.tiles import Tile


class Known(KnownClaim):
    # These describe the position.
    OVER = _("The hand is over.")
    DICE = _("The dice choose the earth tile, and the next of its suit is the king.")
    NO_KING = _("With no king (%(king)s) the hand is hard: it doubles, and may win on a discard.")
    HEAVEN = _(
        "With %(n)s kings (%(king)s) a self-draw adds %(fan)s fan, but no discard wins the hand."
    )
    DECLARED_KING = _(
        "The hand has declared, so it may win on a discard even with a king (%(king)s)."
    )
    KING_MAY_BE_HARD = _("A king (%(king)s) is wild, and the hand is hard if it stands for itself.")
    KING_IS_SOFT = _("A king (%(king)s) is wild, but with it only a big hand wins on a discard.")
    HAND_IS = _("The hand is %(shape)s.")
    WATCH = _("Watch %(who)s.")
    # These are quoted as the `who` of another sentence.
    SEAT_DECLARED = _("%(who)s (declared ready)")
    SEAT_KONGED = _("%(who)s (ready since its kong)")
    SEAT_ONE_SUIT = _("%(who)s (%(n)s melds of %(suit)s)")
    SEAT_EYES = _("%(who)s (%(n)s melds of eyes)")
    SEAT_PUNGS = _("%(who)s (%(n)s pungs)")
    SEAT_MELDS = _("%(who)s (%(n)s melds)")
    # These are quoted as the `shape` of another sentence.
    SHORT = _("%(n)s tiles short of %(pattern)s, with %(live)s to bring it nearer")
    READY = _("ready on %(live)s, of which %(n)s can also win as a discard")
    READY_TO_DRAW = _("ready on %(live)s, by self-draw only")
    READY_ON_NOTHING = _("ready, but with no live tile to win on")
    # These say what a move does.
    WINS = _("The hand wins, for %(fan)s fan.")
    FALSE_WIN = _("The hand may not win here, so the call costs %(points)s points.")
    IS_LOCKED = _("The hand is locked, so the %(tile)s that it drew must go.")
    DISCARD_LEAVES = _("Discarding the %(tile)s leaves the hand %(shape)s.")
    CHOW_LEAVES = _("The chow, and then discarding the %(tile)s, leaves the hand %(shape)s.")
    PUNG_LEAVES = _("The pung, and then discarding the %(tile)s, leaves the hand %(shape)s.")
    PASS_LEAVES = _("Passing leaves the hand %(shape)s.")
    DECLARING_LEAVES = _("Declaring is worth 2 fan, and locks the hand: %(shape)s.")
    KONG_FAN = _("A win on one of them is worth at least %(fan)s fan.")
    KEEPS_THREE_EARTH = _("It keeps three earth tiles, so the hand can still win at its next draw.")
    PASSES_UP_WIN = _("It passes up a win of %(fan)s fan.")
    PLAYS_ON = _("It passes up the earth win for now. In a complete hand those tiles add 2 fan.")
    DRAW_FAN = _("Completing the hand by self-draw is then worth %(fan)s fan.")
    DRAW_FAN_RANGE = _("Completing the hand by self-draw is then worth %(fan)s to %(n)s fan.")
    ALSO_NEAR = _("The hand is also %(n)s tiles short of %(pattern)s.")
    LAST_KING_GOES = _("The last king goes, so a win with no king is hard and doubles.")
    SPLITS_TWO_EARTH = _("It splits two earth tiles, with which drawing a third would win at once.")
    # These compare a move with another.
    NEARER = _("That is nearer than choosing to %(other)s.")
    LIVE_AGAINST = _("That is %(mine)s live tiles, against %(theirs)s for choosing to %(other)s.")
    MORE_ON_DISCARD = _(
        "It can win on %(n)s live tiles as a discard, against %(theirs)s for choosing to %(other)s."
    )
    KEEPS_PATTERN = _("It keeps %(pattern)s within %(n)s tiles.")
    SAVES_PATTERN = _("Choosing to %(other)s would give up %(pattern)s, which is %(n)s tiles away.")
    KEEPS_TWO_EARTH = _("It keeps two earth tiles, and drawing a third wins at once.")
    BECOMES_HARD = _("It leaves no king, so the hand is hard and doubles.")
    # The beginner and the intermediate bot give these reasons.
    UNCHANGED = _("Passing keeps the hand as it is.")
    NEVER_KONGS = _("The hand is locked, and this bot never kongs, so the %(tile)s goes.")
    PLAIN_PUNG = _("A pung is one more set.")
    IDLE_PUNG = _("This bot pungs whenever it can, even if a plain hand comes no nearer.")
    PLAIN_CHOW = _("This chow brings a plain hand nearer.")
    PLAIN_DISCARD = _("No other discard leaves a plain hand nearer than the %(tile)s does.")
    AIMS = _("Discarding the %(tile)s leaves %(pattern)s %(away)s away, with %(live)s live tiles.")
    SET_IS_NEARER = _("This set brings the hand nearer to %(pattern)s.")
    KONGS = _("The kong turns up three tiles, and %(live)s live ones would win.")
    DECLARES = _("Declaring is worth 2 fan, and %(live)s live tiles would win.")


class Estimate(EstimatedClaim):
    MAY_BE_READY = _("Watch %(who)s: the chance that it is ready is about %(chance)s.")
    OUTLOOK = _("From there it wins about %(chance)s of the time, for about %(points)s points.")
    HOPELESS = _("From there I see next to no chance of winning.")
    KONG_HITS = _(
        "The kong turns up three tiles: with %(live)s, one wins about %(chance)s of the time."
    )
    KONG_OUTLOOK = _("Counting later turns too, the hand wins about %(chance)s of the time.")
    KONG_RISK = _("It gives another seat the win about %(chance)s of the time.")
    DANGER = _(
        "The %(tile)s gives a win away about %(chance)s of the time, most likely to %(who)s."
    )
    TOO_RISKY = _(
        "Choosing to %(other)s looks better for the hand, but its risk is about %(their_chance)s."
    )
    LOWEST_RISK = _("I put its risk of giving a win away at about %(chance)s, the lowest here.")
    SET_IS_BETTER = _("This bot rates the hand higher with the set, and aims for %(pattern)s.")
    # These say what puts a move ahead of another.
    LIKELIER = _(
        "I rate its chance of winning higher: about %(chance)s,"
        " against %(their_chance)s for choosing to %(other)s."
    )
    LARGER = _(
        "I expect a bigger win: about %(points)s points,"
        " against %(theirs)s for choosing to %(other)s."
    )
    SAFER = _(
        "I put its risk of giving a win away at about %(chance)s,"
        " against %(their_chance)s for choosing to %(other)s."
    )
    PASS_IS_SAFE = _(
        "Passing risks nothing, while the discard after choosing to %(other)s"
        " gives a win away about %(their_chance)s of the time."
    )
    FEEDS_LESS = _("I think it less likely to feed a chow or pung than choosing to %(other)s.")
    RATED_HIGHER = _("Weighing what it may win and lose, I rate it above choosing to %(other)s.")
    CLOSE = _("I rate it only a little above choosing to %(other)s.")
    # These are the badges and the verdicts.
    RECOMMENDED = coaching.RECOMMENDED
    SAFEST = coaching.SAFEST
    SAME_MOVE = coaching.SAME_MOVE
    AS_GOOD = coaching.CLOSE_MOVE
    WORSE = coaching.WORSE_MOVE
    MY_WAY = coaching.MY_WAY


@dataclass(frozen=True)
class Choice:
    action: Action
    discard: Tile | None = None
    """This tile is discarded, either by the action itself or after its chow or pung."""


@dataclass(frozen=True)
class Fact:
    claim: Claim
    move: Choice | None = None
    """The fact is about this move. Without one, it is about the position as it stands."""
    other: Choice | None = None
    """The move is compared with this one."""
    count: int = 0
    their_count: int = 0
    chance: float = 0
    their_chance: float = 0
    fan: int = 0
    points: int = 0
    live: tuple[tuple[Tile, int], ...] = ()
    """This pairs each kind of tile that would help with its live copies, if it has any."""
    patterns: tuple[str, ...] = ()
    """If there are several, they are equally near, and each live tile helps at least one."""
    king: Tile = ""
    suit: str = ""
    seat: Seat | None = None
    quoted: "Fact | None" = None
    """This fact supplies the sentence's `shape`, `who` or `reason`."""
