"""Messages that the coach no longer says."""

from games.core.text import gettext_noop as _

# Stored reviews hold these as text, so they stay marked in order to keep their translations.
MESSAGES = (
    _("Choosing to %(other)s has %(theirs)s live tiles to its %(mine)s, but they lead to less."),
    _("The kong turns up three tiles: with %(live)s, one wins %(hit)s of the time."),
    _("It gives another seat the win %(risk)s of the time."),
    _("From there the hand has next to no chance of winning."),
    _("Throwing the %(tile)s is better for the hand, but its risk is %(risk)s."),
    _("The %(tile)s gives a win away %(risk)s of the time, most likely to %(who)s."),
)
