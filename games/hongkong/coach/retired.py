"""Messages that the coach no longer says."""

from games.core.text import gettext_noop as _

# A stored review holds its sentences untranslated, so these stay in the catalogue.
RETIRED = (
    _("That wins about %(chance)s of the time, for %(fan)s fan and some %(chips)s chips."),
    _("ready for %(aim)s, with %(live)s to win on"),
    _("It gives up %(chips)s sure chips, to play on for a hand worth %(worth)s."),
    _("No hand of %(least)s fan is left in reach, so only safety counts."),
    _("The chance that the %(tile)s gives a win is %(chance)s."),
    _(
        "Time to fold: going on with the %(tile)s gives away %(risk)s chips on average, "
        "for a hand worth %(worth)s."
    ),
)
