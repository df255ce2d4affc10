"""The translated names of plays, amounts and other players."""

from collections.abc import Sequence

from games.cards.deck import JOKERS, RANKS, name, rank_name, rank_plural
from games.core.moves import Seat
from games.core.text import Text, gettext_noop
from games.core.text import listed as listed
from games.guandan.ranks import RANK_INDEX
from games.guandan.readings import WIDTH, Kind, Play, Reading
from games.guandan.rules import SEATING
from games.guandan.splits import count_bombs

_PLAYS = {
    Kind.SINGLE: gettext_noop("single %(rank)s"),
    Kind.PAIR: gettext_noop("pair of %(rank)s"),
    Kind.TRIPLE: gettext_noop("triple of %(rank)s"),
    Kind.FULL_HOUSE: gettext_noop("full house of %(rank)s"),
    Kind.STRAIGHT: gettext_noop("straight %(low)s–%(rank)s"),
    Kind.PAIR_RUN: gettext_noop("pair run %(low)s–%(rank)s"),
    Kind.PLATE: gettext_noop("plate %(low)s–%(rank)s"),
    Kind.BOMB: gettext_noop("%(size)s-card bomb of %(rank)s"),
    Kind.STRAIGHT_FLUSH: gettext_noop("straight flush %(low)s–%(rank)s"),
    Kind.JOKER_BOMB: gettext_noop("joker bomb"),
}
_KINDS = {
    Kind.SINGLE: gettext_noop("single"),
    Kind.PAIR: gettext_noop("pair"),
    Kind.TRIPLE: gettext_noop("triple"),
    Kind.FULL_HOUSE: gettext_noop("full house"),
    Kind.STRAIGHT: gettext_noop("straight"),
    Kind.PAIR_RUN: gettext_noop("pair run"),
    Kind.PLATE: gettext_noop("plate"),
}
_OTHERS = (
    gettext_noop("the opponent on your right"),
    gettext_noop("your partner"),
    gettext_noop("the opponent on your left"),
)


def play(reading: Reading) -> Text:
    """Return the name of a reading with no article, so that a sentence can add `the` or `your`."""
    kind, size, rank = reading
    if kind in WIDTH:
        # An ace below the 2 is at index -1.
        low = RANKS[RANK_INDEX[rank] + 1 - size // WIDTH[kind]]
        return Text(_PLAYS[kind], low=low, rank=rank)
    if kind is Kind.SINGLE and rank in JOKERS:
        return name(rank)
    called = rank_name(rank) if kind is Kind.SINGLE else rank_plural(rank)
    return Text(_PLAYS[kind], size=size, rank=called)


def kind(reading: Reading) -> Text:
    return Text(_KINDS.get(reading.kind) or gettext_noop("bomb"))


def who(seat: Seat, me: Seat) -> Text:
    return Text(_OTHERS[SEATING.after(me).index(seat)])


def cards(count: int) -> Text:
    return Text(gettext_noop("one card") if count == 1 else gettext_noop("%(n)s cards"), n=count)


def plays(count: int) -> Text:
    return Text(gettext_noop("one play") if count == 1 else gettext_noop("%(n)s plays"), n=count)


def plays_and_bombs(split: Sequence[Play]) -> Text:
    """Return the number of plays in words, and how many of them are bombs."""
    bombs = count_bombs(split)
    if not bombs or len(split) == 1:
        return plays(len(split))
    if bombs == 1:
        return Text(gettext_noop("%(n)s plays (one a bomb)"), n=len(split))
    return Text(gettext_noop("%(n)s plays (%(bombs)s of them bombs)"), n=len(split), bombs=bombs)
