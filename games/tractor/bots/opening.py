"""Before the first lead: declaring on length, and burying to make voids."""

from collections.abc import Sequence
from itertools import combinations

from games.cards.deck import JOKERS, RANK, SUIT, Card, without
from games.core.coaching import Advice
from games.core.text import Text, gettext_noop
from games.shengji.declaring import Declaration
from games.shengji.trumps import ACE, NO_TRUMP, TRUMPS, Trump, points
from games.teams import partner
from games.tractor import words
from games.tractor.rules import KITTY_SIZE
from games.tractor.state import Phase, action
from games.tractor.view import TractorView

LONG = gettext_noop("The trumps in the hand would number %(count)s so far.")
KEEPS_QUIET = gettext_noop("No showing would make the trumps long enough.")
VOIDS = gettext_noop("It leaves no %(suit)s below the ace, so they can soon be ruffed.")
LOW_CARDS = gettext_noop("It puts the weakest cards away.")

_VOID_WORTH = 9


def declarations(view: TractorView) -> list[Advice]:
    assert view.prompt
    showings = [Declaration(view.me, o.pieces) for o in view.prompt.options if o.pieces]
    wanted = [shown for shown in showings if _is_worth_showing(view, shown)]
    wanted.sort(key=lambda shown: (_length(view, shown.suit), shown.strength), reverse=True)
    advice = [
        Advice(
            action("declare", s.cards), (Text(LONG, count=_length(view, s.suit)),), None, s.cards
        )
        for s in wanted
    ]
    passes = (option for option in view.prompt.options if not option.pieces)
    return advice + [Advice(option.action, (Text(KEEPS_QUIET),)) for option in passes]


def _length(view: TractorView, suit: str) -> int:
    return len(Trump(view.trump.level, suit).of_suit(view.hand, TRUMPS))


def _is_worth_showing(view: TractorView, shown: Declaration) -> bool:
    standing, length = view.declaration, _length(view, shown.suit)
    if standing and standing.suit == shown.suit != NO_TRUMP:
        return standing.seat == view.me or (
            view.dealer is None and standing.seat != partner(view.me)
        )
    if shown.suit == NO_TRUMP:
        # A third of the twelve trumps, when the standing suit is a short one.
        is_theirs = standing and standing.seat != partner(view.me)
        return bool(is_theirs and length >= 4 and _length(view, view.trump.suit) - length <= 4)
    if standing:
        margin = 3 if standing.seat == partner(view.me) else 1
        return length >= _length(view, standing.suit) + margin
    plain = [card for card in view.hand if card not in JOKERS and RANK[card] != view.trump.level]
    in_suit = sum(SUIT[card] == shown.suit for card in plain)
    if view.phase is Phase.LAST_CALL:
        return 4 * in_suit >= len(plain)
    return in_suit >= 3 and 4 * in_suit >= len(plain) + 3


def burials(view: TractorView) -> list[Advice]:
    """One for each set of suits that could be emptied, the cheapest first."""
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
        return sum(map(worth, burial)) - _VOID_WORTH * len(_emptied(view, burial))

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
    return [_burying(view, burial) for burial in sorted(choices, key=choices.__getitem__)]


def _emptied(view: TractorView, burial: Sequence[Card]) -> list[str]:
    trump = view.trump
    kept = {trump.suits[card] for card in without(view.hand, burial) if trump.steps[card] != ACE}
    return sorted({trump.suits[card] for card in burial} - kept - {TRUMPS})


def _burying(view: TractorView, burial: tuple[Card, ...]) -> Advice:
    voids = tuple(Text(VOIDS, suit=words.suit(suit)) for suit in _emptied(view, burial))
    return Advice(action("bury", burial), voids or (Text(LOW_CARDS),), None, burial)
