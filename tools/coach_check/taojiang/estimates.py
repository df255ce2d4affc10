"""The checks of the coach's opinions: their counts, their direction and their agreement."""

from collections.abc import Iterator

from games.core.facts import Claim, Statement
from games.taojiang.coach.facts import Choice, Estimate, Fact
from tools.coach_check.scenes import Scene
from tools.coach_check.taojiang.comparisons import compares_the_rivals, is_recommended
from tools.coach_check.taojiang.hands import hand_after, waits
from tools.coach_check.taojiang.moves import locks_on, verb_of
from tools.coach_check.taojiang.position import is_other_seat

_CHANCES = (Estimate.OUTLOOK, Estimate.KONG_OUTLOOK)
_RISKS = (Estimate.DANGER, Estimate.KONG_RISK, Estimate.LOWEST_RISK, Estimate.SAFER)
_ROUNDING = 0.005
"""The processor may round the network differently when a verdict evaluates a move alone."""


def _shown(scene: Scene, claims: tuple[Claim, ...], move: Choice | None = None) -> Iterator[Fact]:
    """Yield the facts with those claims that the options show, for one move or for all."""
    for option in scene.options:
        for reason in option.reasons:
            fact = reason.fact if isinstance(reason, Statement) else None
            if isinstance(fact, Fact) and fact.claim in claims and move in (None, fact.move):
                yield fact


def _agrees(scene: Scene, claims: tuple[Claim, ...], move: Choice | None, chance: float) -> bool:
    """Return whether it is a chance, and the same as any other shown for that move."""
    shown = _shown(scene, claims, move)
    return 0 <= chance <= 1 + _ROUNDING and all(abs(f.chance - chance) < _ROUNDING for f in shown)


def _is_risk(scene: Scene, move: Choice | None, risk: float) -> bool:
    offers_a_tile = move is not None and (bool(move.discard) or verb_of(move) == "kong")
    return _agrees(scene, _RISKS, move, risk) and (offers_a_tile or risk == 0)


def _leads(scene: Scene, fact: Fact) -> bool:
    return is_recommended(scene, fact) and compares_the_rivals(scene, fact)


def _may_be_ready(scene: Scene, fact: Fact) -> bool:
    is_unknown = fact.seat not in scene.state.locked
    return is_other_seat(scene, fact) and is_unknown and 0 < fact.chance <= 1


def _outlook(scene: Scene, fact: Fact) -> bool:
    is_a_win = fact.points >= 1 and fact.chance > 0
    return is_a_win and _agrees(scene, _CHANCES, fact.move, fact.chance)


def _hopeless(scene: Scene, fact: Fact) -> bool:
    return verb_of(fact.move) != "win" and not any(_shown(scene, _CHANCES, fact.move))


def _kong_hits(scene: Scene, fact: Fact) -> bool:
    return (
        locks_on("kong", scene, fact) and fact.chance <= 1 and bool(fact.live) == (fact.chance > 0)
    )


def _kong_outlook(scene: Scene, fact: Fact) -> bool:
    can_win = bool(waits(scene, hand_after(scene, fact.move)))
    hits = _shown(scene, (Estimate.KONG_HITS,), fact.move)
    includes_the_hit = all(hit.chance <= fact.chance + _ROUNDING for hit in hits)
    return verb_of(fact.move) == "kong" and can_win and includes_the_hit and fact.chance <= 1


def _danger(scene: Scene, fact: Fact) -> bool:
    return (
        is_other_seat(scene, fact) and fact.chance > 0 and _is_risk(scene, fact.move, fact.chance)
    )


def _too_risky(scene: Scene, fact: Fact) -> bool:
    own = _shown(scene, _RISKS, fact.move)
    is_riskier = fact.their_chance > max((each.chance for each in own), default=0)
    return (
        is_recommended(scene, fact)
        and is_riskier
        and _is_risk(scene, fact.other, fact.their_chance)
    )


def _lowest_risk(scene: Scene, fact: Fact) -> bool:
    is_lowest = all(fact.chance <= each.chance for each in _shown(scene, _RISKS))
    return verb_of(fact.move) == "discard" and is_lowest and _is_risk(scene, fact.move, fact.chance)


def _safest(scene: Scene, fact: Fact) -> bool:
    return any(_shown(scene, _RISKS, fact.move)) and _lowest_risk(scene, fact)


def _likelier(scene: Scene, fact: Fact) -> bool:
    sides = ((fact.move, fact.chance), (fact.other, fact.their_chance))
    agree = all(_agrees(scene, _CHANCES, *side) for side in sides)
    return _leads(scene, fact) and fact.chance > fact.their_chance and agree


def _larger(scene: Scene, fact: Fact) -> bool:
    sides = ((fact.move, fact.points), (fact.other, fact.their_count))
    shown = ((each, n) for move, n in sides for each in _shown(scene, (Estimate.OUTLOOK,), move))
    agree = all(each.points == points for each, points in shown)
    return _leads(scene, fact) and fact.points > fact.their_count and agree


def _safer(scene: Scene, fact: Fact) -> bool:
    sides = ((fact.move, fact.chance), (fact.other, fact.their_chance))
    agree = all(_is_risk(scene, *side) for side in sides)
    return _leads(scene, fact) and fact.chance < fact.their_chance and agree


def _feeds_less(scene: Scene, fact: Fact) -> bool:
    mine, theirs = (move and move.discard for move in (fact.move, fact.other))
    return _leads(scene, fact) and theirs not in (None, mine, scene.state.king)


def _names_both(scene: Scene, fact: Fact, *, same: bool) -> bool:
    named = [move and move.action for move in (fact.move, fact.other)]
    is_same = scene.action == scene.rival
    return scene.is_verdict and named == [scene.action, scene.rival] and is_same == same


def _my_way(scene: Scene, fact: Fact) -> bool:
    is_of_that_move = fact.quoted is not None and fact.quoted.move == fact.move
    return is_recommended(scene, fact) and scene.action != scene.rival and is_of_that_move


CHECKS = {
    Estimate.MAY_BE_READY: _may_be_ready,
    Estimate.OUTLOOK: _outlook,
    Estimate.HOPELESS: _hopeless,
    Estimate.KONG_HITS: _kong_hits,
    Estimate.KONG_OUTLOOK: _kong_outlook,
    Estimate.KONG_RISK: lambda s, f: verb_of(f.move) == "kong" and _is_risk(s, f.move, f.chance),
    Estimate.DANGER: _danger,
    Estimate.TOO_RISKY: _too_risky,
    Estimate.LOWEST_RISK: _lowest_risk,
    Estimate.LIKELIER: _likelier,
    Estimate.LARGER: _larger,
    Estimate.SAFER: _safer,
    Estimate.PASS_IS_SAFE: lambda scene, fact: verb_of(fact.move) == "pass" and _safer(scene, fact),
    Estimate.FEEDS_LESS: _feeds_less,
    Estimate.RATED_HIGHER: _leads,
    Estimate.CLOSE: _leads,
    Estimate.RECOMMENDED: is_recommended,
    Estimate.SAFEST: _safest,
    Estimate.SAME_MOVE: lambda scene, fact: _names_both(scene, fact, same=True),
    Estimate.AS_GOOD: lambda scene, fact: _names_both(scene, fact, same=False),
    Estimate.WORSE: lambda scene, fact: _names_both(scene, fact, same=False),
    Estimate.MY_WAY: _my_way,
}
