"""Following by brute force, written from the rules for the tests to compare with."""

from collections import Counter
from itertools import combinations


def paired(cards):
    return [card for card, copies in Counter(cards).items() if copies == 2]


def tractors(pairs, trump):
    for length in range(2, len(pairs) + 1):
        for chosen in combinations(pairs, length):
            steps = sorted(trump.steps[card] for card in chosen)
            if steps == list(range(steps[0], steps[0] + length)):
                yield set(chosen)


def slots(lead, trump):
    pairs, found = set(paired(lead)), []
    while longest := max(tractors(sorted(pairs), trump), key=len, default=None):
        found.append(len(longest))
        pairs -= longest
    return found


def best_fit(pairs, room, trump):
    fits = [[]]
    for tractor in tractors(sorted(pairs), trump):
        for n, size in enumerate(room):
            if size >= len(tractor):
                left = [*room[:n], size - len(tractor), *room[n + 1 :]]
                rest = best_fit(set(pairs) - tractor, left, trump)
                fits.append(sorted([len(tractor), *rest], reverse=True))
    return max(fits)


def legal_follows(hand, lead, trump):
    held = [card for card in hand if trump.suits[card] == trump.suits[lead[0]]]
    if len(held) <= len(lead):
        plays = combinations(sorted(hand), len(lead))
        return {play for play in plays if not Counter(held) - Counter(play)}
    room, pairs = slots(lead, trump), min(len(paired(lead)), len(paired(held)))
    fit = best_fit(paired(held), room, trump)
    return {
        play
        for play in set(combinations(sorted(held), len(lead)))
        if len(paired(play)) >= pairs and best_fit(paired(play), room, trump) >= fit
    }
