"""The reasons for which a score pad refuses a request."""

from games.core.text import Reason, gettext_noop


class Why(Reason):
    TOO_MANY_PADS = gettext_noop(
        "You can start %(most)s score pads in an hour. Use one that you have, or try again later."
    )
    FULL = gettext_noop("A score pad holds %(most)s hands. Start a new one.")
    CLOSED = gettext_noop("This score pad is closed.")
    ENTERED_ALREADY = gettext_noop("That hand had just been entered, so it is on the pad once.")
    CHANGED = gettext_noop(
        "Someone has just changed the pad, so nothing was done. Check its latest hand first."
    )
    MATCH_OVER = gettext_noop("The match is over. Start a new one first.")
    NO_HANDS = gettext_noop("There is no hand to take back.")
    NOT_BEGUN = gettext_noop("This match has no hands yet.")
    FREE_PLACE = gettext_noop("A place is free. Choose who sits there first.")
    SEATED_TWICE = gettext_noop("%(name)s can sit in only one place.")
    SEATED_ELSEWHERE = gettext_noop(
        "%(name)s has a seat at table %(number)s, and must leave it first."
    )
