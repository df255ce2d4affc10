"""Sentences that the coach no longer says."""

from games.core.text import gettext_noop as _

# A stored review holds its messages as text, so these stay marked to keep their translations.
RETIRED = (
    _("It answers the call, so you join the dealer."),
    _("It is nearer to the top of its suit."),
    _("The other hands hold more copies of it: %(count)s."),
    _("You hold fewer cards of that suit, so the others are less likely to ruff it."),
)
