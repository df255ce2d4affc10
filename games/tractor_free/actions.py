"""Every action that a seat may take, and a short list of the likely ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, product

from games.cards.deck import SUIT, Card
from games.core.game import MAX_CANDIDATES
from games.core.moves import Action
from games.core.selections import selections
from games.tractor_free.state import TAKE_BACK, Phase
from games.tractor_free.view import FreeView


def legal_actions(view: FreeView) -> Iterator[Action]:
    if not view.prompt:
        return
    yield from view.prompt.actions
    if not (select := view.prompt.select):
        return
    if view.phase is Phase.DRAWING:
        choices = _new_showings(view.hand, _on_display(view))
    else:
        sizes = range(select.least, select.most + 1)
        choices = (cards for size in sizes for cards in selections(view.hand, size))
    for cards in choices:
        yield " ".join((select.verb, *cards))


def candidates(view: FreeView) -> list[Action]:
    """Return the likely actions. The hall does not know the rules, so it goes by common habit."""
    if not (prompt := view.prompt):
        return []
    # A take-back is the least likely of the prompt's own actions, so it is sorted last.
    defaults = [prompt.default] if prompt.default else []
    listed = sorted(dict.fromkeys([*defaults, *prompt.actions]), key=TAKE_BACK.__eq__)
    if not prompt.select:
        return listed
    taken = [sorted(action.split()) for action in listed]
    chosen = ((prompt.select.verb, *cards) for cards in dict.fromkeys(_likely_selections(view)))
    others = (" ".join(words) for words in chosen if sorted(words) not in taken)
    return [*islice(others, MAX_CANDIDATES - len(listed)), *listed]


def _on_display(view: FreeView) -> Counter[Card]:
    return Counter(() if view.seat is None else view.sides[view.seat].shown)


def _new_showings(hand: Sequence[Card], shown: Counter[Card]) -> Iterator[tuple[Card, ...]]:
    """Yield each choice of cards that adds to the display, without trying the many that do not."""
    held = Counter(hand)
    for place, first_new in enumerate(held):
        # No card before the first new one has more copies than are on display.
        counts = [
            range(shown[card] + 1, held[card] + 1)
            if card == first_new
            else range((shown[card] if number < place else held[card]) + 1)
            for number, card in enumerate(held)
        ]
        for copies in product(*counts):
            yield tuple(chain.from_iterable([c] * n for c, n in zip(held, copies, strict=True)))


def _likely_selections(view: FreeView) -> list[tuple[Card, ...]]:
    held = Counter(view.hand)
    widths = range(view.decks, 0, -1)
    widest_first = [(card,) * width for width in widths for card in held if held[card] >= width]
    if view.phase is Phase.DRAWING:
        shown = _on_display(view)
        return [cards for cards in widest_first if len(cards) > shown[cards[0]]]
    if view.phase is Phase.BURYING:
        return _neighbours(view.hand, view.kitty_size)
    # A player usually answers the last play with as many cards, and in its suit if possible.
    last = next((turn for turn in reversed(view.turns) if turn.cards), None)
    if not last or last.seat == view.seat:
        return widest_first
    answers = _neighbours(view.hand, min(len(last.cards), len(view.hand)))
    suit = SUIT[last.cards[0]]
    return sorted(answers, key=lambda cards: sum(SUIT[card] != suit for card in cards))


def _neighbours(hand: tuple[Card, ...], size: int) -> list[tuple[Card, ...]]:
    """Return each run of that many adjacent cards in a sorted hand."""
    return [hand[start : start + size] for start in range(len(hand) - size + 1)]
