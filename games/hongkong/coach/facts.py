"""Everything that the coach can claim about a position, and the values that go with a claim."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.core.facts import Claim, EstimatedClaim, KnownClaim
from games.core.moves import Action, Seat
from games.core.text import gettext_noop as _
from games.hongkong.setting import By
from games.mahjong import coaching
from games.mahjong.tiles import Tile


class Known(KnownClaim):
    # These describe the position.
    OVER = _("The hand is over.")
    COMPLETE = _("The hand is complete and may win.")
    FLOWER_WIN = _("Your bonus tiles may win at once, whatever your other tiles.")
    LOW_WALL = _("The wall is down to %(n)s.")
    HAND = _("The hand is %(shape)s.")
    AIM = _("Aim: %(aim)s, %(away)s from ready.")
    FARTHER_AIM = _(
        "Aim: %(aim)s, %(away)s from ready. Regardless of pattern, the hand is %(near)s from ready."
    )
    MINIMUM = _("To reach the minimum of %(least)s fan: %(patterns)s.")
    TILES_BARRED = _(
        "After a passed win, you can win on the %(tiles)s only by self-draw until you discard."
    )
    ALL_BARRED = _("After a passed win, you can win only by self-draw until you discard.")
    # These introduce the hand that a move leaves.
    AFTER_DISCARD = _("Without the %(tile)s the hand is %(shape)s.")
    AFTER_CLAIM = _("With this set, and then without the %(tile)s, the hand is %(shape)s.")
    AFTER_KONG = _("After the kong the hand is %(shape)s.")
    AFTER_PASS = _("After a pass the hand is %(shape)s.")
    # These are the shapes, which follow "the hand is".
    READY = _("ready, with %(live)s to win on")
    READY_TO_DRAW = _("ready only for a self-draw, with %(live)s to win on")
    PARTLY_READY = _("ready, with %(live)s to win on, but the %(tiles)s only by self-draw")
    TOO_SMALL = _("ready, but under %(least)s fan")
    DEAD_WAIT = _("ready, but with no live tile to win on")
    MUST_CHANGE = _("%(shape)s; for %(aim)s it is %(away)s from ready, and is helped by %(live)s")
    AWAY = _("%(near)s from ready")
    AWAY_FOR = _("%(away)s from ready for %(aim)s, and is helped by %(live)s")
    FARTHER_FOR = _(
        "%(near)s from ready regardless of pattern, but %(away)s for %(aim)s, which is helped by "
        "%(live)s"
    )
    # These compare the hand with the one that a rival move leaves.
    RIVAL_LIVE = _("%(said)s Discarding the %(tile)s would leave %(live)s.")
    RIVAL_AWAY = _("%(said)s If you %(rival)s, it is %(near)s from ready.")
    RIVAL_RULES_OUT = _("%(said)s If you %(rival)s, it can no longer make %(aim)s.")
    RIVAL_FARTHER = _("%(said)s If you %(rival)s, it is %(away)s from ready for %(aim)s.")
    # These say what a move or a win brings.
    WINS_NOW = _("The hand wins now, for at least %(fan)s fan and %(chips)s chips.")
    DISCARD_WIN = _("%(fan)s fan and %(chips)s chips on a discard")
    DRAWN_WIN = _("%(fan)s fan and %(chips)s chips by self-draw")
    PAYS = _("That would win at least %(wins)s.")
    DECLINES_WIN = _("It gives up a sure win of at least %(chips)s chips.")
    PAID_KONG = _("The kong collects %(chips)s chips at once, and draws a tile.")
    KONG_DRAWS = _("It draws a tile.")
    DRAWS_NEXT = _("You draw next unless someone claims, and a chow or pung gives up that draw.")
    # These describe another seat, and follow its name.
    CONCEALED = _("has made %(n)s discards with a concealed hand")
    ONE_SET = _("has declared one set")
    SETS = _("has declared %(n)s sets")
    # These warn of liability.
    FEEDS_FOURTH = _(
        "If %(who)s claims the %(tile)s for a fourth set, you become liable for their whole "
        "self-draw."
    )
    FEEDS_DRAGONS = _(
        "If %(who)s claims the %(tile)s for a third dragon set, you become liable for their "
        "whole self-draw."
    )
    FEEDS_KONG = _(
        "If %(who)s kongs the %(tile)s and wins on the replacement, you pay it all alone."
    )
    FEEDS_FLUSH = _("If the %(tile)s completes a full flush for %(who)s, you pay it all alone.")
    FRESH_TILE = _(
        "The %(tile)s is fresh and the wall is nearly empty: if it gives a win, "
        "you pay it all alone."
    )
    TWO_DRAGONS = _(
        "%(who)s has two dragon sets: whoever feeds the third is liable for their whole self-draw."
    )
    THREE_SETS = _(
        "%(who)s has three sets: whoever feeds a fourth is liable for their whole self-draw."
    )
    THREE_OF_A_SUIT = _(
        "%(who)s has three sets of one kind: whoever feeds a fourth of it is liable for their "
        "whole self-draw."
    )
    # These are the reasons of the beginner and the intermediate.
    PUNG = _("A pung makes a set at once.")
    CHOW = _("A chow fills a gap in the hand.")
    UNCHANGED = _("Passing keeps your hand as it is.")
    UNWANTED = _("The %(tile)s has no place in the hand that is wanted.")
    LONELIEST = _("The %(tile)s has the least company in the hand.")
    LONELIEST_PLAIN = _("Apart from the honours that score, the %(tile)s has the least company.")
    LEAVES_READY = _(
        "Discarding the %(tile)s leaves you ready, with %(live)s live tiles to win on."
    )
    LEAVES_AWAY = _(
        "Discarding the %(tile)s leaves you %(away)s from ready, with %(live)s live tiles that "
        "help."
    )
    NEARER = _("This set brings you nearer to a hand that may win.")
    REVIVES = _("No live tile helps your hand as it is, and this set gives you some again.")
    FREE_KONG = _("The kong leaves the hand that is wanted no farther away, and draws a tile.")
    # These belong to a verdict.
    SAME_MOVE = coaching.SAME_MOVE
    MY_WAY = coaching.MY_WAY
    # These are badges.
    RECOMMENDED = coaching.RECOMMENDED
    FASTEST = _("Fastest")


class Estimate(EstimatedClaim):
    # These are about the seat's own hand.
    CHANCES = _("That wins about %(chance)s of the time, for at least %(wins)s.")
    SECOND_AIM = _("%(worth)s It also keeps %(aim)s in reach.")
    WALL_EMPTY = _("The wall is empty, so only safety counts now.")
    NO_WAY = _("I see no likely way to a win, so safety comes first.")
    NO_PLAN = _(
        "No plan reaches %(least)s fan now. Discarding the %(tile)s keeps the biggest one nearest."
    )
    GIVES_UP_WIN = _(
        "It gives up %(chips)s sure chips, to play on for a hand worth about %(worth)s on average."
    )
    EIGHTH_FLOWER = _(
        "The chance of drawing the eighth bonus tile is about %(chance)s, for %(chips)s chips."
    )
    # These say what puts the recommended move ahead of its rival.
    LIKELIER = _(
        "%(said)s It wins about %(chance)s of the time, against %(other)s if you %(rival)s."
    )
    BIGGER = _("%(said)s A win averages about %(chips)s chips, against %(other)s if you %(rival)s.")
    MORE_WAYS = _(
        "%(said)s Counting all its ways to win, it is worth about %(worth)s chips, against "
        "%(other)s if you %(rival)s."
    )
    AS_GOOD = _("%(said)s To %(rival)s is about as good.")
    AHEAD = _("%(said)s All told, it is about %(worth)s chips better than to %(rival)s.")
    SAFER = _(
        "The %(tile)s looks safer: it gives away about %(risk)s chips on average, against "
        "%(other)s for the %(tiles)s."
    )
    SPARES_DISCARD = _(
        "It spares you discarding the %(tiles)s now, which gives away about %(other)s chips on "
        "average."
    )
    TIME_TO_FOLD = _(
        "Time to fold: going on with the %(tiles)s risks about %(risk)s chips more on average, "
        "to gain only about %(worth)s."
    )
    # These are about danger.
    WATCH = _(
        "Watch %(who)s, who %(sign)s: about %(chance)s to be ready, for some %(chips)s chips."
    )
    SEEMS_TO_WANT = _("%(shows)s and seems to want %(aim)s")
    DANGEROUS = _(
        "The %(tile)s is dangerous: about %(chance)s to give a win, at some %(chips)s "
        "chips. %(who)s %(sign)s."
    )
    DISCARDED_BEFORE = _("The %(tile)s is fairly safe: %(who)s has discarded one.")
    NO_PAIR_LEFT = _("The %(tile)s is fairly safe: too few are unseen for anyone to hold a pair.")
    DEAL_IN_CHANCE = _("The chance that the %(tile)s gives a win is about %(chance)s.")
    # These belong to a verdict.
    CLOSE_MOVE = coaching.CLOSE_MOVE
    WORSE_MOVE = coaching.WORSE_MOVE
    # These are badges.
    SAFEST = coaching.SAFEST
    FOLD = _("Fold")


WORTH_CLAIMS = (Estimate.AS_GOOD, Estimate.AHEAD, Estimate.MORE_WAYS)
"""These give the expert's own measure of a move's worth."""


@dataclass(frozen=True)
class Aim:
    """A kind of hand. With no pattern and no pung, it is any four sets and a pair."""

    patterns: tuple[str, ...] = ()
    suit: str = ""
    """A flush is in this suit."""
    pungs: tuple[Tile, ...] = ()
    """The hand must have a pung of each of these honours."""


@dataclass(frozen=True)
class Fact:
    """A claim and its values. The fields that a claim has no use for keep their defaults."""

    claim: Claim
    move: Action | None = None
    """The fact is about this move and the hand that it leaves, or else about the hand as held."""
    tile: Tile | None = None
    """This tile is discarded by the move or straight after it, or is added to a pung."""
    rival: Action | None = None
    rival_tile: Tile | None = None
    seat: Seat | None = None
    aim: Aim | None = None
    near: int = 0
    """This is the distance from ready in any pattern, as the `waits` ask gives it."""
    away: int = 0
    """This is the distance from ready for the aim, with tiles that are held or live."""
    live: tuple[Tile, ...] = ()
    """This has an entry for each unseen copy."""
    tiles: tuple[Tile, ...] = ()
    count: int = 0
    by: By | None = None
    patterns: Mapping[str, int] = field(default_factory=dict)
    """These are the patterns of one win, each with its fan."""
    chips: int = 0
    chance: float = 0
    worth: float = 0
    risk: float = 0
    other: float = 0
    """This is the rival's figure, of the same kind as the one that the sentence sets it against."""
    quoted: tuple["Fact", ...] = ()
    """The sentence contains the words of these facts."""
