"""The beginner and the intermediate. They go by habit, and count no cards."""

from enum import Enum
from random import Random

from games.cards.deck import RANK
from games.core.text import gettext_noop as _
from games.guandan import split_costs
from games.guandan.readings import WIDTH, Kind, Play
from games.guandan.splits import split
from games.guandan.view import GuandanView
from games.teams import partner

NEARLY_OUT = 6
"""An opponent with this many cards is worth breaking the hand up for, or a bomb."""


class Habit(Enum):
    GOES_OUT = _("It empties the hand.")
    LOWEST = _("A lead sheds the lowest cards, and as many as will go together.")
    HEAVIEST = _("A lead sheds the group that would be hardest to play later.")
    PARTNER = _("The partner is winning this trick.")
    CHEAPEST = _("It is the cheapest play that wins.")
    TEMPTED = _("Only a bomb wins here, and it could not resist.")
    SAVES = _("It saves its best cards for later.")
    PRESSED = _("Someone is close to going out, so this is worth a bomb or a broken group.")
    NOTHING = _("It sees nothing that wins without a bomb or a broken group.")


Choice = tuple[Play | None, Habit]


def beginner(view: GuandanView) -> Play | None:
    return as_a_beginner(view)[0]


def intermediate(view: GuandanView) -> Play | None:
    return as_an_intermediate(view)[0]


def as_a_beginner(view: GuandanView) -> Choice:
    """Overlooks sequences, breaks sets up, beats the partner now and then, and bombs too soon."""
    rng, by_rank = _dice(view), [RANK[card] for card in view.hand]
    if last := _last_play(view):
        return last, Habit.GOES_OUT
    seen = [p for p in view.options if p.reading.kind not in WIDTH or rng.random() < 0.7]
    plain = [
        play
        for play in seen
        if not play.reading.is_bomb
        and view.wild not in play.cards
        and all(by_rank.count(RANK[card]) < 4 for card in play.cards)
    ]
    if not view.top:
        lowest = RANK[view.hand[-1]]
        with_lowest = [play for play in plain if lowest in map(RANK.get, play.cards)]
        choices = with_lowest or plain or view.options
        return min(choices, key=lambda play: (-len(play.cards), _height(view, play))), Habit.LOWEST
    if view.top.seat == partner(view.me) and rng.random() < 0.85:
        return None, Habit.PARTNER
    if plain:
        return min(plain, key=lambda play: _height(view, play)), Habit.CHEAPEST
    is_tempted = view.top.seat != partner(view.me) and rng.random() < 0.4
    bomb = _weakest(view, [p for p in seen if p.reading.is_bomb]) if is_tempted else None
    return bomb, Habit.TEMPTED if bomb else Habit.NOTHING


def as_an_intermediate(view: GuandanView) -> Choice:
    """Plays the groups of its split, saves bombs for the end, and sometimes keeps a top card."""
    if last := _last_play(view):
        return last, Habit.GOES_OUT
    plan = split(view.hand, view.level, view.rules, split_costs.burden, 1)
    if not (view.top and view.against):
        return max(
            plan, key=lambda play: split_costs.burden(play.reading, view.level)
        ), Habit.HEAVIEST
    if view.top.seat == partner(view.me):
        return None, Habit.PARTNER
    beating = [play for play in plan if play.reading.beats(view.against, view.level)]
    is_pressed = view.held[view.top.seat] <= NEARLY_OUT or len(plan) <= 2
    if ready := _weakest(view, [play for play in beating if not play.reading.is_bomb]):
        is_precious = split_costs.burden(ready.reading, view.level) < 0
        is_saved = is_precious and not is_pressed and _dice(view).random() < 0.3
        return (None, Habit.SAVES) if is_saved else (ready, Habit.CHEAPEST)
    if not is_pressed:
        return None, Habit.NOTHING
    in_bombs = {card for play in plan if play.reading.is_bomb for card in play.cards}
    broken_off = [
        play
        for play in view.options
        if play.reading.kind in (Kind.SINGLE, Kind.PAIR) and in_bombs.isdisjoint(play.cards)
    ]
    forced = _weakest(view, beating or broken_off)
    return forced, Habit.PRESSED if forced else Habit.NOTHING


def _dice(view: GuandanView) -> Random:
    return Random(f"{view.hand}/{len(view.turns)}")


def _last_play(view: GuandanView) -> Play | None:
    return next((play for play in view.options if len(play.cards) == len(view.hand)), None)


def _height(view: GuandanView, play: Play) -> int:
    return play.reading.height(view.level)


def _weakest(view: GuandanView, plays: list[Play]) -> Play | None:
    return min(plays, key=lambda play: play.reading.strength(view.level), default=None)
