"""Guandan deals with chosen hands."""

from random import Random

from games.cards.deck import TWO_DECKS, without

# These three plays make up a whole hand.
FOUR_JOKERS = "BJ BJ LJ LJ"
RUN = "3S 3H 3C 4S 4H 4C 5S 5H 5C 6S 6H 6C 7S 7H 7C"
ACES = "AS AS AH AH AC AC AD AD"
THREE_PLAYS = [FOUR_JOKERS, ACES, RUN]


def deal(hands, leader=0, **standing):
    """Return the changes to a deal that give these seats these cards, and the rest at random."""
    held = [hands.get(seat, "").split() for seat in range(4)]
    rest = without(TWO_DECKS, [card for hand in held for card in hand])
    Random(0).shuffle(rest)
    for hand in held:
        hand += [rest.pop() for _ in range(27 - len(hand))]
    deck = " ".join(card for one_each in zip(*held, strict=True) for card in one_each)
    return {"deck": deck, "leader": leader, **standing}


def one_play_from_a_double(**standing):
    """Return a deal and moves after which seat 2 is out, and seat 0 leads with only `RUN`."""
    partner = ["KS KS KH KH KC KC KD KD", "8S 8H 8C 9S 9H 9C 10S 10H 10C JS JH JC QS QH QC"]
    partner.append("3D 3D 3S 3H")
    changes = deal({0: " ".join(THREE_PLAYS), 2: " ".join(partner)}, 2, **standing)
    moves = [(None, "beat 0")]
    for cards in partner:
        moves += [(2, f"play {cards}"), (3, "pass"), (0, "pass"), (1, "pass")]
    for cards in THREE_PLAYS[:2]:
        moves += [(0, f"play {cards}"), (1, "pass"), (3, "pass")]
    return changes, moves
