"""For each claim that the coach makes as certain, a check against the whole state.

The checks use the engine and the real hands, and nothing of the bots.
"""

from collections import Counter
from dataclasses import dataclass

from games.friends.coach.facts import Known
from games.shengji import leading, units
from games.shengji.trumps import TRUMPS, points
from tests.games.friends.bot_hands import GAME
from tests.support.playouts import copied


@dataclass
class Scene:
    """A seat's position, the move that a fact is about, and the move that it is compared with."""

    state: object
    seat: int
    move: str = ""
    rival: str = ""

    def __post_init__(self):
        state = self.state
        self.trump, self.hand = state.trump, state.hands[self.seat]
        self.public = GAME.view(state, None)
        self.others = [c for seat, hand in state.hands.items() if seat != self.seat for c in hand]
        self.unseen = self.others + state.kitty.cards * (self.seat != state.dealer)
        self.cards, self.rival_cards = self.move.split()[1:], self.rival.split()[1:]
        self.kept = list((Counter(self.hand) - Counter(self.cards)).elements())
        self.open = {call.card for call in state.calls if call.is_open}

    def after(self, move=None):
        state = copied(self.state)
        return state, {event.kind for event in GAME.apply(state, self.seat, move or self.move)}

    def events(self, move=None):
        return self.after(move)[1]

    def trick(self, move=None):
        return self.after(move)[0].history[-1]

    def length(self, cards, suit):
        return len(self.trump.of_suit(cards, suit))

    def above(self, card, among):
        suit = self.trump.of_suit(among, self.trump.suits[card])
        return sum(self.trump.steps[other] > self.trump.steps[card] for other in suit)

    def below(self, card):
        suit = self.trump.of_suit(self.hand, self.trump.suits[card])
        return [other for other in suit if self.trump.steps[other] < self.trump.steps[card]]

    def saves(self, cards):
        """Return whether the move keeps all those cards, and the rival gives up some of them."""
        spent = Counter(self.rival_cards) - Counter(self.cards)
        return not Counter(cards) - Counter(self.kept) and bool(spent & Counter(cards))

    def is_unbeatable(self):
        found = units.split(self.cards, self.trump)
        return not any(leading.is_beatable(unit, self.others, self.trump) for unit in found)

    def are_out(self, fact):
        return not any(self.length(self.state.hands[seat], fact.suit) for seat in fact.seats)

    def has_total(self, fact):
        return (fact.points, fact.count) == (self.public.points, 40 * self.state.rules.deck_count)

    def has_trumps(self, fact):
        held, unseen = (self.length(cards, TRUMPS) for cards in (self.hand, self.unseen))
        return (fact.count, fact.unseen) == (held, unseen)

    def ends_with(self, fact, winner):
        state, _ = self.after()
        last = state.history[-1]
        return not state.trick and (last.winner, last.points) == (winner, fact.points)

    def is_answerable(self, call):
        outside = self.others.count(call.card)
        return outside > 0 and call.nth <= outside + self.hand.count(call.card)

    def faces_above(self, card):
        steps, suit = self.trump.steps, self.trump.of_suit(self.trump.suits, self.trump.suits[card])
        return len({steps[other] for other in suit if steps[other] > steps[card]})


CHECKS = {
    Known.DEALER: lambda s, f: s.seat == s.state.dealer,
    Known.FRIEND: lambda s, f: s.seat in s.public.dealers[1:],
    Known.ATTACKER: lambda s, f: s.seat not in s.public.dealers and not s.open,
    Known.CANNOT_JOIN: lambda s, f: s.seat not in s.public.dealers and s.open.isdisjoint(s.hand),
    Known.HOLDS_CALLED: lambda s, f: (
        set(f.cards) <= s.open and not Counter(f.cards) - Counter(s.hand)
    ),
    Known.TOTAL: lambda s, f: s.has_total(f) and not s.open,
    Known.OPEN_TOTAL: Scene.has_total,
    Known.TRUMPS: Scene.has_trumps,
    Known.SHOWN_OUT: Scene.are_out,
    Known.MAY_RUFF: lambda s, f: s.are_out(f) and f.suit != TRUMPS,
    Known.TOP_LEAD: lambda s, f: s.is_unbeatable(),
    Known.SAFE_THROW: lambda s, f: s.is_unbeatable() and "throw" in s.events(),
    Known.GOES_AHEAD: lambda s, f: s.trick().winner == s.seat,
    Known.TAKES: lambda s, f: s.ends_with(f, s.seat),
    Known.GOES_TO: lambda s, f: s.ends_with(f, *f.seats),
    Known.JOINS: lambda s, f: "friend" in s.events(),
    Known.SPENDS_CALL: lambda s, f: "spent_call" in s.events(),
    Known.KEEPS_POINTS: lambda s, f: s.saves(f.cards) and points(f.cards) == f.points > 0,
    Known.KEEPS_TOP: lambda s, f: s.saves(f.cards) and not s.above(f.cards[0], s.unseen),
    Known.KEEPS_HIGH: lambda s, f: s.saves(f.cards) and s.above(f.cards[0], s.unseen) == f.count,
    Known.KEEPS_SET: lambda s, f: s.saves(f.cards),
    Known.KEEPS_TOGETHER: lambda s, f: s.saves(f.cards) and len(f.cards) > 1,
    Known.KEEPS_TRUMPS: lambda s, f: s.saves(f.cards) and s.length(s.kept, TRUMPS) == f.count,
    Known.KEEPS_FOR_LAST: lambda s, f: s.saves(f.cards),
    Known.EMPTIES: lambda s, f: (
        not s.length(s.kept, f.suit) and s.length(s.kept, TRUMPS) == f.count
    ),
    Known.SHORTENS: lambda s, f: s.length(s.kept, f.suit) == f.count < s.length(s.hand, f.suit),
    Known.DRAWS: lambda s, f: s.has_trumps(f) and f.unseen and s.length(s.cards, TRUMPS),
    Known.STAYS_OUT: lambda s, f: "friend" in s.events(s.rival) - s.events(),
    Known.SAVES_CALL: lambda s, f: "spent_call" in s.events(s.rival) - s.events(),
    Known.PLAYS_EARLY_COPY: lambda s, f: (
        set(f.cards) <= s.open & set(s.cards) and not s.events() & {"friend", "spent_call"}
    ),
    Known.KEEPS_CALLED: lambda s, f: s.saves(f.cards) and set(f.cards) <= s.open,
    Known.CANNOT_FAIL: lambda s, f: "failed_throw" not in s.events(),
    Known.NOTHING_BURIED: lambda s, f: not points(s.cards),
    Known.STAKE: lambda s, f: (f.points, f.count) == (points(s.cards), s.length(s.kept, TRUMPS)),
    Known.BURIES_FEWER: lambda s, f: points(s.rival_cards) - points(s.cards) == f.points > 0,
    Known.KEEPS_ENTRY: lambda s, f: s.saves(f.cards) and f.cards[0] in s.below(f.call.card),
    Known.COPIES: lambda s, f: (
        (f.count, f.unseen) == (s.hand.count(*f.cards), s.others.count(*f.cards))
    ),
    Known.PAST_OWN: lambda s, f: 0 < s.hand.count(f.call.card) == f.count < f.call.nth,
    Known.NOT_HELD: lambda s, f: f.call.card not in s.hand,
    Known.TOP_CALL: lambda s, f: not s.faces_above(f.call.card),
    Known.HIGHER_CALL: lambda s, f: s.faces_above(f.call.card) < s.faces_above(s.rival_cards[0]),
    Known.ENTRY: lambda s, f: f.cards[0] in s.below(f.call.card),
    Known.NO_ENTRY: lambda s, f: not s.below(f.call.card),
    Known.UNANSWERABLE: lambda s, f: not s.is_answerable(f.call),
    Known.ANSWERABLE: lambda s, f: s.is_answerable(f.call),
    Known.MORE_COPIES: lambda s, f: (
        s.others.count(f.call.card) == f.count > s.others.count(s.rival_cards[0])
    ),
    Known.NO_SHOWING: lambda s, f: not any(o.pieces for o in s.state.prompt(s.seat).options),
    Known.LEAVES_CHOICE: lambda s, f: not s.after()[0].declarations,
    Known.LEAVES_TRUMP: lambda s, f: s.after()[0].trump.suit == f.suit == s.trump.suit,
    Known.SUIT_LENGTH: lambda s, f: (
        f.count == sum(c[-1] == f.suit and c[:-1] != s.trump.level for c in s.hand)
    ),
    Known.TOP_TRUMPS: lambda s, f: (
        f.count == sum(c[-1] == "J" or c[:-1] == s.trump.level for c in s.hand)
    ),
    Known.FIRST_HAND: lambda s, f: s.state.standing.dealer is None,
    Known.MORE_CARDS_SHOWN: lambda s, f: f.count == len(s.cards) > 1,
}
