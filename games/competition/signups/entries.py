"""What a line of a sign-up list is read as."""

from dataclasses import dataclass

from games.core.text import Reason, gettext_noop


class Why(Reason):
    NO_NAMES = gettext_noop("This line names no players.")
    ONE_NAME = gettext_noop("This line has only one name, and a pair needs two.")
    TOO_MANY_NAMES = gettext_noop("This line has more than two names.")
    NO_SEPARATOR = gettext_noop(
        "It is not clear where one name ends. Put a comma between the two names."
    )
    SAME_NAME = gettext_noop("Both players have the same name. Add something to tell them apart.")
    REPEATED_PAIR = gettext_noop("This pair is already on the list.")
    IN_ANOTHER_PAIR = gettext_noop("One of these players is already in another pair.")
    MAYBE_A_NOTE = gettext_noop(
        "This line may be a title or a note. If it is a pair, number it and leave only the names."
    )
    TOO_LONG = gettext_noop("This line is too long to be a pair.")


@dataclass(frozen=True)
class Signup:
    names: tuple[str, str]
    team: str
    """This is empty if the list gives the pair no name."""
    line: int


@dataclass(frozen=True)
class Unclear:
    line: int
    text: str
    why: Why


@dataclass(frozen=True)
class Entry:
    """The names found on one line, before they are checked to be a pair."""

    names: tuple[str, ...] = ()
    team: str = ""
    doubt: Why | None = None
