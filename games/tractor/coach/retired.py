"""Sentences that the coach no longer says."""

from games.core.text import gettext_noop as _

# A stored review holds its messages as text, so these stay marked to keep their translations.
RETIRED = (
    _("%(first)s, %(rest)s"),
    _("It misses the chance to be rid of %(suits)s, and to ruff them."),
    _("It leaves no losers in %(suits)s. Trumps to ruff with: %(count)s."),
    _("It stakes %(points)s points on the last trick, guarded by %(cards)s."),
    _("It keeps every trump, ace and pair."),
    _("%(suit)s: %(count)s in the hand, against an even share of %(even)s."),
    _("Only jokers can overturn a pair."),
    _("The trump stays as it is."),
    _("There is nothing in the hand to declare with."),
    _("No-trump favours the attackers."),
    _("It keeps %(cards)s. Unseen cards above that: %(count)s."),
    _("It spends %(cards)s. Unseen cards above that: %(count)s."),
    _("It brings the hand no nearer to ruffing %(suit)s."),
    _("It leaves no %(suit)s, so the next lead of them can be ruffed."),
    _("Having the next lead would let %(cards)s be cashed."),
    _("It is less likely to win the next lead, which %(cards)s is waiting for."),
    _("perhaps %(points)s points"),
    _("It keeps %(cards)s for the last trick, which decides %(stake)s in the kitty."),
    _("It spends %(cards)s before the last trick, which decides %(stake)s in the kitty."),
    _("It spends %(cards)s, which could win a later trick."),
    _("It keeps %(cards)s for a safer trick."),
    _("It spends %(cards)s, whose points could go to a safer trick."),
    _("It spends %(cards)s. Trumps left in the hand: %(count)s."),
    _("It spends %(cards)s."),
    _("It breaks up %(cards)s."),
    _("Declare %(suit)s ×2"),
    _(
        "Played out on %(layouts)s layouts of the unseen cards, it leaves the attackers "
        "%(total)s points on average."
    ),
    _(
        "Played out on %(layouts)s layouts of the unseen cards, it wins the hand in %(wins)s, "
        "and %(rival)s in %(others)s."
    ),
    _("Unseen cards beat a part of %(cards)s, so its chance of standing is %(chance)s."),
    _("Playing %(cards)s adds %(own)s points. The side's chance of them is %(chance)s."),
    _("It draws trumps: the hand holds %(held)s, against %(unseen)s unseen."),
    _("The trick goes to the other side, and %(own)s more points with %(cards)s."),
)
