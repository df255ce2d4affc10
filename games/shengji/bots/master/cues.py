"""What the play suggests about the hidden cards, short of proving it.

A cue marks some cards of one holder, and multiplies the odds that the holder has each of them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import IntEnum, auto
from functools import cached_property

from games.cards.deck import FACES, Card
from games.core.moves import Seat
from games.shengji.bots.master.encoding import codes_of
from games.shengji.bots.master.records import KITTY
from games.shengji.tricks import Play, Trick, opened
from games.shengji.trumps import ACE, TRUMPS, points
from games.shengji.view import ShengjiView


class Cue(IntEnum):
    """Each names what was seen. The comments say which of the holder's cards it marks."""

    BURIED_TRUMP = 0
    BURIED_ACE = auto()
    BURIED_POINTS = auto()
    BURIED_HIGH = auto()
    BURIED_VOID = auto()
    """This marks, in the kitty, a suit that the dealer has shown out of."""
    BURIED_FOLLOWED = auto()
    """This marks, in the kitty, a suit of which the dealer kept a loser."""
    DEALERS_TRUMP = auto()
    DEALERS_ACE = auto()
    DECLARED = auto()
    PLAYED_ONE_COPY = auto()
    """This marks the other copies, since a set is seldom broken."""
    PLAYED_HIGHER = auto()
    """This marks the cards without points below one that was played and did not go ahead."""
    GAVE_POINTS_AWAY = auto()
    """This marks the cards without points that might have gone to the other side instead."""
    WITHHELD_POINTS = auto()
    """This marks the points that might have gone to a partner's trick."""
    DID_NOT_BEAT = auto()
    DID_NOT_BEAT_POINTS = auto()
    """These two mark the cards of the led suit that would have gone ahead."""
    DID_NOT_RUFF = auto()
    DISCARDED = auto()
    """This marks the suit that a discard came from."""
    DID_NOT_CASH = auto()
    """This marks the plain winners of a seat that led a single loser or trump."""
    CALLED_FIRST_COPY = auto()
    CALLED_LATER_COPY = auto()
    """These two mark a called card in the dealer's hand."""
    CALLED_AND_BURIED = auto()
    FED_DEALERS = auto()
    FED_OTHERS = auto()
    """These two mark the called cards of a seat whose side is not known."""


class Cues:
    def __init__(self, view: ShengjiView) -> None:
        self.view, self.trump, self.codes = view, view.trump, codes_of(view.trump)
        self.marked: dict[tuple[int, Cue], int] = defaultdict(int)
        """This is the mask of the cards that a cue marks for a holder."""
        self._unplayed = Counter(FACES * view.rules.deck_count)
        self._read_opening()
        for trick in view.history:
            self._read_trick(trick)

    def mark(self, holder: int, cue: Cue, cards: Iterable[Card]) -> None:
        self.marked[holder, cue] |= self.codes.mask(cards)

    @cached_property
    def _suits(self) -> dict[str, list[Card]]:
        """Return the cards of each suit in play, the highest first."""
        ordered = self.codes.faces[::-1]
        return {suit: self.trump.of_suit(ordered, suit) for suit in self.trump.suits_in_play}

    @cached_property
    def _plain(self) -> list[Card]:
        return [card for card in FACES if self.trump.suits[card] != TRUMPS]

    def _read_opening(self) -> None:
        trump, dealer = self.trump, self.view.dealer
        assert dealer is not None
        aces = [card for card in self._plain if trump.steps[card] == ACE]
        self.mark(KITTY, Cue.BURIED_TRUMP, self._suits[TRUMPS])
        self.mark(KITTY, Cue.BURIED_ACE, aces)
        self.mark(KITTY, Cue.BURIED_POINTS, self.codes.point_cards)
        self.mark(KITTY, Cue.BURIED_HIGH, (c for c in self._plain if trump.steps[c] > ACE // 2))
        self.mark(dealer, Cue.DEALERS_TRUMP, self._suits[TRUMPS])
        self.mark(dealer, Cue.DEALERS_ACE, aces)
        for shown in self.view.declarations:
            suit = self._suits.get(shown.suit, self._suits[TRUMPS] * (shown.suit == trump.suit))
            self.mark(shown.seat, Cue.DECLARED, suit)

    def _read_trick(self, trick: Trick) -> None:
        lead, *follows = trick.plays
        self._read_lead(lead)
        so_far = opened(lead)
        for play in follows:
            so_far = so_far.followed(play, self.trump)
            if play.seat not in (so_far.winner, self.view.me):
                self._read_losing_follow(play, so_far, trick.winner)
        for play in trick.plays:
            self._unplayed.subtract(play.cards)
            singles = (card for card in play.cards if play.cards.count(card) == 1)
            self.mark(play.seat, Cue.PLAYED_ONE_COPY, singles)
            if play.seat == self.view.dealer:
                self._read_dealers_play(play, self.trump.suits[lead.cards[0]])

    def _read_lead(self, lead: Play) -> None:
        plain = (cards for suit, cards in self._suits.items() if suit != TRUMPS)
        winners = [next(filter(self._unplayed.get, cards), cards[0]) for cards in plain]
        if len(lead.cards) == 1 and lead.cards[0] not in winners:
            self.mark(lead.seat, Cue.DID_NOT_CASH, winners)

    def _read_dealers_play(self, play: Play, led: str) -> None:
        suits = {self.trump.suits[card] for card in play.cards}
        if led != TRUMPS and suits != {led}:
            self.mark(KITTY, Cue.BURIED_VOID, self._suits[led])
        for card in set(play.cards):
            if self.trump.height(card) < ACE and play.cards.count(card) == 1:
                self.mark(KITTY, Cue.BURIED_FOLLOWED, self._suits[self.trump.suits[card]])

    def _read_losing_follow(self, play: Play, trick: Trick, winner: Seat) -> None:
        """Read a follow that did not go ahead, in the trick as it stood just afterwards."""
        trump, seat, scoring = self.trump, play.seat, self.codes.point_cards
        led = trump.suits[trick.lead[0]]
        is_void = trump.common_suit(play.cards) != led
        choices = self._plain if is_void else self._suits[led]
        for card in play.cards:
            suit = trump.suits[card]
            if suit not in (led, TRUMPS):
                self.mark(seat, Cue.DISCARDED, self._suits[suit])
            if card not in scoring and play.cards.count(card) == 1:
                lower = self._suits[suit][self._suits[suit].index(card) + 1 :]
                self.mark(seat, Cue.PLAYED_HIGHER, set(lower) - scoring)
        is_partner = self._are_partners(seat, trick.winner)
        if is_partner and winner == trick.winner and not points(play.cards):
            self.mark(seat, Cue.WITHHELD_POINTS, scoring.intersection(choices))
        if is_partner is False and points(play.cards) and len(set(play.cards)) == len(play.cards):
            self.mark(seat, Cue.GAVE_POINTS_AWAY, set(choices) - scoring)
        if not is_partner and len(play.cards) == 1:
            floor, pool = trump.height(trick.best[0]), self._suits[TRUMPS if is_void else led]
            stayed_low = Cue.DID_NOT_BEAT_POINTS if trick.points else Cue.DID_NOT_BEAT
            higher = (card for card in pool if trump.height(card) > floor)
            self.mark(seat, Cue.DID_NOT_RUFF if is_void else stayed_low, higher)

    def _are_partners(self, seat: Seat, other: Seat) -> bool | None:
        """Return None while nobody can tell."""
        sides = self.view.is_with_dealer(seat), self.view.is_with_dealer(other)
        return sides[0] == sides[1] if self.view.sides_are_known or all(sides) else None
