"""A beginner's habits. It counts nothing, never throws, and often forgets its partners."""

from collections.abc import Container, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from games.cards.deck import Card
from games.core.moves import Action, Seat
from games.shengji import following, units
from games.shengji.state import Phase, action, plain_burial
from games.shengji.tricks import Trick
from games.shengji.trumps import ACE, STEPS, points
from games.shengji.view import ShengjiView
from games.shengji.winning_follows import winning_follows

NOTICE_PARTNER_CHANCE = 0.6
"""The beginner notices this often that its partner is winning, and always when it plays last."""


class Habit(Enum):
    """The rule of thumb that picked a move."""

    DECLARE_AT_ONCE = auto()
    PASS = auto()
    BURY_LOW = auto()
    CALL_HIGH = auto()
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


def decide(view: ShengjiView, partners: Container[Seat]) -> Choice | None:
    """Return the beginner's move with the habit behind it, or None if it has no move to make."""
    if not view.prompt:
        return None
    if view.is_declaring:
        return _declare(view)
    if view.phase is Phase.BURYING:
        burial = plain_burial(view.hand, view.trump, view.rules.kitty_size)
        return _choice(Habit.BURY_LOW, "bury", burial)
    if view.phase is Phase.CALLING and view.prompt.default:
        return Choice(Habit.CALL_HIGH, view.prompt.default)
    return _follow(view, view.trick, partners) if view.trick else _lead(view)


def _declare(view: ShengjiView) -> Choice | None:
    if not view.declaration and (possible := view.possible_declarations):
        return _choice(Habit.DECLARE_AT_ONCE, "declare", possible[0].cards)
    return Choice(Habit.PASS, view.pass_action) if view.pass_action else None


def _lead(view: ShengjiView) -> Choice:
    hand, height = view.hand, view.trump.height
    if aces := [card for card in hand if height(card) == ACE]:
        return _choice(Habit.LEAD_ACE, "play", aces[:1] * aces.count(aces[0]))
    if paired := units.pairs(hand):
        return _choice(Habit.LEAD_PAIR, "play", [min(paired, key=height)] * 2)
    return _choice(Habit.LEAD_LOWEST, "play", [min(hand, key=height)])


def _follow(view: ShengjiView, trick: Trick, partners: Container[Seat]) -> Choice:
    hand, height = view.hand, view.trump.height
    owed = view.duty
    is_last = len(trick.plays) == len(view.held) - 1
    if trick.winner in partners and (is_last or Random(str(hand)).random() < NOTICE_PARTNER_CHANCE):
        cards = following.cheapest(hand, owed, lambda c: height(c) - STEPS * bool(points([c])))
        return _choice(Habit.FEED_PARTNER, "play", cards)
    if taking := winning_follows(hand, trick, owed, height):
        cheapest = min(taking, key=lambda play: sum(map(height, play)))
        return _choice(Habit.WIN_CHEAPLY, "play", cheapest)
    return _choice(Habit.FOLLOW_LOWEST, "play", following.lowest(hand, owed))


def _choice(habit: Habit, verb: str, cards: Sequence[Card]) -> Choice:
    return Choice(habit, action(verb, cards), tuple(cards))
