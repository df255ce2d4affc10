"""What each move does, with no opinion of its worth, for the search to put its own figure by."""

from collections.abc import Iterator, Sequence
from itertools import chain

from games.core.moves import Action
from games.mahjong.tiles import INDEX
from games.taojiang.bots.expert.evaluation import EvaluatedOption, Evaluation
from games.taojiang.coach import moves
from games.taojiang.coach.comparison import choice_of
from games.taojiang.coach.facts import Choice, Fact, Known
from games.taojiang.coach.progress import HandProgress
from games.taojiang.coach.reasons import Reasons
from games.taojiang.prompts import PLAY_ON, WIN
from games.taojiang.scoring import By

MAX_OTHER_PATTERNS = 2


def facts_of(evaluation: Evaluation, actions: Sequence[Action]) -> list[list[Fact]]:
    """Return the facts about each action, which do not depend on the other actions."""
    view = evaluation.view
    options, reasons = _every_option(evaluation)
    without_a_hand = {
        WIN: moves.win_fact(view) if view.has_win else moves.false_win_fact(view),
        PLAY_ON: Fact(Known.PLAYS_ON, Choice(PLAY_ON)),
    }
    return [
        [without_a_hand[action]]
        if action in without_a_hand
        else list(_of_option(reasons, options[action]))
        for action in actions
    ]


def merit_of(evaluation: Evaluation, move: Action, other: Action) -> Fact | None:
    """Return a certain advantage of the move over the other, or else a clearly lower risk."""
    if {move, other} & {WIN, PLAY_ON}:
        return facts_of(evaluation, [move])[0][0]
    options, reasons = _every_option(evaluation)
    compared = reasons.compare(options[move], options[other])
    return next(chain(compared.merits(), compared.safer()), None)


def _every_option(evaluation: Evaluation) -> tuple[dict[Action, EvaluatedOption], Reasons]:
    ranked = evaluation.ranked(limit=len(evaluation.view.hand))
    return {option.action: option for option in ranked}, Reasons(evaluation, list(ranked))


def _of_option(reasons: Reasons, option: EvaluatedOption) -> Iterator[Fact]:
    view, move, left = reasons.view, choice_of(option), reasons.hands[option]
    yield reasons.outcome(option)
    if view.has_win:
        yield Fact(Known.PASSES_UP_WIN, move, fan=view.win_fan)
    # A verdict quotes only the first facts, and danger is what most often explains a loss.
    yield from reasons.danger(option)
    if option.option.verb == "kong":
        yield from reasons.kong_fan(option)
    elif not moves.is_forced_discard(view):
        yield from _size_of_win(left)
        yield from _wild_and_earth_tiles(reasons, option)


def _size_of_win(left: HandProgress) -> Iterator[Fact]:
    if left.lacking == 1 and left.live:
        fans = [left.fan(tile, By.DRAW) for tile, _copies in left.live]
        claim = Known.DRAW_FAN if min(fans) == max(fans) else Known.DRAW_FAN_RANGE
        yield Fact(claim, left.move, fan=min(fans), count=max(fans))
    further = [pattern for pattern in left.within_reach if pattern not in left.nearest]
    for pattern in further[:MAX_OTHER_PATTERNS]:
        yield Fact(Known.ALSO_NEAR, left.move, patterns=(pattern,), count=left.distances[pattern])


def _wild_and_earth_tiles(reasons: Reasons, option: EvaluatedOption) -> Iterator[Fact]:
    view, left = reasons.view, reasons.hands[option]
    king, earth = left.setting.king, left.setting.earth
    if option.discard == king and king not in left.tiles:
        yield Fact(Known.LAST_KING_GOES, left.move)
    if option.discard == earth and left.tiles.count(earth) == 1 and view.live()[INDEX[earth]]:
        yield Fact(Known.SPLITS_TWO_EARTH, left.move)
    yield from reasons.earth_win(option)
