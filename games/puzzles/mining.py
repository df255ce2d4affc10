"""Finding puzzles in seeded self-play among intermediates."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any

from games.core.inputs import Json
from games.core.moves import TABLE, Action, Actor
from games.core.selfplay import next_move
from games.core.themes import Theme
from games.puzzles.puzzle import Difficulty, Puzzle, find_move
from games.puzzles.vetting import vet
from games.search.game import SearchGame

PLAYER = "intermediate"
MATCH_HANDS = 4
"""A match is cut short here, so that levels and winds vary but its end is never at stake."""
MAX_THEME_SHARE = 0.6
MIN_THEME_LIMIT = 6

Moves = list[tuple[Actor, Action]]


def mine(game: SearchGame[Any, Any, Any], seed: int) -> Iterator[Puzzle]:
    """Yield puzzles without end. No hand gives two, since one would give the other away."""
    themes: Counter[Theme] = Counter()
    for deal, moves, rng in _hands(game, seed):
        limit = max(MIN_THEME_LIMIT, MAX_THEME_SHARE * themes.total())
        wanted = {theme for theme in Theme if themes[theme] < limit} - {Theme.OTHER}
        if puzzle := _first_puzzle(game, deal, moves, wanted, themes, rng):
            themes[puzzle.theme] += 1
            yield puzzle


def graded(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Return the puzzles in the same order, with a third of each theme at each difficulty."""
    grades = list(Difficulty)
    grade: dict[str, Difficulty] = {}
    for theme in Theme:
        ranked = sorted((each for each in puzzles if each.theme is theme), key=_hardness)
        grade |= {each.key: grades[len(grades) * n // len(ranked)] for n, each in enumerate(ranked)}
    return [replace(puzzle, difficulty=grade[puzzle.key]) for puzzle in puzzles]


def _hardness(puzzle: Puzzle) -> tuple[bool, float]:
    """A puzzle is harder if the expert misses it, with more wrong answers, and with nearer ones."""
    wrong = [gap.mean for gap in puzzle.losses.values() if puzzle.is_real(gap)]
    odds = len(wrong) / (len(puzzle.losses) - len(wrong))
    expert = find_move(puzzle.game.bot("expert").choose(puzzle.view) or "", puzzle.losses)
    is_missed = expert is not None and not puzzle.is_right(expert)
    return is_missed, math.log(odds * puzzle.least_fault / min(wrong))


def _hands(game: SearchGame[Any, Any, Any], seed: int) -> Iterator[tuple[Json, Moves, Random]]:
    rules, bot, standing = game.rules(), game.bot(PLAYER), None
    for number in count(1):
        rng = Random(f"{seed}/{number}")
        deal = game.deal(rules, range(max(game.sizes(rules))), standing, rng)
        (state, _), moves = game.start(deal), Moves()
        while not (result := game.result(state)):
            moves.append(next_move(game, state, lambda _, view: bot.choose(view)))
            game.apply(state, *moves[-1])
        yield deal, moves, rng
        standing = None if result.match_over or number % MATCH_HANDS == 0 else result.standing


def _first_puzzle(
    game: SearchGame[Any, Any, Any],
    deal: Json,
    moves: Moves,
    wanted: set[Theme],
    found: Counter[Theme],
    rng: Random,
) -> Puzzle | None:
    """Try the hand's decisions in a random order, those of the rarest theme first."""
    (state, _), decisions = game.start(deal), []
    for number, (actor, action) in enumerate(moves):
        if actor is not TABLE and game.theme(view := game.view(state, actor)) in wanted:
            decisions.append((number, actor, view))
        game.apply(state, actor, action)
    rng.shuffle(decisions)
    decisions.sort(key=lambda decision: found[game.theme(decision[2])])
    for number, seat, view in decisions:
        if vetted := vet(game, view, moves[number][1]):
            before = [(actor, "" if actor is TABLE else action) for actor, action in moves[:number]]
            return Puzzle(game.id, deal, before, seat, game.theme(view), **vars(vetted))
    return None
