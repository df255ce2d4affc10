"""The log line, call and sound of each kind of event."""

from games.core.moves import Phrase
from games.core.text import gettext_noop as _
from games.mahjong import phrases
from games.mahjong.phrases import exhausted_phrase, kong_phrase, win_phrase

PHRASES = {
    **phrases.PHRASES,
    "dice": Phrase(_("%(name)s throws the dice: %(number)s"), sound="dice"),
    "earth": Phrase(_("The earth tile is %(pieces)s"), sound="reveal"),
    "king": Phrase(_("The king is %(pieces)s"), spoken=_("The king: %(pieces)s")),
    "declare": Phrase(_("%(name)s declares ready"), _("Ready!"), sound="declare"),
    "draw_earth": Phrase(_("%(name)s draws the earth tile %(pieces)s"), sound="draw"),
    "concealed_kong": kong_phrase(_("%(name)s lays a kong face down"), _("Concealed kong!")),
    "kong_tiles": Phrase(_("%(name)s turns up %(pieces)s"), sound="reveal"),
    "locked": Phrase(_("%(name)s is now locked")),
    "win_deal": win_phrase(_("%(name)s wins on the deal"), _("Win on the deal!")),
    "win_first_draw": phrases.SELF_DRAW,
    "win_draw": phrases.SELF_DRAW,
    "win_kong": win_phrase(_("%(name)s wins on their kong's %(pieces)s"), _("Win on the kong!")),
    "win_rob": phrases.ROBBED_KONG,
    "win_kong_discard": win_phrase(
        _("%(name)s wins on another's kong tile %(pieces)s"), _("Win on another's kong!")
    ),
    "bird": Phrase(_("The bird is %(pieces)s"), sound="bird", spoken=_("The bird: %(pieces)s")),
    "hit": Phrase(_("It hits %(name)s"), routine=True),
    "false_win": Phrase(_("%(name)s calls a false win"), _("False win!"), sound="fault"),
    "exhausted": exhausted_phrase(_("The wall is down to its last tiles: a drawn hand")),
}
