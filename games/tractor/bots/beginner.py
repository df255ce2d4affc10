"""The beginner. It goes by habit: it counts nothing, never throws, and forgets its partner."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from games.cards.deck import Card
from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.shengji import following, units
from games.shengji.state import Phase, action, plain_burial
from games.shengji.tricks import Trick
from games.shengji.trumps import ACE, STEPS, points
from games.shengji.winning_follows import winning_follows
from games.tractor.rules import SEATING
from games.tractor.view import TractorView

NOTICE_PARTNER_CHANCE = 0.6
"""The beginner notices this often that its partner is winning, and always when it plays last."""


class Habit(Enum):
    """The rule of thumb that picked a move."""

    DECLARE_AT_ONCE = auto()
    PASS = auto()
    BURY_LOW = auto()
    LEAD_ACE = auto()
    LEAD_PAIR = auto()
    LEAD_LOWEST = auto()
    FEED_PARTNER = auto()
    WIN_CHEAPLY = auto()
    FOLLOW_LOWEST = auto()


class Choice(NamedTuple):
    habit: Habit
    action: Action
    cards: tuple[Card, ...] = ()


class Beginner(Bot[TractorView]):
    def choose(self, view: TractorView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        choice = decide(view)
        return choice.action if choice else None


def decide(view: TractorView) -> Choice | None:
    """Return the beginner's move with the habit behind it, or None if it has no move to make."""
    if not view.prompt:
        return None
    if view.is_declaring:
        return _declare(view)
    if view.phase is Phase.BURYING:
        return _choice(Habit.BURY_LOW, "bury", plain_burial(view.hand, view.trump))
    return _follow(view, view.trick) if view.trick else _lead(view)


def _declare(view: TractorView) -> Choice | None:
    if not view.declaration and (possible := view.possible_declarations):
        return _choice(Habit.DECLARE_AT_ONCE, "declare", possible[0].cards)
    return Choice(Habit.PASS, view.pass_action) if view.pass_action else None


def _lead(view: TractorView) -> Choice:
    hand, height = view.hand, view.trump.height
    if aces := [card for card in hand if height(card) == ACE]:
        return _choice(Habit.LEAD_ACE, "play", aces[:1] * aces.count(aces[0]))
    if paired := units.pairs(hand):
        return _choice(Habit.LEAD_PAIR, "play", [min(paired, key=height)] * 2)
    return _choice(Habit.LEAD_LOWEST, "play", [min(hand, key=height)])


def _follow(view: TractorView, trick: Trick) -> Choice:
    hand, height = view.hand, view.trump.height
    owed = following.duty(hand, trick.lead, view.trump)
    is_last = len(trick.plays) == SEATING.size - 1
    if trick.winner == SEATING.partner(view.me) and (
        is_last or Random(str(hand)).random() < NOTICE_PARTNER_CHANCE
    ):
        cards = following.cheapest(hand, owed, lambda c: height(c) - STEPS * bool(points([c])))
        return _choice(Habit.FEED_PARTNER, "play", cards)
    if taking := winning_follows(hand, trick, owed, height):
        cheapest = min(taking, key=lambda play: sum(map(height, play)))
        return _choice(Habit.WIN_CHEAPLY, "play", cheapest)
    return _choice(Habit.FOLLOW_LOWEST, "play", following.lowest(hand, owed))


def _choice(habit: Habit, verb: str, cards: Sequence[Card]) -> Choice:
    return Choice(habit, action(verb, cards), tuple(cards))
