"""The log line, call and sound of each kind of event."""

from games.core.moves import Phrase
from games.core.text import gettext_noop as _
from games.mahjong import phrases
from games.mahjong.phrases import exhausted_phrase, kong_phrase, win_phrase

PHRASES = {
    **phrases.PHRASES,
    "flower": Phrase(_("%(name)s lays out %(pieces)s"), _("Flower"), sound="flower"),
    "concealed_kong": kong_phrase(
        _("%(name)s shows a concealed kong %(pieces)s"), _("Concealed kong!")
    ),
    "added_kong": Phrase(_("%(name)s completes the kong %(pieces)s")),
    "kong_stands": Phrase(_("%(name)s completes the kong %(pieces)s"), routine=True),
    "declines_flowers": Phrase(_("%(name)s declines the flower win")),
    "win_flowers": win_phrase(_("%(name)s wins with flowers on %(pieces)s"), _("Self-draw!")),
    "win_kong_on_kong": win_phrase(
        _("%(name)s wins on a second kong's replacement %(pieces)s"), _("Win on the kong!")
    ),
    "win_robbed_kong": phrases.ROBBED_KONG,
    "win_self_draw": phrases.SELF_DRAW,
    "win_kong_replacement": win_phrase(
        _("%(name)s wins on the kong's replacement %(pieces)s"), _("Win on the kong!")
    ),
    "exhausted": exhausted_phrase(_("The wall is empty: a drawn hand")),
}
