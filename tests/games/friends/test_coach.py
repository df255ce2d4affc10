from dataclasses import replace
from random import Random

import pytest

from games.friends.coach.advice import explainer
from games.friends.coach.facts import FriendsKnown
from games.friends.coach.labels import seat_name
from games.friends.rules import SIZES, Rules
from games.shengji.coach.facts import Estimate
from games.shengji.state import Phase
from tests.games.friends.bot_hands import GAME, LEVELS, decisions, play, position
from tests.support.playouts import reshuffled
from tests.support.shengji_coach import checked_claims, said
from tools.coach_check.checking import checks_of


def claims_in_a_hand(rules, seed, share):
    """Check the claims in that share of a hand's plays, and return the kinds that were made."""
    rng, made = Random(seed), set()
    for state, view, _ in decisions(rules, seed):
        is_called = any(call.is_open and call.card in view.hand for call in view.calls)
        if not view.forced_play and (view.phase != Phase.PLAY or is_called or rng.random() < share):
            made |= checked_claims(GAME, state, view.me, rng)
            if view.phase is not Phase.PLAY:
                made |= checked_claims(GAME, state, view.seating.after(view.me)[0], rng)
    return made | checked_claims(GAME, state, 0, rng)


def test_what_the_coach_says_is_true_of_the_real_hands():
    made = claims_in_a_hand(Rules(), 0, 0.25)
    assert len(made) > len(checks_of(GAME)) / 2


@pytest.mark.journey
def test_what_the_coach_says_is_true_at_every_size_and_under_other_rules():
    others = [{}, {"join_twice": False, "callable": "any", "decks": "4", "protect_sets": True}]
    tables = [Rules(players=size, **switches) for size in SIZES for switches in others]
    tables.append(Rules(players=6, teams="fixed", throws=False))
    made = set().union(*(claims_in_a_hand(rules, seed, 0.4) for seed, rules in enumerate(tables)))
    assert len(made) > 0.8 * len(checks_of(GAME))


def test_bots_and_coach_say_the_same_whatever_the_hidden_cards_are():
    rng, phases = Random(0), set()
    for number, (state, view, move) in enumerate(decisions(Rules(players=6), 2)):
        if number % 9 and view.phase is Phase.PLAY:
            continue
        other = GAME.view(reshuffled(GAME, state, view.me, rng), view.me)
        one, two = (
            (GAME.coach(v), GAME.assess(v, move), [GAME.advise(v, level) for level in LEVELS])
            for v in (view, other)
        )
        assert one == two
        assert all(advice[0].label and advice[0].reasons for advice in one[2])
        phases.add(view.phase)
    assert phases == {"last_call", "burying", "calling", "play"}


def test_the_coach_has_an_overview_for_every_seat_at_every_stage():
    state, _ = GAME.start(GAME.deal(Rules(), range(5), None, Random(0)))
    assert GAME.coach(GAME.view(state, 3)).overview
    for number, (state, view, _) in enumerate(decisions(Rules(), 0)):
        if number % 20 == 0 or view.phase is not Phase.PLAY:
            assert all(GAME.coach(GAME.view(state, seat)).overview for seat in range(5))
    assert "lay in the kitty" in str(*GAME.coach(GAME.view(state, 1)).overview)


def test_the_first_reason_is_what_puts_the_best_option_ahead_of_the_next():
    state = position("AC 2D 3D", "KC 6C 3D", *["2C 4D 6D"] * 3, calls="AS 1")
    play(state, "0 play AC")
    best, other = GAME.advise(GAME.view(state, 1), "expert")
    keeps = "It keeps the king of clubs, and so 10 points, out of this trick."
    assert str(best.reasons[0]) == f"Compared with the king of clubs: {keeps}"
    assert f"With the 6 of clubs instead: {keeps}" in said(other)
    verdict = GAME.assess(GAME.view(state, 1), "play KC")
    assert not verdict.agrees and verdict.cost > 2


def test_the_dealer_is_told_that_a_buried_call_cannot_be_answered_and_nobody_else_is():
    def calling(kitty):
        return position("3S 3C 2H", *["4D 6D 8D"] * 4, phase=Phase.CALLING, kitty=kitty)

    buried, free = calling("AS AS"), calling("QS QS")
    verdict = GAME.assess(GAME.view(buried, 0), "call AS 1")
    assert not verdict.agrees and "No other player can answer it." in said(verdict)
    for state in (buried, free):
        play(state, "0 call AS 1", "0 play 3S")
    assert GAME.coach(GAME.view(buried, 1)) == GAME.coach(GAME.view(free, 1))


def test_a_throw_that_may_fail_is_judged_without_knowing_whether_it_does():
    state = position("AS AS QS 3C", *["2S 4S 3D 4D"] * 4, calls="AD 1", kitty="2C")
    verdict = GAME.assess(GAME.view(state, 0), "play AS AS QS")
    assert not verdict.agrees and "Unseen cards beat a part of the throw." in said(verdict)


def test_nobody_is_said_to_ruff_over_a_trump_that_no_unseen_card_beats():
    state = position("AS KS 3D", "2C BJ 2H", "3C 4H 4C", "2S 3S 4D", "4S 5S 5D", calls="AD 1")
    play(state, "0 play AS", "1 play 2C", "2 play 3C", "3 play 2S", "4 play 4S", "timer")
    play(state, "0 play KS")
    coach = explainer(GAME.view(state, 1))
    low, top = ({f.claim for f in coach.drawbacks(coach.option(f"play {c}"))} for c in ("2H", "BJ"))
    assert FriendsKnown.MAY_RUFF in low - top


def test_a_lead_draws_trumps_only_while_an_opponent_may_hold_one():
    def badges(last):
        state = position("BJ LJ 2H", "AS 3H 4H", "3S 4S 5S", "3C 4C 5C", last, calls="AS 1")
        state.calls = (replace(state.calls[0], played=1, answered_by=1),)
        play(state, "0 play BJ", "1 play 3H", "2 play 3S", "3 play 3C", f"4 play {last[:2]}")
        play(state, "timer")
        return {str(b) for option in GAME.coach(GAME.view(state, 0)).options for b in option.badges}

    assert "Draws trumps" in badges("5H 4D 5D") - badges("3D 4D 5D")


def test_a_forced_move_has_no_verdict():
    state = position("AS 2D", *["3S 4D"] * 4, calls="AC 1")
    play(state, "0 play AS")
    assert GAME.assess(GAME.view(state, 1), "play 3S") is None


@pytest.mark.parametrize("size", SIZES)
def test_every_other_seat_has_a_name_of_its_own(size):
    view = GAME.view(position(*["2S"] * size), 2)
    names = [str(seat_name(seat, view)) for seat in view.seating.after(2)]
    assert len(set(names)) == size - 1
    assert (names[0], names[-2:]) == (
        "the player on your right",
        ["the dealer", "the player on your left"],
    )


def test_a_reason_about_the_called_card_names_the_card_and_the_move_that_it_is_about():
    state = position("3S 2D 3D", "AS 6S 3D", *["4S 4D 6D"] * 3, calls="AS 1")
    play(state, "0 play 3S")
    view, joins = GAME.view(state, 1), "Playing the ace of spades answers the call"
    joining, ducking = map(said, GAME.describe(view, ["play AS", "play 6S"]))
    assert joins in joining and joins not in ducking
    contrast = map(str, GAME.contrast(view, "play 6S", "play AS"))
    assert f"With the ace of spades instead: {joins}, so you join the dealer." in contrast


@pytest.mark.parametrize(("seat", "is_partner"), [(0, False), (1, True)])
def test_the_last_to_play_is_told_whether_the_tricks_winner_is_a_partner(seat, is_partner):
    hands = ["3S 3D", "4S 3D", "5S 4D", "6S 2S"]
    hands[seat] = "AS 6D"
    state = position(*hands, teams="fixed")
    play(state, *(f"{each} play {hands[each][:2]}" for each in range(3)))
    (described,) = GAME.describe(GAME.view(state, 3), ["play 6S"])
    assert ("on your side" in said(described)) == is_partner


def test_a_warning_of_a_ruff_is_never_the_first_reason_for_a_play():
    warned = 0
    for _, view, move in decisions(Rules(), 0):
        if view.phase is Phase.PLAY and not view.forced_play:
            for option in (GAME.advise(view, "expert")[0], *GAME.describe(view, [move])):
                warned += "not known to be out of trumps" in said(option)
                assert option.reasons[0].fact.claim is not FriendsKnown.MAY_RUFF
    assert warned


def test_a_verdict_gives_the_cost_before_it_turns_to_the_coachs_move():
    state = position("3S 2D 3D", "AS 6S KS", *["4S 4D 6D"] * 3, calls="AS 1")
    play(state, "0 play 3S")
    tried = (GAME.assess(GAME.view(state, 1), f"play {card}") for card in ("AS", "6S", "KS"))
    faults = [verdict for verdict in tried if not verdict.agrees]
    assert {verdict.reasons[0].fact.claim for verdict in faults} == {Estimate.COSTS}


def test_a_low_lead_towards_a_call_is_not_called_certain_since_its_holder_may_duck():
    state = position("3S 4S 2H 3H", *["6S 8S 4D 6D"] * 3, "AS AS 4D 6D", calls="AS 1", kitty="2C")
    (described,) = GAME.describe(GAME.view(state, 0), ["play 3S"])
    assert "chance of the trick seems about" in said(described)
