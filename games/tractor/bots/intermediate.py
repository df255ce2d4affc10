"""The intermediate bot. It declares on length, buries to make voids, and rates plays by odds."""

from collections.abc import Sequence
from itertools import combinations

from games.cards.deck import JOKERS, RANK, SUIT, SUITS, Card, without
from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.shengji.declaring import Declaration
from games.shengji.state import Phase, action
from games.shengji.trumps import ACE, NO_TRUMP, TRUMPS, Trump, points
from games.tractor.bots.intermediate_play import PlayRater
from games.tractor.rules import KITTY_SIZE, SEATING
from games.tractor.view import TractorView

_VOID_WORTH = 9


class Intermediate(Bot[TractorView]):
    def choose(self, view: TractorView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        if not view.prompt:
            return None
        if view.is_declaring:
            wanted = ranked_declarations(view)
            return action("declare", wanted[0].cards) if wanted else view.pass_action
        if view.phase is Phase.BURYING:
            return action("bury", ranked_burials(view)[0])
        return action("play", PlayRater(view).ranked()[0].cards)


def ranked_declarations(view: TractorView) -> list[Declaration]:
    """Return the declarations that are worth making, the best first."""
    wanted = [shown for shown in view.possible_declarations if _is_worth_showing(view, shown)]
    return sorted(
        wanted, key=lambda each: (trump_count(view, each.suit), each.strength), reverse=True
    )


def trump_count(view: TractorView, suit: str) -> int:
    """Return how many trumps the hand would hold if that suit were trump."""
    return len(Trump(view.trump.level, suit).of_suit(view.hand, TRUMPS))


def _is_worth_showing(view: TractorView, shown: Declaration) -> bool:
    standing, length = view.declaration, trump_count(view, shown.suit)
    if standing and standing.suit == shown.suit != NO_TRUMP:
        return standing.seat == view.me or (
            view.dealer is None and standing.seat != SEATING.partner(view.me)
        )
    if shown.suit == NO_TRUMP:
        # No-trump pays with a third of its twelve trumps, if the standing suit is short.
        is_theirs = standing and standing.seat != SEATING.partner(view.me)
        return bool(is_theirs and length >= 4 and trump_count(view, view.trump.suit) - length <= 4)
    if standing:
        margin = 3 if standing.seat == SEATING.partner(view.me) else 1
        return length >= trump_count(view, standing.suit) + margin
    plain = [card for card in view.hand if card not in JOKERS and RANK[card] != view.trump.level]
    in_suit = sum(SUIT[card] == shown.suit for card in plain)
    if view.phase is Phase.LAST_CALL:
        return len(SUITS) * in_suit >= len(plain)
    return in_suit >= 3 and len(SUITS) * in_suit >= len(plain) + 3


def ranked_burials(view: TractorView) -> list[tuple[Card, ...]]:
    """Return a burial for each set of suits that could be emptied, the cheapest first."""
    trump, hand = view.trump, view.hand
    # Points are safe in the kitty for as long as the dealers can expect the last trick.
    top_trumps = sum(trump.steps[card] > ACE for card in trump.of_suit(hand, TRUMPS))
    risk = max(0, 1.2 - 0.2 * top_trumps)

    def worth(card: Card) -> float:
        step, is_paired = trump.steps[card], hand.count(card) == 2
        if trump.suits[card] == TRUMPS:
            return 30 + step
        return (16 if step == ACE else step / 3) + 6 * is_paired + risk * points([card])

    def cost(burial: Sequence[Card]) -> float:
        return sum(map(worth, burial)) - _VOID_WORTH * len(emptied_suits(view, burial))

    # An ace is cashed before the suit is ruffed, so it does not spoil a void.
    suits = [[c for c in s if trump.height(c) < ACE] for s in trump.grouped(hand)]
    choices = {}
    for count in range(3):
        for emptied in combinations(filter(None, suits), count):
            gone = [card for suit in emptied for card in suit]
            if len(gone) <= KITTY_SIZE:
                rest = sorted(without(hand, gone), key=worth)[: KITTY_SIZE - len(gone)]
                burial = trump.in_order(gone + rest)
                choices[burial] = cost(burial)
    return sorted(choices, key=choices.__getitem__)


def emptied_suits(view: TractorView, burial: Sequence[Card]) -> list[str]:
    """Return the plain suits in which the burial leaves nothing below the ace."""
    trump = view.trump
    kept = {trump.suits[card] for card in without(view.hand, burial) if trump.steps[card] != ACE}
    return sorted({trump.suits[card] for card in burial} - kept - {TRUMPS})
