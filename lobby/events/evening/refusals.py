"""The reasons for which an evening refuses a request."""

from games.core.text import Reason, gettext_noop


class Why(Reason):
    TOO_MANY_PEOPLE = gettext_noop("This evening is full: it has room for %(most)s people.")
    TOO_MANY_TABLES = gettext_noop("An evening can have %(most)s tables open. Sit at one of them.")
    NOT_JOINED = gettext_noop("Join the evening first.")
    REMOVED = gettext_noop("The host has removed you from this evening.")
    SEATED_ELSEWHERE = gettext_noop("You already have a seat at table %(number)s. Leave it first.")
    HAS_A_PARTNER = gettext_noop("%(name)s already has a partner.")
    NO_SUCH_TABLE = gettext_noop("That table has closed.")
    CLOSING = gettext_noop("The evening is closing, so no new hand will be dealt.")
    NOT_OVER = gettext_noop("Close this evening first.")
