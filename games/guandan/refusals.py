"""The messages that say why some cards are no play, or do not beat the top play."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from games.cards.deck import JOKERS, RANK, RANKS, Card, Rank
from games.core.text import Reason, Refused, gettext_noop
from games.guandan import words
from games.guandan.ranks import RANK_INDEX, wild
from games.guandan.readings import JOKER_BOMB, WIDTH, Reading
from games.guandan.rules import Rules


class Fault(Reason):
    MIXED_JOKERS = gettext_noop("A small and a big joker are not a pair.")
    NO_JOKER_PAIR = gettext_noop("In this room two jokers are not a pair.")
    NO_JOKER_KICKER = gettext_noop("In this room a full house cannot carry jokers.")
    WILD_JOKER = gettext_noop("A wild card cannot stand for a joker.")
    JOKERS_APART = gettext_noop("Jokers join no sequence or triple, and only all four are a bomb.")
    BIG_BOMB = gettext_noop("A bomb is at most %(most)s cards.")
    UNLIKE_PAIR = gettext_noop("A pair is two cards of the same rank.")
    STRAIGHT_SIZE = gettext_noop("A straight is exactly five cards.")
    GAP = gettext_noop("The ranks of a sequence must follow each other with no gap.")
    ROUND_THE_CORNER = gettext_noop(
        "An ace ends a sequence: it cannot run on from K through A to 2."
    )
    ACE_HIGH = gettext_noop("In this room an ace cannot sit below the 2.")
    TWO_PAIRS = gettext_noop("Two pairs are not a play. A pair run takes three in a row.")
    LONG_PAIR_RUN = gettext_noop("In this room a pair run is exactly three pairs.")
    LONG_PLATE = gettext_noop("In this room a plate is exactly two triples.")
    KICKER = gettext_noop("A triple goes alone or with one pair, never with odd cards.")
    LADEN_BOMB = gettext_noop("A bomb is all one rank, and carries no other cards.")
    UNLIKE_TRIPLE = gettext_noop("Three cards must all be of the same rank.")
    NO_SHAPE = gettext_noop("These cards make neither a set, a full house nor a sequence.")

    OTHER_KIND = gettext_noop(
        "Your %(mine)s cannot follow the %(top)s: only a higher %(kind)s or a bomb can."
    )
    OTHER_LENGTH = gettext_noop("To follow the %(top)s you need exactly %(size)s cards, or a bomb.")
    UNBEATABLE = gettext_noop("Nothing beats the joker bomb.")
    NEEDS_BOMB = gettext_noop("Only a bigger bomb beats the %(top)s.")
    LOWER_STEP = gettext_noop(
        "Your %(mine)s is below the %(top)s. Longer bombs win, and a straight flush ranks "
        "between five cards and six."
    )
    EQUAL = gettext_noop("Your %(mine)s only equals the play on the table. It must be higher.")
    UNDER_LEVEL = gettext_noop("Your %(mine)s is below the %(top)s: level cards rank above aces.")
    LOWER = gettext_noop("Your %(mine)s is below the %(top)s.")


def no_play(cards: Sequence[Card], level: Rank, rules: Rules) -> Refused:
    """Return the refusal of cards with no reading, naming the rule that they come nearest to."""
    wilds = cards.count(wild(level))
    ranks = Counter(RANK[card] for card in cards if card != wild(level))
    if any(joker in ranks for joker in JOKERS):
        return Refused(_with_jokers(ranks, wilds, rules))
    if len(ranks) == 1:
        return Refused(Fault.BIG_BOMB, most=rules.max_bomb)
    return Refused(_shape(ranks, wilds, rules))


def too_weak(mine: Reading, top: Reading, level: Rank) -> Refused:
    if top == JOKER_BOMB:
        fault = Fault.UNBEATABLE
    elif not (mine.is_bomb or top.is_bomb or mine.matches(top)):
        fault = Fault.OTHER_LENGTH if mine.kind is top.kind else Fault.OTHER_KIND
    elif mine.step != top.step:
        fault = Fault.LOWER_STEP if mine.is_bomb else Fault.NEEDS_BOMB
    elif mine.rank == top.rank:
        fault = Fault.EQUAL
    elif top.rank == level and top.kind not in WIDTH and RANK_INDEX[mine.rank] > RANK_INDEX[level]:
        fault = Fault.UNDER_LEVEL
    else:
        fault = Fault.LOWER
    names = {"mine": words.play(mine), "top": words.play(top), "kind": words.kind(top)}
    return Refused(fault, size=top.size, **names)


def _with_jokers(ranks: Counter[Rank], wilds: int, rules: Rules) -> Fault:
    jokers = [ranks[joker] for joker in JOKERS if joker in ranks]
    others, size = len(ranks) - len(jokers), ranks.total() + wilds
    if size == 2 and jokers == [2]:
        return Fault.NO_JOKER_PAIR
    if size == 5 and jokers == [2] and others == 1:
        return Fault.NO_JOKER_KICKER
    if jokers == [1, 1] and (size == 2 or (size == 5 and others == 1)):
        return Fault.MIXED_JOKERS
    if wilds and (not others or (size == 5 and 3 in ranks.values())):
        return Fault.WILD_JOKER
    return Fault.UNLIKE_PAIR if size == 2 else Fault.JOKERS_APART


def _shape(ranks: Counter[Rank], wilds: int, rules: Rules) -> Fault:
    size, width = ranks.total() + wilds, max(ranks.values())
    if size == 2:
        return Fault.UNLIKE_PAIR
    if width > 3:
        return Fault.LADEN_BOMB
    if size % width or size // width < len(ranks):
        return Fault.KICKER if width == 3 else Fault.UNLIKE_TRIPLE if size == 3 else Fault.NO_SHAPE
    length = size // width
    if width == 2 and length == 2:
        return Fault.TWO_PAIRS
    places = sorted(RANK_INDEX[rank] for rank in ranks)
    in_line = places[-1] - places[0] < length
    with_ace_low = "A" in ranks and places[-2] + 1 < length
    if in_line or (with_ace_low and rules.ace_low):
        return (Fault.STRAIGHT_SIZE, Fault.LONG_PAIR_RUN, Fault.LONG_PLATE)[width - 1]
    if width == 1 and length != 5:
        return Fault.UNLIKE_TRIPLE if size == 3 else Fault.STRAIGHT_SIZE
    if with_ace_low:
        return Fault.ACE_HIGH
    wraps = any(a + len(RANKS) - b < length for a, b in pairwise(places))
    return Fault.ROUND_THE_CORNER if wraps else Fault.GAP
