"""The rules for up to four decks by brute force, step by step as the rule book states them."""

from collections import Counter
from itertools import combinations


def is_run(faces, trump):
    steps = sorted(trump.steps[card] for card in faces)
    return steps == list(range(steps[0], steps[0] + len(steps)))


def cuttable(copies, width, length, trump):
    """Yield the faces of every unit of that form."""
    wide = sorted(card for card in copies if copies[card] >= width)
    return (faces for faces in combinations(wide, length) if is_run(faces, trump))


def forms(lead, trump):
    """Return the lead's units as (width, length), the main unit first."""
    copies, found = Counter(lead), []
    while copies:
        _, length, _, faces, width = max(
            (width * length, length, -sum(copies[card] for card in faces), faces, width)
            for width in range(1, 5)
            for length in range(1, len(copies) + 1 if width > 1 else 2)
            for faces in cuttable(copies, width, length, trump)
        )
        found.append((width, length))
        copies -= Counter(faces * width)
    return found


def fillings(copies, places):
    """Yield what each place holds, as a list of sets, for every way to fill the places."""
    if not places:
        yield []
        return
    room = places[0][1]
    ways = [[], *([(card, width)] for card in copies for width in range(2, room + 1))]
    if room == 4:
        ways += [[(a, 2), (b, 2)] for a in copies for b in copies if a <= b]
    for way in ways:
        used = Counter(card for card, width in way for _ in range(width))
        if not used - copies:
            yield from ([way, *rest] for rest in fillings(copies - used, places[1:]))


def best_links(held, trump):
    """Return the best tractors among places that each hold one set, given as (unit, set)."""
    best = []
    for length in range(2, len(held) + 1):
        for chosen in combinations(range(len(held)), length):
            kinds = {(held[n][0], held[n][1][1]) for n in chosen}
            if len(kinds) == 1 and is_run([held[n][1][0] for n in chosen], trump):
                rest = best_links([h for n, h in enumerate(held) if n not in chosen], trump)
                tractor = (kinds.pop()[1] * length, length)
                best = max(best, sorted([tractor, *rest], reverse=True))
    return best


def best_fit(cards, led, trump):
    places = [(unit, w) for unit, (w, length) in enumerate(led) for _ in range(length) if w > 1]
    ways = list(fillings(Counter(cards), places))

    def sizes(way):
        return sorted((width for place in way for _, width in place), reverse=True)

    most = max(map(sizes, ways))
    links = (
        best_links([(unit, place[n]) for (unit, _), place, n in picks], trump)
        for way in ways
        if sizes(way) == most
        for picks in _picks([(at, place) for at, place in zip(places, way, strict=True) if place])
    )
    return most, max(links)


def _picks(filled):
    if not filled:
        yield []
        return
    at, place = filled[0]
    for n in range(len(place)):
        yield from ([(at, place, n), *rest] for rest in _picks(filled[1:]))


def legal_follows(held, lead, trump, protect_sets):
    """Return the legal follows of a hand that holds more of the suit than was led."""
    led = forms(lead, trump)
    widest = max(width for width, _ in led)
    owing = [card for card in held if not protect_sets or held.count(card) <= widest]
    owed = best_fit(owing, led, trump)
    plays = set(combinations(sorted(held), len(lead)))
    return {play for play in plays if best_fit(play, led, trump) >= owed}


def top_step(play, led, trump):
    """Return the top of the main unit under the best cutting, or None if there is no cutting."""

    def can_cut(copies, wanted):
        return not wanted or any(
            can_cut(copies - Counter(faces * wanted[0][0]), wanted[1:])
            for faces in cuttable(copies, *wanted[0], trump)
        )

    copies = Counter(play)
    tops = [
        max(trump.steps[card] for card in faces)
        for faces in cuttable(copies, *led[0], trump)
        if can_cut(copies - Counter(faces * led[0][0]), led[1:])
    ]
    return max(tops, default=None)
