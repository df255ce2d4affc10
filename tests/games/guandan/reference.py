"""A reference that finds readings by brute force, trying every card for each wild."""

from collections import Counter
from itertools import combinations_with_replacement

ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
JOKERS = ["LJ", "BJ"]


def readings(cards, level, rules):
    plain = [(c, "") if c in JOKERS else (c[:-1], c[-1]) for c in cards if c != level + "H"]
    wilds = len(cards) - len(plain)
    suits = {"?", *[suit for _, suit in plain if suit][:1]}
    stand_ins = [(rank, suit) for rank in (ORDER if plain else [level]) for suit in suits]
    found = set()
    for chosen in combinations_with_replacement(stand_ins, wilds):
        found |= {f"{kind}:{len(cards)}:{rank}" for kind, rank in _as_is([*plain, *chosen], rules)}
    return found


def _as_is(cards, rules):
    counts, size = Counter(rank for rank, _ in cards), len(cards)
    (most, _), *others = counts.most_common()
    if counts == {"LJ": 2, "BJ": 2}:
        yield "joker_bomb", "BJ"
    if not others and size <= rules.max_bomb and (most in ORDER or size == 1 or rules.joker_pair):
        yield ("single", "pair", "triple", "bomb")[min(size, 4) - 1], most
    is_full = sorted(counts.values()) == [2, 3]
    if is_full and (others[0][0] in ORDER or (rules.joker_pair and rules.joker_kicker)):
        yield "full_house", most
    line, length = ["A"] * rules.ace_low + ORDER, len(counts)
    for start in range(len(line) - length + 1):
        span = line[start : start + length]
        if counts == dict.fromkeys(span, 1) and length == 5:
            yield "straight" + "_flush" * (len({suit for _, suit in cards}) == 1), span[-1]
        if counts == dict.fromkeys(span, 2) and (length == 3 or (length > 3 and rules.long_runs)):
            yield "pair_run", span[-1]
        is_plate = length == 2 or (2 < length <= 9 and rules.long_runs)
        if counts == dict.fromkeys(span, 3) and is_plate:
            yield "plate", span[-1]
