"""The kinds of decision by which puzzles are sorted, and a player's losses added up."""

from enum import StrEnum

from games.core.text import gettext_noop as _

ENDING_CARDS = 6
"""A play from a hand of this many cards or fewer belongs to the ending."""


class Theme(StrEnum):
    DISCARD = "discard"
    LATE_DISCARD = "late_discard"
    CLAIM = "claim"
    LEAD = "lead"
    FOLLOW = "follow"
    ENDING = "ending"
    BURY = "bury"
    OTHER = "other"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @classmethod
    def of_play(cls, held: int, is_lead: bool) -> "Theme":
        """Return the theme of a play from a hand of that many cards."""
        return cls.ENDING if held <= ENDING_CARDS else cls.LEAD if is_lead else cls.FOLLOW


_LABELS = {
    Theme.DISCARD: _("Early discards"),
    Theme.LATE_DISCARD: _("Late discards"),
    Theme.CLAIM: _("Whether to claim"),
    Theme.LEAD: _("Leading"),
    Theme.FOLLOW: _("Following a lead"),
    Theme.ENDING: _("The last few cards"),
    Theme.BURY: _("Burying the kitty"),
    Theme.OTHER: _("Other decisions"),
}
