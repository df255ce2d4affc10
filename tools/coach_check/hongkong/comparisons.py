"""The checks that a comparison names the right rival, and favours the recommended move."""

from games.hongkong.coach.facts import Estimate, Fact, Known
from games.mahjong.words import percent
from tools.coach_check.checking import Checks
from tools.coach_check.hongkong.aims import distance
from tools.coach_check.hongkong.danger import DANGER_CLAIMS
from tools.coach_check.hongkong.distances import is_away
from tools.coach_check.hongkong.hands import after, left_by, shown
from tools.coach_check.mahjong import OUT_OF_REACH, live_count
from tools.coach_check.scenes import Scene


def _is_against_rival(scene: Scene, fact: Fact) -> bool:
    """The recommended move is set against the move that was played, or else the next option."""
    best, second = (option.action for option in scene.options[:2])
    rival = scene.action if scene.is_verdict and scene.action != best else second
    if not scene.is_verdict and scene.action == best:
        rival = scene.rival
    return (fact.move, fact.rival) == (best, rival) and _names_rivals_tile(scene, fact)


def _names_rivals_tile(scene: Scene, fact: Fact) -> bool:
    verb, _space, tile = (fact.rival or "").partition(" ")
    if verb in ("chow", "pung"):
        return fact.rival_tile in after(scene, fact.rival).tiles
    return fact.rival in scene.view.prompt.actions and (
        verb != "discard" or tile == fact.rival_tile
    )


def _rival_live(scene: Scene, fact: Fact) -> bool:
    mine, theirs = left_by(scene, fact), after(scene, fact.rival, fact.rival_tile)
    if fact.aim:
        ours, other = (set(distance(hand, fact.aim).helpful) for hand in (mine, theirs))
    else:
        ours, other = mine.winning_waits, theirs.winning_waits
    # The recommended option never quotes a rival's larger count.
    is_fair = fact.move != scene.options[0].action or len(fact.live) < live_count(ours, mine.seen)
    is_level = not fact.aim or is_away(theirs, fact)
    is_counted = theirs.are_live(fact.live, other)
    return _names_rivals_tile(scene, fact) and is_fair and is_level and is_counted


def _rival_away(scene: Scene, fact: Fact) -> bool:
    theirs = after(scene, fact.rival, fact.rival_tile)
    return _is_against_rival(scene, fact) and fact.quoted[0].away < fact.near == theirs.shanten


def _rival_rules_out(scene: Scene, fact: Fact) -> bool:
    theirs = after(scene, fact.rival, fact.rival_tile)
    if not (fact.aim and fact.aim == fact.quoted[0].aim and _is_against_rival(scene, fact)):
        return False
    return distance(theirs, fact.aim).lacking == OUT_OF_REACH


def _rival_farther(scene: Scene, fact: Fact) -> bool:
    theirs = after(scene, fact.rival, fact.rival_tile)
    if fact.aim != fact.quoted[0].aim:
        return False
    return (
        _is_against_rival(scene, fact) and is_away(theirs, fact) and fact.quoted[0].away < fact.away
    )


def _likelier(scene: Scene, fact: Fact) -> bool:
    for move, chance in ((fact.move, fact.chance), (fact.rival, fact.other)):
        if (said := shown(scene, move, Estimate.CHANCES)) and (
            (said.chance, said.aim) != (chance, fact.quoted[0].aim)
        ):
            return False
    is_visible = percent(fact.chance) != percent(fact.other)
    return _is_against_rival(scene, fact) and fact.other < fact.chance < 1 and is_visible


def _bigger(scene: Scene, fact: Fact) -> bool:
    """An average is never below the smallest win that is shown, less a fan for a lost flower."""
    for move, chips in ((fact.move, fact.chips), (fact.rival, round(fact.other))):
        said = shown(scene, move, Estimate.CHANCES)
        if said and 2 * chips < min(win.chips for win in said.quoted):
            return False
    return _is_against_rival(scene, fact) and fact.chips > round(fact.other) > 0


def _more_ways(scene: Scene, fact: Fact) -> bool:
    return _is_against_rival(scene, fact) and round(fact.worth, 1) > round(fact.other, 1) >= 0


def _as_good(scene: Scene, fact: Fact) -> bool:
    verdict = fact.rival and scene.game.assess(scene.view, fact.rival)
    return _is_against_rival(scene, fact) and bool(verdict and verdict.agrees)


def _ahead(scene: Scene, fact: Fact) -> bool:
    verdict = fact.rival and scene.game.assess(scene.view, fact.rival)
    return _is_against_rival(scene, fact) and bool(verdict and verdict.cost == fact.worth > 0)


def _agrees_with_danger(scene: Scene, move: str | None, risk: float) -> bool:
    """A tile gives away at least its chance of dealing in times the chips that are shown for it."""
    said = shown(scene, move, *DANGER_CLAIMS)
    return not said or risk >= said.chance * (said.chips - 0.5)


def _safer(scene: Scene, fact: Fact) -> bool:
    return (
        _is_against_rival(scene, fact)
        and (fact.claim is Estimate.SAFER) == (fact.tile is not None)
        and fact.tile != fact.rival_tile
        and 0 <= round(fact.risk, 1) < round(fact.other, 1)
        and _agrees_with_danger(scene, fact.move, fact.risk)
        and _agrees_with_danger(scene, fact.rival, fact.other)
    )


def _time_to_fold(scene: Scene, fact: Fact) -> bool:
    return (
        fact.move == scene.options[0].action != fact.rival
        and _names_rivals_tile(scene, fact)
        and round(fact.risk, 1) > round(fact.worth, 1) >= 0
        and not left_by(scene, fact).winning_waits
    )


def _draws_next(scene: Scene, fact: Fact) -> bool:
    window = scene.state.window
    is_next = window and not window.robbing and (window.owner + 1) % 4 == scene.view.seat
    return fact.move == "pass" and bool(is_next and scene.state.wall)


def _names_both_moves(scene: Scene, fact: Fact) -> bool:
    is_same = scene.action == scene.rival
    is_named = (fact.move, fact.rival) == (scene.action, scene.rival)
    return scene.is_verdict and is_named and is_same == (fact.claim is Known.SAME_MOVE)


def _my_way(scene: Scene, fact: Fact) -> bool:
    [reason] = fact.quoted
    return scene.action != scene.rival == reason.move and reason.claim is not Estimate.AS_GOOD


CHECKS: Checks = {
    Known.SAME_MOVE: _names_both_moves,
    Known.MY_WAY: _my_way,
    Estimate.CLOSE_MOVE: _names_both_moves,
    Estimate.WORSE_MOVE: _names_both_moves,
    Known.RIVAL_LIVE: _rival_live,
    Known.RIVAL_AWAY: _rival_away,
    Known.RIVAL_RULES_OUT: _rival_rules_out,
    Known.RIVAL_FARTHER: _rival_farther,
    Known.DRAWS_NEXT: _draws_next,
    Estimate.LIKELIER: _likelier,
    Estimate.BIGGER: _bigger,
    Estimate.MORE_WAYS: _more_ways,
    Estimate.AS_GOOD: _as_good,
    Estimate.AHEAD: _ahead,
    Estimate.SAFER: _safer,
    Estimate.SPARES_DISCARD: _safer,
    Estimate.TIME_TO_FOLD: _time_to_fold,
}
