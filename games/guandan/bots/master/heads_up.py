"""The exact ending between the last two seats, who can each count the other's hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.cards.deck import FACES, Card
from games.core.moves import AS, Action
from games.guandan.actions import legal_actions, play_of
from games.guandan.bots.master.preparation import stock_size, worth_of_rise
from games.guandan.ranks import in_order
from games.guandan.readings import Kind, Reading
from games.guandan.rules import SEATING
from games.guandan.view import GuandanView
from games.search.playouts import Playouts

MAX_CARDS = 15
"""The two hands together may have this many cards."""
_BITS = 3
_ONE_CARD = {face: 1 << _BITS * index for index, face in enumerate(FACES)}
_GUARDS = sum(_ONE_CARD.values()) << _BITS - 1
"""A face's count has a spare top bit, which is cleared if too many copies are subtracted."""


class _Play(NamedTuple):
    reading: Reading
    cards: int


def is_solvable(view: GuandanView) -> bool:
    return len(view.out) == 2 and sum(view.held) <= MAX_CARDS and not stock_size(view)


class HeadsUp(Playouts):
    """Every sample of a move has the same score: that of the best play by both seats."""

    negligible, batch_size, is_exact = 0.05, 2, True

    def __init__(self, view: GuandanView, expert_move: Action) -> None:
        self.view, theirs = view, in_order(view.unseen.elements(), view.level)
        self.hands = _pack(view.hand), _pack(theirs)
        self.plays = _all_plays(view, view.hand), _all_plays(view, theirs)
        self.wins = cache(self._wins)
        self.answers = cache(self._answers)
        self.candidates = [expert_move]
        if not self._is_winning(expert_move):
            winning = next(filter(self._is_winning, legal_actions(view)), None)
            self.candidates += [winning] if winning else []
        self.budget = 2 * self.batch_size

    def play(self, actions: Sequence[Action], seed: int, samples: int) -> NDArray[np.float64]:
        first = self.view.out[0]
        is_ahead = SEATING.team(first) == SEATING.team(self.view.me)
        worth = worth_of_rise(self.view, first)
        # The side that went out first rises 2 levels if its other seat is third, and 1 if last.
        third, last = (worth[2], worth[1]) if is_ahead else (-worth[1], -worth[2])
        return np.array([[third if self._is_winning(each) else last] * samples for each in actions])

    def _is_winning(self, action: Action) -> bool:
        mine, theirs = self.hands
        if play := play_of(self.view, action):
            left = mine - _pack(play.cards)
            return not left or not self.wins(1, theirs, left, play.reading)
        return self._wins_by_passing()

    def _wins_by_passing(self) -> bool:
        view, (mine, theirs) = self.view, self.hands
        assert view.top
        # If the play's maker is out, the other seat may still have a turn before the trick ends.
        turns = takewhile(view.top.seat.__ne__, SEATING.after(view.me))
        has_turn = any(view.held[seat] for seat in turns)
        if has_turn and self._wins_by_playing(1, theirs, mine, view.against):
            return False
        if SEATING.team(view.top.seat) == SEATING.team(view.me):
            return self.wins(0, mine, theirs, None)
        return not self.wins(1, theirs, mine, None)

    def _wins(self, side: int, own: int, other: int, top: Reading | None) -> bool:
        """Return whether the side to move goes out first, over the other's play or on lead."""
        if self._wins_by_playing(side, own, other, top):
            return True
        return top is not None and not self.wins(1 - side, other, own, None)

    def _wins_by_playing(self, side: int, own: int, other: int, top: Reading | None) -> bool:
        return any(
            cards == own or not self.wins(1 - side, other, own - cards, reading)
            for reading, cards in self.answers(side, top)
            if ((own | _GUARDS) - cards) & _GUARDS == _GUARDS
        )

    def _answers(self, side: int, top: Reading | None) -> list[_Play]:
        level = self.view.level
        return [each for each in self.plays[side] if not top or each.reading.beats(top, level)]


def _pack(cards: Sequence[Card]) -> int:
    return sum(map(_ONE_CARD.__getitem__, cards))


def _all_plays(view: GuandanView, hand: tuple[Card, ...]) -> list[_Play]:
    """Return every play of the hand, the longest first."""
    found = []
    for action in legal_actions(replace(view, hand=hand, top=None)):
        words, _, reading = action.partition(AS)
        if reading:
            kind, size, rank = reading.split(":")
            found.append(_Play(Reading(Kind(kind), int(size), rank), _pack(words.split()[1:])))
    return sorted(found, key=lambda play: -play.reading.size)
