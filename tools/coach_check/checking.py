"""Run a game's checks over seeded decisions."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from itertools import chain, islice
from random import Random
from typing import Any

from games.core.facts import Claim, Statement
from games.core.game import AnyGame
from games.core.switches import Switches
from games.core.text import Text
from games.search.facts import Framing
from tools.coach_check import search
from tools.coach_check.scenes import (
    Scene,
    contrast_sentences,
    decisions,
    searched_sentences,
    sentences,
)

Checks = Mapping[Claim, Callable[[Scene, Any], bool]]


@dataclass
class Report:
    checked: Counter[Claim] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def checks_of(game: AnyGame) -> Checks:
    checks: Checks = import_module(f"tools.coach_check.{game.id}").CHECKS
    return checks


def check(game: AnyGame, rules: Switches, count: int, seed: int, search_every: int = 0) -> Report:
    """Check all that the coach says at that many decisions, and the master at some of them."""
    report, checks, rng = Report(), {**checks_of(game), **search.CHECKS}, Random(seed)
    for number, decision in enumerate(islice(decisions(game, rules, seed), count)):
        said = chain(sentences(decision, rng), contrast_sentences(decision, rng))
        if search_every and number % search_every == 0:
            said = chain(said, searched_sentences(decision, rng))
        for scene, text in (part for whole in said for part in parts(*whole)):
            if isinstance(text, Statement):
                report.checked[text.fact.claim] += 1
            if fault := fault_of(scene, text, checks):
                hand = " ".join(scene.view.hand)
                report.faults.append(f"{fault}: {text} (decision {number}, {scene.action}, {hand})")
    return report


def parts(scene: Scene, text: Text) -> Iterator[tuple[Scene, Text]]:
    """Yield a sentence, and each statement that it quotes, with the scene that it is about."""
    yield scene, text
    if isinstance(text, Statement) and text.fact.claim is Framing.MY_WAY:
        scene = replace(scene, action=scene.rival, rival=scene.action, is_verdict=False)
    for _, param in text.params:
        if isinstance(param, Text):
            yield from (part for part in parts(scene, param) if isinstance(part[1], Statement))


def fault_of(scene: Scene, text: Text, checks: Checks) -> str:
    """Return what is wrong with a sentence, or "" if it is true."""
    if not isinstance(text, Statement):
        return "made from no fact"
    if text.fact.claim not in checks:
        return f"{text.fact.claim.name} has no check"
    return "" if checks[text.fact.claim](scene, text.fact) else f"{text.fact.claim.name} is false"
