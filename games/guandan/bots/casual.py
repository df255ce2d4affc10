"""The beginner and the intermediate. They go by habit, and count no cards."""

from random import Random

from games.cards import RANK
from games.guandan import prices
from games.guandan.readings import WIDTH, Kind, Play
from games.guandan.splits import split
from games.guandan.view import GuandanView
from games.teams import partner

NEARLY_OUT = 6
"""An opponent with this many cards is worth breaking the hand up for, or a bomb."""


def beginner(view: GuandanView) -> Play | None:
    """Overlooks sequences, breaks sets up, beats the partner now and then, and bombs too soon."""
    rng, by_rank = _dice(view), [RANK[card] for card in view.hand]
    if last := _last_play(view):
        return last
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
        return min(choices, key=lambda play: (-len(play.cards), _height(view, play)))
    if view.top.seat == partner(view.me) and rng.random() < 0.85:
        return None
    if plain:
        return min(plain, key=lambda play: _height(view, play))
    is_tempted = view.top.seat != partner(view.me) and rng.random() < 0.4
    return _weakest(view, [p for p in seen if p.reading.is_bomb]) if is_tempted else None


def intermediate(view: GuandanView) -> Play | None:
    """Plays the groups of its split, saves bombs for the end, and sometimes keeps a top card."""
    if last := _last_play(view):
        return last
    plan = split(view.hand, view.level, view.rules, prices.burden, 1)
    if not (view.top and view.against):
        return max(plan, key=lambda play: prices.burden(play.reading, view.level))
    if view.top.seat == partner(view.me):
        return None
    beating = [play for play in plan if play.reading.beats(view.against, view.level)]
    is_pressed = view.held[view.top.seat] <= NEARLY_OUT or len(plan) <= 2
    if ready := _weakest(view, [play for play in beating if not play.reading.is_bomb]):
        is_precious = prices.burden(ready.reading, view.level) < 0
        return None if is_precious and not is_pressed and _dice(view).random() < 0.3 else ready
    if not is_pressed:
        return None
    in_bombs = {card for play in plan if play.reading.is_bomb for card in play.cards}
    broken_off = [
        play
        for play in view.options
        if play.reading.kind in (Kind.SINGLE, Kind.PAIR) and in_bombs.isdisjoint(play.cards)
    ]
    return _weakest(view, beating or broken_off)


def _dice(view: GuandanView) -> Random:
    return Random(f"{view.hand}/{len(view.turns)}")


def _last_play(view: GuandanView) -> Play | None:
    return next((play for play in view.options if len(play.cards) == len(view.hand)), None)


def _height(view: GuandanView, play: Play) -> int:
    return play.reading.height(view.level)


def _weakest(view: GuandanView, plays: list[Play]) -> Play | None:
    return min(plays, key=lambda play: play.reading.strength(view.level), default=None)
