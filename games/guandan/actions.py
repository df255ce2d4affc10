"""Every legal action of a seat, generated lazily.

`plays` gives one choice of cards for each reading. Here each of those plays is expanded into all
the other choices of suits and wilds, so no subset of the hand is tried in vain.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from games.cards.deck import JOKERS, RANK, SUIT, Card, Rank
from games.core.moves import AS, Action
from games.core.selections import selections
from games.guandan import checks
from games.guandan.ranks import windows
from games.guandan.readings import WIDTH, Kind, Play
from games.guandan.state import PASS, Phase
from games.guandan.view import GuandanView


class _Part(NamedTuple):
    """The cards of one rank within a play."""

    naturals: Sequence[Card]
    """These cards of the hand, none of them wild, may fill the part."""
    size: int
    max_wilds: int

    @property
    def min_wilds(self) -> int:
        return max(0, self.size - len(self.naturals))


def legal_actions(view: GuandanView) -> Iterator[Action]:
    """Yield the prompt's own options, then every play. A play always names its reading."""
    if not view.prompt:
        return
    yield from view.prompt.actions
    if view.phase is not Phase.PLAY:
        return
    naturals: dict[Rank, list[Card]] = defaultdict(list)
    for card in view.hand:
        if card != view.wild:
            naturals[RANK[card]].append(card)
    for play in view.options:
        parts = _parts(view, play, naturals)
        spare_wilds = view.hand.count(view.wild) - sum(part.min_wilds for part in parts)
        for cards in _fill(parts, view.wild, spare_wilds):
            if play.reading.kind is not Kind.STRAIGHT or not _is_natural_flush(cards, view.wild):
                yield Play(play.reading, cards).action


def play_of(view: GuandanView, action: Action) -> Play | None:
    """Return the play that a legal action makes, or None for a pass."""
    if action == PASS:
        return None
    chosen, _, reading = action.partition(AS)
    legal = checks.legal_plays(chosen.split()[1:], view.top, view.level, view.rules)
    return next(play for play in legal if reading in ("", str(play.reading)))


def _parts(view: GuandanView, play: Play, naturals: Mapping[Rank, Sequence[Card]]) -> list[_Part]:
    """Return the parts of a play. A full house keeps its pair's rank, and a flush its suit."""
    kind, size, rank = play.reading

    def set_part(rank: Rank, size: int) -> _Part:
        return _Part(naturals[rank], size, 0 if rank in JOKERS else size - 1)

    if kind is Kind.JOKER_BOMB:
        return [set_part(joker, 2) for joker in JOKERS]
    if kind is Kind.FULL_HOUSE:
        kicker = play.cards[3]
        pair = _Part((), 2, 2) if kicker == view.wild else set_part(RANK[kicker], 2)
        return [set_part(rank, 3), pair]
    if kind not in WIDTH:
        # Wilds alone count only as level cards.
        return [_Part(naturals[rank], size, size) if rank == view.level else set_part(rank, size)]
    width = WIDTH[kind]
    span = next(each for each in windows(size // width, view.rules.ace_low) if each[-1] == rank)
    pools = [naturals[each] for each in span]
    if kind is Kind.STRAIGHT_FLUSH:
        suit = next(SUIT[card] for card in play.cards if card != view.wild)
        pools = [[card for card in pool if SUIT[card] == suit] for pool in pools]
    return [_Part(pool, width, width) for pool in pools]


def _fill(parts: Sequence[_Part], wild: Card, spare_wilds: int) -> Iterator[tuple[Card, ...]]:
    """Yield each way to fill the parts, using up to `spare_wilds` more wilds than they need."""
    if not parts:
        yield ()
        return
    part = parts[0]
    for extra in range(min(spare_wilds, part.max_wilds - part.min_wilds) + 1):
        wilds = (wild,) * (part.min_wilds + extra)
        for own in selections(part.naturals, part.size - len(wilds)):
            for rest in _fill(parts[1:], wild, spare_wilds - extra):
                yield own + wilds + rest


def _is_natural_flush(cards: Sequence[Card], wild: Card) -> bool:
    """Return whether the cards share a suit with no wild, which is never a plain straight."""
    return wild not in cards and len({SUIT[card] for card in cards}) == 1
