"""What the coach says that a move does, beside the search's figure."""

import pytest

from games.taojiang.coach.advice import describe
from games.taojiang.coach.facts import Estimate, Known
from tests.games.taojiang.full_tables import table
from tests.games.taojiang.positions import GAME
from tools.coach_check.checking import fault_of
from tools.coach_check.scenes import Scene
from tools.coach_check.taojiang import CHECKS


@pytest.mark.parametrize(
    ("hand", "action", "claim"),
    [
        ("123789m345p456s22s", "discard 1m", Known.PASSES_UP_WIN),
        ("123789m35p888s22s9p", "play_on", Known.PLAYS_ON),
        ("123789m34p456s22s9p", "discard 9p", Known.DRAW_FAN_RANGE),
        ("123789m34p456s229s", "discard 9s", Known.LAST_KING_GOES),
        ("123789m34p4588s19p", "discard 8s", Known.SPLITS_TWO_EARTH),
        ("112233m1559p4567s", "discard 9p", Known.ALSO_NEAR),
        ("1111m34567p55s66s9s", "kong 1m", Estimate.KONG_HITS),
    ],
)
def test_a_move_is_described_truly_and_alike_in_any_company(hand, action, claim):
    state = table(hand)
    view = GAME.view(state, 0)
    options = tuple(describe(view, view.prompt.actions))
    [advice] = describe(view, [action])

    assert advice in options
    assert claim in [reason.fact.claim for reason in advice.reasons]
    scene = Scene(GAME, state, view, action, options=options)
    assert not any(fault_of(scene, reason, CHECKS) for reason in advice.reasons)
