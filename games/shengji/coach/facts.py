"""What both coaches of the family can claim, and the values that go with a claim."""

from dataclasses import dataclass

from games.cards.deck import Card, Rank
from games.core.facts import Claim, EstimatedClaim, KnownClaim
from games.core.moves import Action, Seat
from games.core.text import gettext_noop as _


class Known(KnownClaim):
    # These describe the position.
    TRUMPS = _("Trumps: %(count)s yours, %(unseen)s unseen.")
    FINAL_POINTS = _(
        "The attackers took %(points)s points in tricks, and %(buried)s lay in the kitty."
    )
    TO_BURY = _("Bury %(count)s cards. Emptying a suit lets you ruff it.")
    DEALER_BURIES = _("The dealer is burying %(count)s cards.")
    # These describe what a play does in the trick.
    FORCED = _("The rules allow nothing but %(cards)s.")
    TOP_LEAD = _("No other hand can beat %(cards)s in that suit.")
    SAFE_THROW = _("No other hand can beat any part of %(cards)s, so the throw is safe.")
    TAKES = _("Playing %(cards)s takes the trick, with %(points)s points.")
    # These say what a choice does that its rival does not.
    BANKS_POINTS = _("It puts %(points)s points into a trick that your side takes.")
    KEEPS_POINTS = _("It keeps %(cards)s, and so %(points)s points, out of this trick.")
    KEEPS_TOP = _("It keeps %(cards)s, which nothing unseen beats in its suit.")
    KEEPS_HIGH = _("It keeps %(cards)s. Unseen cards of the suit above that: %(count)s.")
    KEEPS_TOP_TRUMP = _("It keeps %(cards)s, which no unseen trump beats.")
    KEEPS_HIGH_TRUMP = _("It keeps %(cards)s. Unseen trumps above that: %(count)s.")
    KEEPS_SET = _("It keeps %(cards)s for a later trick.")
    KEEPS_TOGETHER = _("It keeps %(cards)s together.")
    KEEPS_TRUMPS = _("It keeps %(cards)s. Trumps left in the hand: %(count)s.")
    KEEPS_FOR_LAST = _("It keeps %(cards)s to fight for the last trick, which decides the kitty.")
    EMPTIES = _("It leaves no %(suit)s. Trumps to ruff with: %(count)s.")
    SHORTENS = _("It shortens %(suit)s to %(count)s, nearer to a ruff.")
    DRAWS = _("It draws trumps: the hand holds %(count)s, against %(unseen)s unseen.")
    CANNOT_FAIL = _("It cannot fail as a throw.")
    # These are about the kitty.
    NOTHING_BURIED = _("No points are buried, so the kitty puts nothing at stake.")
    STAKE = _("It stakes %(points)s points on the last trick. Trumps to guard them: %(count)s.")
    UNGUARDED = _("It stakes %(points)s points on the last trick, with no trump to guard them.")
    BURIES_FEWER = _("It puts %(points)s fewer points at stake in the kitty.")
    # These are about declaring.
    HOW_TO_DECLARE = _("Show a level card (%(level)s) of a long suit, to make that suit trump.")
    STANDING_TRUMP = _("As things stand, the trump is %(suit)s. Your trumps: %(count)s.")
    NO_SHOWING = _("You have nothing that you may declare with now.")
    LEAVES_CHOICE = _("It leaves the choice of trumps to the others.")
    LEAVES_TRUMP = _("It lets %(suit)s stand.")
    SUIT_LENGTH = _(
        "Your %(suit)s, without level cards: %(count)s, against an even share of %(even)s."
    )
    TOP_TRUMPS = _(
        "Jokers and level cards: %(count)s in the hand, against an even share of %(even)s."
    )
    FIRST_HAND = _("In a first hand, the last to declare deals and takes the kitty.")
    MORE_CARDS_SHOWN = _("Showing %(count)s cards is harder to overturn.")


class Estimate(EstimatedClaim):
    CHANCE = _("Your side's chance of the trick seems %(chance)s.")
    THROW_STANDS = _(
        "Unseen cards beat a part of the throw. Its chance of standing seems %(chance)s."
    )
    BETTER_CHANCE = _(
        "Your side's chance of the trick seems %(chance)s, and otherwise %(otherwise)s."
    )
    LONGER_LEAD = _("It leads more cards at once, which should bring in more points.")
    SHORTER_LEAD = _("It leads fewer cards to a trick that may well be lost.")
    GIVES_POINTS = _("It puts %(points)s points into a trick that your side should take.")
    SHEDS_POINTS = _("It plays %(points)s points now, as I doubt that a safer trick will come.")
    NEXT_LEAD = _("It seems likelier to win you the next lead.")
    BURIES_MORE = _("I think that %(points)s more points are safer in the kitty than in the hand.")
    HOLD_BACK = _("You could declare %(suit)s, but I would hold back.")
    BETTER_TRUMPS = _("I think that declaring %(suit)s suits your hand better.")
    LEAVE_TRUMPS = _("I doubt that %(suit)s would suit your hand better than another's choice.")
    WOULD_DEAL = _("With this hand, I think it pays to be the dealer.")
    WOULD_NOT_DEAL = _("With this hand, I doubt that it pays to be the dealer.")
    NO_TRUMP = _("No-trump tends to favour the attackers.")
    NO_TRUMP_DEALER = _(
        "No-trump tends to favour the attackers, and declaring it would make you the dealer."
    )
    WAIT = _("More cards may show a better suit.")
    # These say how far apart two options are.
    CLOSE = _("I see little to choose between this and the next option.")
    ON_THE_WHOLE = _("I think it is better on the whole, though no one thing decides it.")
    AS_GOOD = _("It is about as good as the first choice.")
    COSTS = _("Over the hand, that should cost about %(points)s points.")


class Quote(KnownClaim):
    """A sentence that introduces another fact, and says which option that is about."""

    VERSUS = _("Compared with %(rival)s: %(reason)s")
    VERSUS_NEXT = _("Compared with the next option: %(reason)s")
    MY_WAY = _("My way: %(reason)s")
    INSTEAD = _("With %(best)s instead: %(reason)s")
    DRAWBACK = _("A drawback that I accept: %(reason)s")


class Judgement(EstimatedClaim):
    SAME = _("You chose %(mine)s, just as I would have.")
    AS_GOOD = _("You chose %(mine)s. That is about as good as my idea, %(best)s.")
    WORSE = _("You chose %(mine)s. I would have chosen %(best)s.")
    WORSE_CARDS = _(
        "You chose %(mine)s, as I would have, but other cards would have cost you less."
    )


class Badge(KnownClaim):
    RECOMMENDED = _("Recommended")
    SAFE_THROW = _("Safe throw")
    DRAWS = _("Draws trumps")
    RUFFS = _("Ruffs")
    GOES_AHEAD = _("Goes ahead")
    POINTS = _("%(points)s points")


class RuleOfThumb(EstimatedClaim):
    """The rule that a beginner or an intermediate went by."""

    DECLARE_AT_ONCE = _("It declares at the first chance.")
    PASS = _("It declares only while nobody has declared.")
    BURY_LOW = _("It buries low cards first, then points, and trumps last.")
    LEAD_ACE = _("It leads the top card of a suit.")
    LEAD_PAIR = _("It leads its lowest pair.")
    LEAD_LOWEST = _("It leads the lowest card in the hand.")
    FEED_PARTNER = _("It takes whoever is ahead for a partner, so points or low cards will do.")
    WIN_CHEAPLY = _("It goes ahead with the lowest cards that will do.")
    FOLLOW_LOWEST = _("Nothing in the hand goes ahead, so the lowest cards go.")
    TOO_SHORT = _("It judges by length that no declaration is worth making.")
    BURY_WEAK = _("It buries weak cards, and empties a suit if that is cheap.")


@dataclass(frozen=True)
class Fact:
    """A claim, with the values that its sentence names."""

    claim: Claim
    cards: tuple[Card, ...] = ()
    suit: str = ""
    suits: tuple[str, ...] = ()
    seats: tuple[Seat, ...] = ()
    level: Rank = ""
    count: int = 0
    unseen: int = 0
    even: float = 0
    """An average hand would have this `count`."""
    points: int = 0
    buried: int = 0
    chance: float = 0
    otherwise: float = 0
    """This is the chance that the rival option has."""
    move: Action | None = None
    rival_move: Action | None = None
    """A move is None if it is to wait for more cards."""
    reason: "Fact | None" = None
    """A `Quote` introduces this fact."""
    is_about_rival: bool = False
    """This is True for a fact about the coach's move that is shown beside another move."""
