"""The checks of the certain differences that the coach finds between two moves."""

from collections.abc import Callable

from games.taojiang.coach.facts import Fact, Known
from games.taojiang.prompts import PLAY_ON
from games.taojiang.scoring import By
from tools.coach_check.mahjong import OUT_OF_REACH
from tools.coach_check.scenes import Scene
from tools.coach_check.taojiang.hands import Hand, hand_after, helpful, live_copies, waits

HandsCheck = Callable[[Scene, Fact, Hand, Hand], bool]


def compares_the_rivals(scene: Scene, fact: Fact) -> bool:
    """Return whether the fact compares the two moves that the scene sets against each other."""
    if not (fact.move and fact.other):
        return False
    if scene.action == PLAY_ON:
        return fact.move.action == scene.rival
    return {fact.move.action, fact.other.action} == {scene.action, scene.rival}


def is_recommended(scene: Scene, fact: Fact) -> bool:
    return fact.move is not None and fact.move.action == scene.options[0].action


def _of_both_hands(check: HandsCheck) -> Callable[[Scene, Fact], bool]:
    def checked(scene: Scene, fact: Fact) -> bool:
        return compares_the_rivals(scene, fact) and check(
            scene, fact, hand_after(scene, fact.move), hand_after(scene, fact.other)
        )

    return checked


def _nearer(scene: Scene, fact: Fact, mine: Hand, theirs: Hand) -> bool:
    return mine.lacking() < theirs.lacking()


def _live_against(scene: Scene, fact: Fact, mine: Hand, theirs: Hand) -> bool:
    counts = [sum(helpful(scene, hand).values()) for hand in (mine, theirs)]
    argues_against = is_recommended(scene, fact) and fact.count <= fact.their_count
    is_like_with_like = mine.lacking() == theirs.lacking()
    return is_like_with_like and counts == [fact.count, fact.their_count] and not argues_against


def _more_on_discard(scene: Scene, fact: Fact, mine: Hand, theirs: Hand) -> bool:
    counts = [sum(waits(scene, hand, By.DISCARD).values()) for hand in (mine, theirs)]
    return counts == [fact.count, fact.their_count] and fact.count > fact.their_count


def _keeps_pattern(scene: Scene, fact: Fact, mine: Hand, theirs: Hand) -> bool:
    return fact.count == mine.lacking(fact.patterns) < theirs.lacking(fact.patterns)


def _saves_pattern(scene: Scene, fact: Fact, mine: Hand, theirs: Hand) -> bool:
    is_ruled_out = theirs.lacking(fact.patterns) == OUT_OF_REACH
    return is_ruled_out and fact.count == mine.lacking(fact.patterns)


def _keeps_two_earth(scene: Scene, fact: Fact, mine: Hand, theirs: Hand) -> bool:
    earth = scene.state.wall.earth
    can_come = live_copies(scene)[earth] > 0 and mine.fan(earth, By.DRAW) > 0
    return can_come and mine.tiles.count(earth) == 2 > theirs.tiles.count(earth)


def _becomes_hard(scene: Scene, fact: Fact, mine: Hand, theirs: Hand) -> bool:
    return scene.state.king not in mine.tiles and scene.state.king in theirs.tiles


CHECKS = {
    Known.NEARER: _of_both_hands(_nearer),
    Known.LIVE_AGAINST: _of_both_hands(_live_against),
    Known.MORE_ON_DISCARD: _of_both_hands(_more_on_discard),
    Known.KEEPS_PATTERN: _of_both_hands(_keeps_pattern),
    Known.SAVES_PATTERN: _of_both_hands(_saves_pattern),
    Known.KEEPS_TWO_EARTH: _of_both_hands(_keeps_two_earth),
    Known.BECOMES_HARD: _of_both_hands(_becomes_hard),
}
