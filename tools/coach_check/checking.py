"""Run a game's checks over seeded decisions."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from itertools import islice
from random import Random
from typing import Any

from games.core.facts import Claim, Statement
from games.core.game import AnyGame
from games.core.switches import Switches
from games.core.text import Text
from tools.coach_check.scenes import Scene, decisions, sentences

Checks = Mapping[Claim, Callable[[Scene, Any], bool]]


@dataclass
class Report:
    checked: Counter[Claim] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def checks_of(game: AnyGame) -> Checks:
    checks: Checks = import_module(f"tools.coach_check.{game.id}").CHECKS
    return checks


def check(game: AnyGame, rules: Switches, count: int, seed: int) -> Report:
    """Check all that the coach says at that many decisions."""
    report, checks, rng = Report(), checks_of(game), Random(seed)
    for number, decision in enumerate(islice(decisions(game, rules, seed), count)):
        said = sentences(decision, rng)
        for scene, text in ((about, part) for about, whole in said for part in _parts(whole)):
            if isinstance(text, Statement):
                report.checked[text.fact.claim] += 1
            if fault := fault_of(scene, text, checks):
                hand = " ".join(scene.view.hand)
                report.faults.append(f"{fault}: {text} (decision {number}, {scene.action}, {hand})")
    return report


def _parts(text: Text) -> Iterator[Text]:
    """Yield a sentence, and each statement that it quotes."""
    yield text
    for _, param in text.params:
        if isinstance(param, Text):
            yield from (part for part in _parts(param) if isinstance(part, Statement))


def fault_of(scene: Scene, text: Text, checks: Checks) -> str:
    """Return what is wrong with a sentence, or "" if it is true."""
    if not isinstance(text, Statement):
        return "made from no fact"
    if text.fact.claim not in checks:
        return f"{text.fact.claim.name} has no check"
    return "" if checks[text.fact.claim](scene, text.fact) else f"{text.fact.claim.name} is false"
