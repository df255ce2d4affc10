"""What only Tractor's coach claims. The rest is in `games.shengji.coach.facts`."""

from dataclasses import dataclass

from games.core.facts import EstimatedClaim, KnownClaim
from games.core.text import gettext_noop as _
from games.shengji.coach.facts import Fact


class TractorKnown(KnownClaim):
    # These describe the position.
    ATTACKING = _("You attack, and need %(points)s more points.")
    DEFENDING = _("You defend: the attackers need %(points)s more points.")
    WON = _("You have won the hand. Every further 40 points is a level.")
    LOST = _("The attackers have won the hand. Every further 40 points is a level for them.")
    SHOWN_OUT = _("%(who)s is out of %(suits)s.")
    # These describe what a play does in the trick.
    PARTNER_TAKES = _("The partner has the trick, and with %(cards)s it holds %(points)s points.")
    LOSES_POINTS = _("The trick goes to the other side, and %(points)s more points with %(cards)s.")
    LOSES_NOTHING = _("The trick goes to the other side, and gets no points from %(cards)s.")
    SHOWN_OUT_MAY_RUFF = _("%(who)s has shown out of %(suit)s, and may ruff.")
    COUNTED_OUT_MAY_RUFF = _("By the count, %(who)s has no %(suit)s left, and may ruff.")
    KEEPS_FOR_KITTY = _(
        "It keeps %(cards)s for the last trick, which decides %(buried)s points in the kitty."
    )
    # These are about burying.
    ONLY_WINNERS = _("Of %(suit)s it leaves only %(cards)s, which nothing unseen beats.")
    ONLY_TOP_CARDS = _("It leaves no %(suit)s below the top card, so they can soon be ruffed.")
    KEEPS_THE_BEST = _("It keeps every trump, every pair and the top card of each suit.")
    BURIES_TRUMPS = _("It gives up %(cards)s from the trumps.")
    BURIES_TOP = _("It gives up %(cards)s, the top of a suit.")
    BURIES_PAIR = _("It gives up a pair: %(cards)s.")
    TRUMP_COUNT = _("The trumps in the hand would number %(count)s so far.")


class TractorEstimate(EstimatedClaim):
    LEADS_SINGLE = _("Unseen cards above %(cards)s: %(count)s. The side's chance is %(chance)s.")
    LEADS = _("Leading %(cards)s, the side's chance of the trick is %(chance)s.")
    GOES_AHEAD = _("Playing %(cards)s goes ahead. The side's chance of the trick is %(chance)s.")
    ADDS_POINTS = _(
        "Playing %(cards)s adds %(points)s points. The side's chance of them is %(chance)s."
    )
    RISKS_NOTHING = _(
        "Playing %(cards)s risks no points. The side's chance of the trick is %(chance)s."
    )
    MAY_BE_OUT = _("%(who)s may be out of %(suit)s and ruff. Unseen in that suit: %(count)s.")
    LEAD_TO_CASH = _("It seems likelier to win you the next lead, to cash %(cards)s.")
    PARTNER_LEADS = _("It seems likelier to give the partner the next lead.")
    KEEPS_FOR_KITTY = _(
        "It keeps %(cards)s for the last trick, which decides perhaps %(buried)s points in the "
        "kitty."
    )
    WINS_MORE = _(
        "Played out on %(layouts)s guesses at the unseen cards, it wins the hand in %(wins)s, and "
        "the other play in %(rival_wins)s."
    )
    BETTER_TOTAL = _(
        "Played out on %(layouts)s guesses at the unseen cards, it leaves the attackers about "
        "%(total)s points, and the other play about %(rival_total)s."
    )
    WEAKER = _("I think it is the weaker play.")
    DECLARE_FIRST = _("If you do not declare, an opponent may choose the trump.")
    OPPONENTS_CHOICE = _("An opponent chose %(suit)s, and is likely to be strong in it.")
    PARTNERS_CHOICE = _("The partner chose %(suit)s, and is likely to be strong in it.")
    # These are the intermediate's reasons.
    SHOULD_TAKE = _("It should take the trick.")
    SHOULD_RUFF = _("With none of the led suit left, a ruff should take the trick.")
    PARTNER_SHOULD_TAKE = _("The partner should take the trick, and these points with it.")


@dataclass(frozen=True)
class RolloutFact(Fact):
    """How a play and its rival came out on the same guessed layouts."""

    layouts: int = 0
    wins: int = 0
    rival_wins: int = 0
    total: int = 0
    """This is the attackers' mean total."""
    rival_total: int = 0
