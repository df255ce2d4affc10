"""Why a room or a table says no. The games have their own lists."""

from games.text import Reason, gettext_noop


class Why(Reason):
    CLOSED = gettext_noop("This room is closed.")
    TOO_MANY_ROOMS = gettext_noop("You already host %(most)s open rooms. Leave one first.")
    TOO_MANY_SOCKETS = gettext_noop("You have %(most)s tables open. Close a tab, then reload.")
    NOT_SEATED = gettext_noop("You have no seat at this table.")
    NOT_HOST = gettext_noop("Only the host can do that.")
    NOT_DEALER = gettext_noop("Only the host or the dealer can start the hand.")
    NO_SUCH_SEAT = gettext_noop("There is no such seat.")
    SEAT_TAKEN = gettext_noop("Someone else has that seat.")
    FULL = gettext_noop("Every seat is taken.")
    MID_HAND = gettext_noop("Wait until this hand is over.")
    MID_MATCH = gettext_noop("Seats stay as they are until this match is over.")
    SEEN_ANOTHER = gettext_noop("You have seen another seat's hand. Wait for the next deal.")
    SEAT_IN_USE = gettext_noop("That player is still at the table.")
    ALREADY_SEATED = gettext_noop("You already have a seat.")
    TOO_FEW = gettext_noop("This game needs at least %(least)s players.")
    TOO_MANY_SEATED = gettext_noop("%(count)s people are seated already.")
    HOST_SEATS = gettext_noop("At this table only the host changes the order of the seats.")
    NOT_A_NUMBER = gettext_noop("%(name)s: type a whole number.")
    OUT_OF_RANGE = gettext_noop("%(name)s: type a whole number from %(least)s to %(most)s.")
    CONFLICT = gettext_noop("%(why)s Nothing was changed.")
    NO_BOTS = gettext_noop("This game has no bots.")
    DEMO = gettext_noop("This is a demo, played by bots alone.")
    PAUSED = gettext_noop("The host has paused the game.")
    NOT_YOUR_PIECES = gettext_noop("Your hand has changed. Try again.")
    MALFORMED = gettext_noop("The table did not understand that message.")
    TOO_LONG = gettext_noop("That message is too long.")
    TOO_FAST = gettext_noop("Too many taps. Slow down a little.")
    FAULT = gettext_noop("The server could not store that. Nothing changed; try again.")
