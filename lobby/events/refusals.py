"""The reasons for which any event refuses a request. Each kind of event adds its own."""

from games.core.text import Reason, gettext_noop


class Why(Reason):
    OVER = gettext_noop("This event is over.")
    TOO_MANY_OPEN = gettext_noop("You already host %(most)s open events. Close one first.")
    TOO_MANY_TODAY = gettext_noop("One person can open %(most)s events in a day.")
    TOO_MANY_GUESTS = gettext_noop(
        "This event has let in its %(most)s new guests. Sign in to join, or ask its host."
    )
