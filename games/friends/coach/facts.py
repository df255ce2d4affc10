"""What only Finding Friends' coach claims. The rest is in `games.shengji.coach.facts`."""

from dataclasses import dataclass, field

from games.core.facts import EstimatedClaim, KnownClaim
from games.core.text import gettext_noop as _
from games.friends.calls import Call
from games.shengji.coach.facts import Fact


class FriendsKnown(KnownClaim):
    # These describe the position.
    DEALER = _("You are the dealer.")
    FRIEND = _("You are on the dealer's side.")
    ATTACKER = _("You are an attacker.")
    CANNOT_JOIN = _("You hold no card of an open call, so you will be an attacker.")
    HOLDS_CALLED = _("You hold %(cards)s, which the dealer has called.")
    TOTAL = _("The attackers have %(points)s points, and win with %(count)s.")
    ENOUGH = _("The attackers have %(points)s points, and needed only %(count)s to win.")
    OPEN_TOTAL = _(
        "Those who have not joined the dealer have %(points)s points. Attackers win with %(count)s."
    )
    SHOWN_OUT = _("Out of %(suit)s: %(seats)s.")
    TO_BURY = _("Bury %(count)s cards. Keep a low card of a suit that you mean to call.")
    TO_CALL = _("Call a high card of a suit that you can lead.")
    DEALER_CALLS = _("The dealer is calling friends, and then leads.")
    # These describe what a play does in the trick.
    GOES_AHEAD = _("It goes ahead for now.")
    MAY_RUFF = _("Out of %(suit)s, and not known to be out of trumps: %(seats)s.")
    GOES_TO = _("The trick goes to %(seats)s, with %(points)s points.")
    GOES_TO_PARTNER = _("The trick goes to %(seats)s, on your side, with %(points)s points.")
    JOINS = _("Playing %(cards)s answers the call, so you join the dealer.")
    SPENDS_CALL = _("It uses up a call, so your side will be a friend short.")
    # These say what a choice does that its rival does not.
    STAYS_OUT = _("It does not answer the call, so you do not join the dealer yet.")
    SAVES_CALL = _("It does not use up a call, which the other play would.")
    PLAYS_EARLY_COPY = _("It gets rid of %(cards)s while that does not answer the call.")
    KEEPS_CALLED = _("It keeps %(cards)s, whose call is still open.")
    # These are about the kitty.
    KEEPS_ENTRY = _("It keeps %(cards)s, to lead towards a call of %(call)s.")
    # These are about a call.
    COPIES = _("Copies of %(cards)s: %(count)s in your hand, and %(unseen)s in the other hands.")
    PAST_OWN = _("If you play your own %(count)s first, only another player can answer it.")
    NOT_HELD = _("You do not hold %(cards)s, so you cannot use up the call yourself.")
    TOP_CALL = _("Nothing in its suit beats %(cards)s.")
    HIGHER_CALL = _("Fewer cards of its suit beat %(cards)s.")
    ENTRY = _("You can lead %(cards)s towards it.")
    NO_ENTRY = _("You have no lower card of that suit to lead towards it.")
    UNANSWERABLE = _("No other player can answer it.")
    ANSWERABLE = _("Another player can answer it.")
    MORE_COPIES = _("The other hands hold more copies of %(cards)s: %(count)s.")


class FriendsEstimate(EstimatedClaim):
    LIKELY_FRIEND = _("My guess at a friend is %(seats)s: the chance seems %(chance)s.")
    WOULD_JOIN = _("I think you would do better with the dealer than against.")
    WOULD_STAY = _("I think you would do better as an attacker.")
    SAME_SIDE = _("The chance that %(seats)s ends on your side seems %(chance)s.")
    CASHES = _("It leads %(cards)s now, since a winner that waits may be ruffed or never led.")
    CASHES_TRUMPS = _("It leads %(cards)s now, since a set that waits may have to be broken.")
    SAVES_WINNERS = _("It should leave you more to lead afterwards.")
    SEEKS_FRIEND = _("Leading %(suit)s may bring out the called card, and so a friend.")
    AVOIDS_CALL = _("It seems less likely to let a called card take the trick.")
    SOONER = _("It should be answered sooner.")
    SPREADS_CALLS = _("With different cards called, one player is less likely to answer twice.")
    SHORTER_SUIT = _("You hold fewer %(suit)s, so the others are less likely to ruff them.")


class FriendsRule(EstimatedClaim):
    """The rule that a beginner or an intermediate went by."""

    CALL_HIGH = _("It calls a high plain card, and prefers one that it lacks.")
    CASH = _("It leads cards that it expects to win the trick.")
    SEEK_FRIEND = _("It leads the suit of a called card, in the hope of finding a friend.")
    LEAD_SET = _("It leads its largest set or tractor outside the trumps.")
    LEAD_LOW = _("It leads the card that it needs least.")
    JOIN = _("It goes ahead with a called card, and joins the dealer.")
    GO_AHEAD = _("It goes ahead with the cards that it needs least.")
    PLAY_LOW = _("It plays the cards that it needs least.")
    LONG_ENOUGH = _("It judges by length that this declaration is worth making.")
    EASY_CALL = _("It calls the card that it thinks will find a friend most easily.")


@dataclass(frozen=True)
class CallFact(Fact):
    call: Call = field(kw_only=True)
