"""Checks of what is said about calling friends."""

from games.cards.deck import FACES
from games.friends.coach.facts import CallFact, FriendsEstimate, FriendsKnown, FriendsRule
from games.shengji.state import Phase
from games.shengji.trumps import TRUMPS
from tools.coach_check.friends.position import FriendsPosition
from tools.coach_check.shengji.burials import must_bury
from tools.coach_check.shengji.position import PositionChecks


def _is_answerable(s: FriendsPosition, call: list[str]) -> bool:
    card, nth = call
    return card in s.others and int(nth) <= s.others.count(card) + s.hand.count(card)


def _is_called(s: FriendsPosition, f: CallFact) -> bool:
    return f.call.action == s.move


def _is_high(s: FriendsPosition) -> bool:
    """Return whether no higher plain card that the dealer lacks could have had its first call."""
    own, card = {*s.hand, *s.state.kitty.cards}, s.cards[0]
    lacked = [call.card for call in s.view.possible_calls if call.nth == 1 and call.card not in own]
    plain = [other for other in lacked if s.trump.suits[other] != TRUMPS]
    is_highest = all(s.trump.steps[other] <= s.trump.steps[card] for other in plain)
    return s.trump.suits[card] != TRUMPS and is_highest


def _copies_before(s: FriendsPosition, call: list[str]) -> int:
    return int(call[1]) - s.hand.count(call[0])


def _own_length(s: FriendsPosition, call: list[str]) -> int:
    return s.length(s.hand, s.trump.suits[call[0]])


def _times_called(s: FriendsPosition, call: list[str]) -> int:
    return sum(made.card == call[0] for made in s.state.calls)


CHECKS: PositionChecks = {
    FriendsKnown.TO_BURY: lambda s, f: must_bury(s, f) and s.state.rules.call_count,
    FriendsKnown.TO_CALL: lambda s, f: s.state.phase is Phase.CALLING and s.seat == s.state.dealer,
    FriendsKnown.DEALER_CALLS: lambda s, f: (
        s.state.phase is Phase.CALLING and s.seat != s.state.dealer
    ),
    FriendsKnown.KEEPS_ENTRY: lambda s, f: (
        s.saves(f.cards) and f.cards[0] in s.below(f.call.card, s.kept)
    ),
    FriendsKnown.COPIES: lambda s, f: (
        _is_called(s, f)
        and (f.count, f.unseen) == (s.hand.count(*f.cards), s.others.count(*f.cards))
    ),
    FriendsKnown.PAST_OWN: lambda s, f: 0 < s.hand.count(s.cards[0]) == f.count < int(s.cards[1]),
    FriendsKnown.NOT_HELD: lambda s, f: _is_called(s, f) and f.cards[0] not in s.hand,
    FriendsKnown.TOP_CALL: lambda s, f: _is_called(s, f) and not s.above(*f.cards, FACES),
    FriendsKnown.HIGHER_CALL: lambda s, f: (
        f.cards[0] == s.cards[0] and s.above(s.cards[0], FACES) < s.above(s.rival_cards[0], FACES)
    ),
    FriendsKnown.ENTRY: lambda s, f: f.cards[0] in s.below(s.cards[0], s.hand),
    FriendsKnown.NO_ENTRY: lambda s, f: not s.below(s.cards[0], s.hand),
    FriendsKnown.UNANSWERABLE: lambda s, f: not _is_answerable(s, s.cards),
    FriendsKnown.ANSWERABLE: lambda s, f: (
        _is_answerable(s, s.cards) and not _is_answerable(s, s.rival_cards)
    ),
    FriendsKnown.MORE_COPIES: lambda s, f: (
        f.cards[0] == s.cards[0]
        and s.others.count(s.cards[0]) == f.count > s.others.count(s.rival_cards[0])
    ),
    FriendsEstimate.SOONER: lambda s, f: (
        _copies_before(s, s.cards) < _copies_before(s, s.rival_cards)
    ),
    FriendsEstimate.SPREADS_CALLS: lambda s, f: (
        _times_called(s, s.cards) < _times_called(s, s.rival_cards)
    ),
    FriendsEstimate.SHORTER_SUIT: lambda s, f: (
        f.suit == s.trump.suits[s.cards[0]]
        and _own_length(s, s.cards) < _own_length(s, s.rival_cards)
    ),
    FriendsRule.CALL_HIGH: lambda s, f: s.verb == "call" and _is_high(s),
    FriendsRule.EASY_CALL: lambda s, f: s.verb == "call" and _is_answerable(s, s.cards),
}
