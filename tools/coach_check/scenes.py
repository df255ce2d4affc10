"""Seeded decisions, and everything that the coach says at each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from random import Random
from typing import Any

from games.core.coaching import Advice, Verdict
from games.core.game import AnyGame
from games.core.moves import Action, Seat
from games.core.selfplay import next_move
from games.core.switches import Switches
from games.core.text import Text
from games.core.traits import MASTER
from games.core.views import View
from games.search.game import SearchGame

STRAY_CHANCE = 0.1
"""This share of moves is any candidate, so the coach also meets positions that no bot makes."""
OPTIONAL_SHARE = 0.03
"""A seat is asked after every card of a deal, so only this share of optional prompts is kept."""


@dataclass(frozen=True)
class Scene:
    """A decision, and the move that a sentence is about."""

    game: AnyGame
    state: Any
    """This is the whole state, so a check can see whether a certain claim really holds."""
    view: Any
    action: Action | None = None
    """This is None for a sentence of the overview."""
    rival: Action | None = None
    """The first option is compared with the second, any other move with the first."""
    options: tuple[Advice, ...] = ()
    """These are shown together, so a badge must hold among them."""
    is_verdict: bool = False
    """In a verdict, `action` is the player's move and `rival` is the coach's."""


def decisions(game: AnyGame, rules: Switches, seed: int) -> Iterator[Scene]:
    """Yield decisions without end, from whole matches. A scene's state changes at the next."""
    standing, seats = None, range(max(game.sizes(rules)))
    for number in count():
        rng = Random(f"{seed}/{number}")
        state, _ = game.start(game.deal(rules, seats, standing, rng))
        choose = partial(_move, game, [rng.choice(game.traits.quick_levels) for _ in seats], rng)
        while not (result := game.result(state)):
            for seat, prompt in game.waiting(state).prompts.items():
                if not prompt.is_idle and (prompt.default or rng.random() < OPTIONAL_SHARE):
                    yield Scene(game, state, game.view(state, seat))
            game.apply(state, *next_move(game, state, choose))
        standing = None if result.match_over else result.standing


def _move(game: AnyGame, levels: list[str], rng: Random, seat: Seat, view: View) -> Action | None:
    if view.prompt and view.prompt.default and rng.random() < STRAY_CHANCE:
        return rng.choice(game.candidates(view))
    return game.bot(levels[seat]).choose(view)


def sentences(scene: Scene, rng: Random) -> Iterator[tuple[Scene, Text]]:
    """Yield the coach's overview and advice, one other level's advice, and a verdict on a move."""
    game, view = scene.game, scene.view
    coaching = game.coach(view)
    yield from ((replace(scene, options=coaching.options), text) for text in coaching.overview)
    level = rng.choice([level for level in game.traits.quick_levels if level != game.traits.coach])
    yield from advice_sentences(scene, coaching.options)
    yield from advice_sentences(scene, tuple(game.advise(view, level)))
    yield from _verdict(scene, coaching.options, game.assess, rng)


def searched_sentences(scene: Scene, rng: Random) -> Iterator[tuple[Scene, Text]]:
    """Yield the master's advice, and its verdict on a move."""
    options = tuple(scene.game.advise(scene.view, MASTER))
    yield from advice_sentences(scene, options)
    yield from _verdict(scene, options, scene.game.assess_by_search, rng)


def contrast_sentences(scene: Scene, rng: Random) -> Iterator[tuple[Scene, Text]]:
    """Yield what a verdict would say if the search preferred one random move to another.

    The search seldom overrules the expert, so its real verdicts leave most such pairs unchecked.
    """
    game, view = scene.game, scene.view
    if isinstance(game, SearchGame) and len(moves := game.candidates(view)) > 1:
        move, better = rng.sample(moves, 2)
        options = tuple(game.describe(view, [better, move]))
        about = replace(scene, action=move, rival=better, options=options, is_verdict=True)
        yield from ((about, text) for text in game.contrast(view, move, better))


def advice_sentences(scene: Scene, options: tuple[Advice, ...]) -> Iterator[tuple[Scene, Text]]:
    for option in options:
        rival = next((other.action for other in options if other is not option), None)
        about = replace(scene, action=option.action, rival=rival, options=options)
        yield from ((about, text) for text in (*option.reasons, *option.badges))


def _verdict(
    scene: Scene,
    options: tuple[Advice, ...],
    assess: Callable[[View, Action], Verdict | None],
    rng: Random,
) -> Iterator[tuple[Scene, Text]]:
    if options and (moves := scene.game.candidates(scene.view)):
        move, best = rng.choice(moves), options[0].action
        about = replace(scene, action=move, rival=best, options=options, is_verdict=True)
        if verdict := assess(scene.view, move):
            yield from ((about, text) for text in (verdict.text, *verdict.reasons))
