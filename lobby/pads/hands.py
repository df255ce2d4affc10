"""Entering a hand on a score pad, taking one back, and starting a new match.

Each request names the `step` that its page showed, so of two that race only the first is done.
"""

from collections.abc import Callable, Mapping
from random import SystemRandom
from typing import Any
from urllib.parse import urlencode

from games.core.inputs import Json
from games.core.pad import MAX_ANSWER, PadResult
from games.core.scorer import PadState, Params
from games.core.text import Refused
from games.registry import GAMES
from lobby.models import Pad, PadHand, PadScore
from lobby.pads import opening, transactions
from lobby.pads.refusals import Why

MAX_HANDS = 500


def add(pad: Pad, step: int, given: Mapping[str, str]) -> PadHand:
    """Enter a hand by the answers to its game's questions."""
    game_pad, rules = opening.rules_of(pad)
    with transactions.change(pad) as pad:
        require_step(pad, step, lambda hand: hand.answers == _answers(pad, hand.before, given))
        require_room_for_a_hand(pad)
        result = game_pad.result(rules, pad.standing, given)
        return _record(pad, result, answers=_answers(pad, pad.standing, given))


def add_scored(pad: Pad, step: int, params: Params) -> PadHand:
    """Enter a hand by its tiles, which are given as the scorer's parameters."""
    (game_pad, rules), scorer = opening.rules_of(pad), GAMES[pad.game].scorer
    assert scorer

    def query(standing: Json) -> str:
        clean = scorer.report(rules, params, PadState(standing)).params
        return urlencode({key: value for key, value in clean.items() if key != "mode"})

    with transactions.change(pad) as pad:
        require_step(pad, step, lambda hand: hand.tiles == query(hand.before))
        require_room_for_a_hand(pad)
        win = scorer.outcome(rules, params, PadState(pad.standing))
        result = game_pad.settle_scored(rules, pad.standing, win)
        return _record(pad, result, answers={}, tiles=query(pad.standing))


def undo(pad: Pad, step: int) -> None:
    """Take back the last hand, which reopens its match if that had ended."""
    with transactions.change(pad) as pad:
        require_step(pad, step)
        if not (hand := pad.hands.last()):
            raise Refused(Why.NO_HANDS)
        _move(pad, hand.match, hand.before)
        hand.delete()


def start_match(pad: Pad, step: int) -> None:
    """Start a new match, whether or not the rules have ended this one."""
    with transactions.change(pad) as pad:
        require_step(pad, step)
        if not pad.hands.filter(match=pad.match).exists():
            raise Refused(Why.NOT_BEGUN)
        game_pad, rules = opening.rules_of(pad)
        _move(pad, pad.match + 1, game_pad.opening(rules, SystemRandom()))


def require_step(pad: Pad, step: int, is_same: Callable[[PadHand], bool] | None = None) -> None:
    """Refuse a request from a page that was out of date, and say if its hand is there already."""
    if step != pad.step:
        first = pad.hands.filter(step=step).first()
        raise Refused(Why.ENTERED_ALREADY if first and is_same and is_same(first) else Why.CHANGED)


def require_room_for_a_hand(pad: Pad) -> None:
    if pad.closed_at:
        raise Refused(Why.CLOSED)
    if pad.hands.count() >= MAX_HANDS:
        raise Refused(Why.FULL, most=MAX_HANDS)
    if (last := pad.hands.filter(match=pad.match).last()) and last.champions:
        raise Refused(Why.MATCH_OVER)
    if pad.event_id and pad.seats.filter(member=None).exists():
        raise Refused(Why.FREE_PLACE)


def _record(pad: Pad, result: PadResult, **entered: Any) -> PadHand:
    game_pad, rules = opening.rules_of(pad)
    hand = pad.hands.create(
        match=pad.match,
        step=pad.step,
        before=pad.standing,
        changes=[share.change for share in result.shares],
        levels=game_pad.board(rules, result.standing).levels,
        notes=[note.to_json() for note in result.notes],
        champions=result.champions,
        **entered,
    )
    if pad.event_id:
        _count_at_evening(pad, hand, result)
    _move(pad, pad.match, result.standing)
    return hand


def _answers(pad: Pad, standing: Json, given: Mapping[str, str]) -> dict[str, str]:
    game_pad, rules = opening.rules_of(pad)
    asked = (question.name for question in game_pad.questions(rules, standing))
    # An answer that the hand did not need is never checked, and a database may refuse a NUL.
    answered = {name: given.get(name, "")[:MAX_ANSWER] for name in asked}
    return {name: value for name, value in answered.items() if value and value.isprintable()}


def _count_at_evening(pad: Pad, hand: PadHand, result: PadResult) -> None:
    members = dict(pad.seats.values_list("number", "member"))
    PadScore.objects.bulk_create(
        PadScore(
            hand=hand,
            member_id=members[share.seat],
            seat=share.seat,
            amount=share.change,
            outcome=share.outcome,
        )
        for share in result.shares
    )


def _move(pad: Pad, match: int, standing: Json) -> None:
    pad.match, pad.standing, pad.step = match, standing, pad.step + 1
    pad.save(update_fields=["match", "standing", "step"])
