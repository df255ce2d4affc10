"""The plays that the Hint button (提示) steps through, the smallest first."""

from collections import Counter
from collections.abc import Sequence

from games.cards.deck import JOKERS, RANK, Card, without
from games.core.views import Hint
from games.guandan.plays import plays, straight_flushes
from games.guandan.ranks import power
from games.guandan.readings import MIN_BOMB_SIZE, WIDTH, Kind, Play, Reading
from games.guandan.state import Phase
from games.guandan.view import GuandanView

Bomb = tuple[Card, ...]


def hints(view: GuandanView) -> list[Hint]:
    """Return the plays that keep every bomb whole, or if there are none, those that break one."""
    if not view.prompt:
        return []
    bombs = _bombs(view)
    spare = without(view.hand, [card for bomb in bombs for card in bomb])
    if view.phase is not Phase.PLAY:
        allowed = [Hint(option.pieces) for option in view.prompt.options]
        return [hint for hint in allowed if hint.pieces[0] in spare] or allowed
    ordinary = plays(spare, view.level, view.rules, view.against)
    if not view.against:
        ordinary = [play for play in ordinary if _is_worth_leading(view, play, spare)]
    whole = [p for p in view.options if p.reading.is_bomb and _keeps_bombs(p, bombs, spare)]
    found = [*(play for play in ordinary if not play.reading.is_bomb), *whole] or view.options
    # Of the plays that share a reading, such as full houses, only the cheapest is offered.
    cheapest: dict[Reading, Play] = {}
    for play in sorted(found, key=lambda play: _cost(view, play)):
        cheapest.setdefault(play.reading, play)
    return [Hint(play.cards, str(reading)) for reading, play in cheapest.items()]


def _bombs(view: GuandanView) -> list[Bomb]:
    """Return the bombs that need no wild. No card is in two, and a set comes before a flush."""
    naturals = [card for card in view.hand if card != view.wild]
    groups: dict[str, list[Card]] = {}
    for card in naturals:
        groups.setdefault("joker" if card in JOKERS else RANK[card], []).append(card)
    bombs = [tuple(group) for group in groups.values() if len(group) >= MIN_BOMB_SIZE]
    rest = without(naturals, [card for bomb in bombs for card in bomb])
    while flushes := list(straight_flushes(rest, view.level, view.rules)):
        bombs.append(flushes[-1].cards)
        rest = without(rest, bombs[-1])
    return bombs


def _keeps_bombs(play: Play, bombs: Sequence[Bomb], spare: Sequence[Card]) -> bool:
    """Return whether a play is made of spare cards and at most one whole bomb."""
    cards = Counter(play.cards)
    return any(Counter(bomb) <= cards <= Counter([*bomb, *spare]) for bomb in [(), *bombs])


def _is_worth_leading(view: GuandanView, play: Play, spare: Sequence[Card]) -> bool:
    """Return False for a lead that spends a wild on other ranks, or is only part of a set."""
    kind, size, rank = play.reading
    if kind in WIDTH or kind is Kind.FULL_HOUSE:
        return view.wild not in play.cards
    held = [card for card in spare if RANK[card] == rank]
    return size == (len(held) - held.count(view.wild) or len(held))


def _cost(view: GuandanView, play: Play) -> tuple[float, ...]:
    """Return a sort key. Bombs come last, and before them the plays that spend a wild."""
    reading, wilds = play.reading, play.cards.count(view.wild)
    if reading.is_bomb:
        return *reading.strength(view.level), wilds
    # A full house takes a pair that is not part of a triple, if there is one.
    last = RANK[play.cards[-1]]
    pair_cost = sum(RANK[card] == last for card in view.hand), power(view.level)[last]
    is_set = reading.kind not in WIDTH and reading.kind is not Kind.FULL_HOUSE
    return 0, wilds, not is_set, reading.height(view.level), *pair_cost
