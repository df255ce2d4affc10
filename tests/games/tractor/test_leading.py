"""Leads, throws and follows at the table."""

from games.shengji import leading
from tests.games.tractor.positions import GAME, play, position
from tests.support.refusals import refused


def test_a_lead_is_of_one_suit_and_a_level_card_is_not_of_its_own():
    with refused(leading.Why.MIXED):
        play(position("7S 8S", "2D 3D", "4D 5D", "6D 8D"), "0 play 7S 8S")


def test_a_throw_that_nobody_can_beat_stands():
    state = position("AS QS QS", "AS KS 2D", "JS JS 3D", "BJ BJ LJ")
    assert play(state, "0 play AS QS QS") == ["throw"]
    assert state.hands[0] == []


def test_a_throw_fails_even_to_the_partner_and_the_smallest_beatable_unit_is_led():
    state = position("KS 9S 4S 4S", "2D 2D 3D 3D", "AS 5S 5S 2C", "4D 4D 5D 5D")
    events = GAME.apply(state, 0, "play 4S 4S 9S KS")
    assert [(e.kind, " ".join(e.pieces)) for e in events] == [
        ("failed_throw", "KS 9S 4S 4S"),
        ("forced", "9S"),
    ]
    assert sorted(state.hands[0]) == ["4S", "4S", "KS"]
    assert GAME.view(state, None).failed_throw.attempted == ("KS", "9S", "4S", "4S")


def test_a_pair_is_beaten_only_by_a_pair_in_one_hand():
    assert play(position("AS QS QS", "KS 2D 3D", "KS 4D 5D", "6D 8D 9D"), "0 play AS QS QS") == [
        "throw"
    ]


def test_with_throws_off_several_units_are_refused():
    state = position("AS KS KS", "2D 3D 4D", "2D 3D 4D", "5D 6D 8D", throws=False)
    with refused(leading.Why.NO_THROWS):
        play(state, "0 play AS KS KS")
    assert play(state, "0 play KS KS") == ["lead"]


def test_an_illegal_follow_is_explained_before_it_is_sent_and_a_forced_one_is_named():
    state = position("AD AD 2C", "3D 3D 9D", "4D 5D 6D", "2S 3S 4S")
    play(state, "0 play AD AD")
    view = GAME.view(state, 1)
    assert (
        str(GAME.preview(view, ["3D", "9D"]).text)
        == "You hold a pair of diamonds and must play it."
    )
    assert view.prompt.select.forced == ("3D", "3D")
    play(state, "1 play 3D 3D")
    assert GAME.view(state, 2).prompt.select.forced == ()
