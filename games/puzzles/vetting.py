"""Deciding whether a decision makes a puzzle, by two independent searches of every answer."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from games.core.bot import Budget
from games.core.moves import Action
from games.core.themes import Theme
from games.core.views import View
from games.puzzles.puzzle import find_move
from games.search.analysis import CLEAR_ERRORS, Z_95, Analysis, Gap
from games.search.game import SearchGame

MAX_ANSWERS = 60
"""Every legal answer is valued, so a decision that has more is passed over."""
FEWEST_CHOICES, MOST_CHOICES = 3, 4
"""A burial has millions of legal answers, so its puzzle offers this many."""
FEWEST_PIECES = 4
MOST_RIGHT, WRONG_FOR_A_TIE = 3, 2
"""Answers may tie for the best only if there are this many wrong ones for each of them."""
MARGIN_FAULTS = 3
"""Each wrong answer loses at least this many times the game's least fault."""
TIE_SHARE = 1 / 3
"""An answer is as good as the best only within this share of the nearest wrong answer's loss."""
SCREEN_SEED, SEEDS = 0, (1, 2)
SCREEN_ERRORS = 2.0
BUDGET = Budget(seconds=1.0)


@dataclass(frozen=True)
class Vetted:
    losses: Mapping[Action, Gap]
    """The best answer is first, and the worst last."""
    least_fault: float
    is_exact: bool
    is_multiple_choice: bool


def vet(game: SearchGame[Any, Any, Any], view: View, mistake: Action) -> Vetted | None:
    """Return each answer's loss, if `mistake` is clearly wrong and no answer is in doubt."""
    is_multiple_choice = game.theme(view) is Theme.BURY
    legal = [] if is_multiple_choice else list(islice(game.legal_actions(view), MAX_ANSWERS + 1))
    if len(legal) > MAX_ANSWERS or len(legal) == 1 or len(view.hand) < FEWEST_PIECES:
        return None
    # The expert is far cheaper than a search, and seldom shares a clear mistake.
    if find_move(game.master.expert.choose(view) or mistake, [mistake]):
        return None
    screen = game.master.analyse(view, BUDGET)
    if not screen or not _looks_wrong(screen, mistake):
        return None
    searches = [Analysis(screen.playouts, screen.budget, seed) for seed in SEEDS]
    if is_multiple_choice:
        losses = _choices(searches, [mistake, *_other_burials(game, view, screen)])
    else:
        losses = _every_answer(searches, [mistake, *screen.playouts.candidates], legal)
    if not losses or not _has_clear_margin(searches[0], losses):
        return None
    return Vetted(losses, _least_fault(screen), screen.playouts.is_exact, is_multiple_choice)


def _looks_wrong(screen: Analysis, mistake: Action) -> bool:
    """Judge by one batch, on samples that neither search uses."""
    scores = screen.playouts.play(
        [screen.expert_move, mistake], SCREEN_SEED, screen.playouts.batch_size
    )
    gains = scores[0] - scores[1]
    standard_error = gains.std(ddof=1) / math.sqrt(len(gains))
    return bool(gains.mean() > max(SCREEN_ERRORS * standard_error, _margin(screen)))


def _every_answer(
    searches: Sequence[Analysis], likeliest: Sequence[Action], legal: Sequence[Action]
) -> dict[Action, Gap] | None:
    """Value the likeliest answers first, because one of those is usually the one in doubt."""
    spelled = [find_move(action, legal) for action in likeliest]
    best = find_move(searches[0].best, legal)
    if not best or not spelled[0] or best == spelled[0]:
        return None
    losses = {}
    for action in dict.fromkeys([*filter(None, spelled), *legal]):
        if action == best:
            continue
        if not (gap := _settled_loss(searches, action)):
            return None
        losses[action] = gap
        if not searches[0].is_real(losses[spelled[0]]):
            return None
    return _ranked(best, losses)


def _other_burials(game: SearchGame[Any, Any, Any], view: View, screen: Analysis) -> list[Action]:
    weaker = (game.bot(level).choose(view) for level in ("beginner", "baseline"))
    return [*filter(None, weaker), *reversed(screen.playouts.candidates)]


def _choices(searches: Sequence[Analysis], moves: Sequence[Action]) -> dict[Action, Gap] | None:
    """Return the best move and some that are clearly worse, of which the first must be one."""
    best, losses = searches[0].best, dict[Action, Gap]()
    for action in moves:
        if len(losses) + 1 < MOST_CHOICES and not find_move(action, [best, *losses]):
            gap = _settled_loss(searches, action)
            if gap and gap.mean >= _margin(searches[0]):
                losses[action] = gap
        if moves[0] not in losses:
            return None
    return _ranked(best, losses) if len(losses) + 1 >= FEWEST_CHOICES else None


def _settled_loss(searches: Sequence[Analysis], action: Action) -> Gap | None:
    """Return the pooled loss, if each search finds it clearly wrong or each finds it as good."""
    gaps: list[Gap] = []
    for search in searches:
        gap = search.loss(action)
        is_clear = gap.mean > max(CLEAR_ERRORS * gap.standard_error, _least_fault(search))
        if search.is_real(gap) != is_clear or (gaps and search.is_real(gaps[0]) != is_clear):
            return None
        gaps.append(gap)
    pooled = _pooled(gaps)
    is_between = searches[0].is_real(pooled) and pooled.mean < _margin(searches[0])
    is_agreed = searches[0].is_real(pooled) == searches[0].is_real(gaps[0])
    return pooled if is_agreed and not is_between else None


def _pooled(gaps: Sequence[Gap]) -> Gap:
    """Join the gaps, rounded as they are stored."""
    samples = sum(gap.samples for gap in gaps)
    mean = sum(gap.mean * gap.samples for gap in gaps) / samples
    error = math.hypot(*(gap.error * gap.samples for gap in gaps)) / samples
    return Gap(round(mean, 2 if abs(mean) < 1 else 1) or 0, round(error, 2) / Z_95, samples)


def _ranked(best: Action, losses: Mapping[Action, Gap]) -> dict[Action, Gap]:
    samples = min(gap.samples for gap in losses.values())
    return {best: Gap(0, 0, samples), **dict(sorted(losses.items(), key=lambda x: x[1].mean))}


def _has_clear_margin(search: Analysis, losses: Mapping[Action, Gap]) -> bool:
    """Return whether the right answers are few, and alike in worth."""
    wrong = [gap.mean for gap in losses.values() if search.is_real(gap)]
    right = [gap.mean for gap in losses.values() if not search.is_real(gap)]
    are_few = len(right) <= max(1, min(MOST_RIGHT, len(wrong) // WRONG_FOR_A_TIE))
    return are_few and max(map(abs, right)) <= TIE_SHARE * min(wrong)


def _least_fault(search: Analysis) -> float:
    return round(search.least_fault, 4)


def _margin(search: Analysis) -> float:
    return MARGIN_FAULTS * search.least_fault
