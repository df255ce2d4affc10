"""The reasons for which a tournament refuses a request."""

from games.core.text import Reason, gettext_noop


class Why(Reason):
    STARTED = gettext_noop("The tournament has started, so its list of pairs is closed.")
    NOT_STARTED = gettext_noop("The tournament has not started yet.")
    TOO_FEW = gettext_noop("A tournament needs at least %(least)s pairs.")
    TOO_MANY = gettext_noop("A tournament holds at most %(most)s pairs.")
    LIST_TOO_LONG = gettext_noop("That list is too long. Paste at most %(most)s characters.")
    EMPTY_LIST = gettext_noop("No pair was found in that text. Put two names on each line.")
    BAD_NAME = gettext_noop(
        "A name has at most %(name)s characters and a team's has %(team)s, none of them hidden."
    )
    PAIR_EXISTS = gettext_noop(
        "This pair has already signed up. Ask your partner or the director for its private link."
    )
    NAME_TAKEN = gettext_noop(
        "%(name)s is already in a pair. If this is someone else, add something to the name."
    )
    HAS_A_PLACE = gettext_noop("You already play in this tournament, as %(name)s.")
    PLACE_CHANGED = gettext_noop("That place has changed hands. Look at the page again.")
    PLACE_IN_USE = gettext_noop(
        "%(name)s is at the table on another device. Close the table there first."
    )
    PLACE_BARRED = gettext_noop("This player is barred. Ask the director for a substitute.")
    SEEN_CARDS = gettext_noop(
        "%(name)s has held other cards in this round, and must wait for the next."
    )
    WITHDRAWN = gettext_noop("This pair has withdrawn.")
    ROUND_UNFINISHED = gettext_noop("Some tables have not finished this round.")
    ALREADY_DONE = gettext_noop("That has already been done.")
    NOT_TIMED = gettext_noop("No table is playing against the clock.")
    BYE = gettext_noop("A bye has no result to change.")
    NO_TYPED_RESULTS = gettext_noop("A duplicate tournament takes no typed results.")
    NEEDS_REASON = gettext_noop("This changes a result, so give a reason.")
    NOTHING_TO_VOID = gettext_noop("This table has no hand that can be voided now.")
