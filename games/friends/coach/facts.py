"""Everything that the coach can claim about a position, and the values that go with a claim.

A `Known` claim follows from the seat's view, so it holds wherever the hidden cards lie, and a test
checks each one against the whole state. An `Estimate` is the expert's opinion, and is worded so.
"""

from dataclasses import dataclass
from enum import Enum

from games.cards.deck import Card
from games.core.moves import Seat
from games.core.text import Param, Text
from games.core.text import gettext_noop as _
from games.friends.calls import Call
from games.friends.coach.labels import seat_name
from games.friends.view import FriendsView
from games.shengji import words
from games.shengji.coach.labels import percent


class Known(Enum):
    # These describe the position.
    DEALER = _("You are the dealer.")
    FRIEND = _("You are on the dealer's side.")
    ATTACKER = _("You are an attacker.")
    CANNOT_JOIN = _("You hold no card of an open call, so you will be an attacker.")
    HOLDS_CALLED = _("You hold %(cards)s, which the dealer has called.")
    TOTAL = _("The attackers have %(points)s points, and win with %(count)s.")
    OPEN_TOTAL = _(
        "Those who have not joined the dealer have %(points)s points. Attackers win with %(count)s."
    )
    TRUMPS = _("Trumps: %(count)s yours, %(unseen)s unseen.")
    SHOWN_OUT = _("Out of %(suit)s: %(seats)s.")
    # These describe what a play does in the trick.
    TOP_LEAD = _("No other hand can beat %(cards)s in that suit.")
    SAFE_THROW = _("No other hand can beat any part of %(cards)s, so the throw is safe.")
    GOES_AHEAD = _("It goes ahead for now.")
    MAY_RUFF = _("Out of %(suit)s, and not known to be out of trumps: %(seats)s.")
    TAKES = _("Playing %(cards)s takes the trick, with %(points)s points.")
    GOES_TO = _("The trick goes to %(seats)s, with %(points)s points.")
    JOINS = _("It answers the call, so you join the dealer.")
    SPENDS_CALL = _("It uses up a call, so your side will be a friend short.")
    # These say what a choice does that its rival does not.
    KEEPS_POINTS = _("It keeps %(cards)s, and so %(points)s points, out of this trick.")
    KEEPS_TOP = _("It keeps %(cards)s, which nothing unseen beats in its suit.")
    KEEPS_HIGH = _("It keeps %(cards)s. Unseen cards of the suit above that: %(count)s.")
    KEEPS_SET = _("It keeps %(cards)s for a later trick.")
    KEEPS_TOGETHER = _("It keeps %(cards)s together.")
    KEEPS_TRUMPS = _("It keeps %(cards)s. Trumps left in the hand: %(count)s.")
    KEEPS_FOR_LAST = _("It keeps %(cards)s to fight for the last trick, which decides the kitty.")
    EMPTIES = _("It leaves no %(suit)s. Trumps to ruff with: %(count)s.")
    SHORTENS = _("It shortens %(suit)s to %(count)s, nearer to a ruff.")
    DRAWS = _("It draws trumps: the hand holds %(count)s, against %(unseen)s unseen.")
    STAYS_OUT = _("It does not answer the call, so you do not join the dealer yet.")
    SAVES_CALL = _("It does not use up a call, which the other play would.")
    PLAYS_EARLY_COPY = _("It gets rid of %(cards)s while that does not answer the call.")
    KEEPS_CALLED = _("It keeps %(cards)s, whose call is still open.")
    CANNOT_FAIL = _("It cannot fail as a throw.")
    # These are about the kitty.
    NOTHING_BURIED = _("No points are buried, so the kitty puts nothing at stake.")
    STAKE = _("It stakes %(points)s points on the last trick. Trumps to guard them: %(count)s.")
    BURIES_FEWER = _("It puts %(points)s fewer points at stake in the kitty.")
    KEEPS_ENTRY = _("It keeps %(cards)s, to lead towards a call of %(call)s.")
    # These are about a call.
    COPIES = _("Copies of %(cards)s: %(count)s in your hand, and %(unseen)s in the other hands.")
    PAST_OWN = _("If you play your own %(count)s first, only another player can answer it.")
    NOT_HELD = _("You do not hold %(cards)s, so you cannot use up the call yourself.")
    TOP_CALL = _("Nothing in its suit beats %(cards)s.")
    HIGHER_CALL = _("It is nearer to the top of its suit.")
    ENTRY = _("You can lead %(cards)s towards it.")
    NO_ENTRY = _("You have no lower card of that suit to lead towards it.")
    UNANSWERABLE = _("No other player can answer it.")
    ANSWERABLE = _("Another player can answer it.")
    MORE_COPIES = _("The other hands hold more copies of it: %(count)s.")
    # These are about declaring.
    NO_SHOWING = _("You have nothing that you may declare with now.")
    LEAVES_CHOICE = _("It leaves the choice of trumps to the others.")
    LEAVES_TRUMP = _("It lets %(suit)s stand.")
    SUIT_LENGTH = _("Your %(suit)s, without level cards: %(count)s.")
    TOP_TRUMPS = _("Your jokers and level cards: %(count)s.")
    FIRST_HAND = _("In a first hand, the last to declare deals and takes the kitty.")
    MORE_CARDS_SHOWN = _("Showing %(count)s cards is harder to overturn.")


class Estimate(Enum):
    LIKELY_FRIEND = _("My guess at a friend is %(seats)s: the chance seems %(chance)s.")
    WOULD_JOIN = _("I think you would do better with the dealer than against.")
    WOULD_STAY = _("I think you would do better as an attacker.")
    SAME_SIDE = _("The chance that %(seats)s ends on your side seems %(chance)s.")
    CHANCE = _("Your side's chance of the trick seems %(chance)s.")
    THROW_STANDS = _(
        "Unseen cards beat a part of the throw. Its chance of standing seems %(chance)s."
    )
    BETTER_CHANCE = _("Your side's chance of the trick seems %(chance)s, and otherwise %(rival)s.")
    LONGER_LEAD = _("It leads more cards at once, which should bring in more points.")
    SHORTER_LEAD = _("It leads fewer cards to a trick that may well be lost.")
    GIVES_POINTS = _("It puts %(points)s points into a trick that your side should take.")
    SHEDS_POINTS = _("It plays %(points)s points now, as I doubt that a safer trick will come.")
    NEXT_LEAD = _("It seems likelier to win you the next lead.")
    CASHES = _("It leads %(cards)s now, since a winner that waits may be ruffed or never led.")
    SAVES_WINNERS = _("It should leave you more to lead afterwards.")
    SEEKS_FRIEND = _("Leading %(suit)s may bring out the called card, and so a friend.")
    AVOIDS_CALL = _("It seems less likely to let a called card take the trick.")
    BURIES_MORE = _("I think that %(points)s more points are safer in the kitty than in the hand.")
    SOONER = _("It should be answered sooner.")
    SPREADS_CALLS = _("With different cards called, one player is less likely to answer twice.")
    SHORTER_SUIT = _("You hold fewer cards of that suit, so the others are less likely to ruff it.")
    BETTER_TRUMPS = _("I think this trump suits your hand better.")
    LEAVE_TRUMPS = _("I doubt that this trump would suit your hand better than another's choice.")
    WOULD_DEAL = _("With this hand, I think it pays to be the dealer.")
    WOULD_NOT_DEAL = _("With this hand, I doubt that it pays to be the dealer.")
    NO_TRUMP = _("No-trump tends to favour the attackers.")
    WAIT = _("More cards may show a better suit.")
    CLOSE = _("I see little to choose between this and the next option.")


@dataclass(frozen=True)
class Fact:
    """A claim, with the values that its sentence names."""

    claim: Known | Estimate
    cards: tuple[Card, ...] = ()
    suit: str = ""
    seats: tuple[Seat, ...] = ()
    count: int = 0
    unseen: int = 0
    points: int = 0
    chance: float = 0
    rival: float = 0
    """This is the chance that the other option has."""
    call: Call | None = None

    def text(self, view: FriendsView) -> Text:
        params: dict[str, Param] = {
            "cards": words.named(self.cards) if self.cards else "",
            "suit": words.suit(self.suit) if self.suit else "",
            "seats": words.listed([seat_name(s, view) for s in self.seats]) if self.seats else "",
            "count": self.count,
            "unseen": self.unseen,
            "points": self.points,
            "chance": percent(self.chance),
            "rival": percent(self.rival),
            "call": self.call.name if self.call else "",
        }
        line = self.claim.value
        return Text(line, **{key: value for key, value in params.items() if f"%({key})s" in line})
