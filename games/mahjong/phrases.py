"""The phrases for the events, and the labels for the outcomes, that every mahjong has."""

from games.core.moves import NAMED, Phrase
from games.core.text import gettext_noop as _


def kong_phrase(line: str, spoken: str = "") -> Phrase:
    return Phrase(line, _("Kong!"), sound="kong", spoken=spoken)


def win_phrase(line: str, spoken: str) -> Phrase:
    return Phrase(line, _("Win!"), sound="win", spoken=spoken)


def exhausted_phrase(line: str) -> Phrase:
    return Phrase(line, sound="exhausted", spoken=_("A drawn hand"))


SELF_DRAW = win_phrase(_("%(name)s draws %(pieces)s and wins"), _("Self-draw!"))
ROBBED_KONG = win_phrase(_("%(name)s robs the kong of %(pieces)s"), _("Robbing the kong!"))

PHRASES = {
    "deal": Phrase(_("%(name)s deals"), sound="deal"),
    "draw": Phrase(_("%(name)s draws"), routine=True, sound="draw"),
    "discard": Phrase(_("%(name)s discards %(pieces)s"), sound="discard", spoken=NAMED),
    "chow": Phrase(_("%(name)s chows %(pieces)s"), _("Chow!"), sound="chow"),
    "pung": Phrase(_("%(name)s pungs %(pieces)s"), _("Pung!"), sound="pung"),
    "kong": kong_phrase(_("%(name)s claims a kong %(pieces)s")),
    "adding": kong_phrase(_("%(name)s adds %(pieces)s to a pung")),
    "win_discard": win_phrase(_("%(name)s wins on the discard %(pieces)s"), _("Win on a discard!")),
}

OUTCOMES = {
    "self_draw": _("Won by self-draw"),
    "discard_win": _("Won on a discard"),
    "dealt_in": _("Gave the winning tile"),
    "lost": _("Someone else won"),
    "drawn": _("Drawn hand"),
}
