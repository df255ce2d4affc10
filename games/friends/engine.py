"""The moves that Finding Friends adds to the family's: calling, and answering a call."""

import re

from games.core.moves import TABLE, Action, Actor, Event, Seat
from games.core.text import Reason, Refused, gettext_noop
from games.friends import calls
from games.friends.calls import Call
from games.friends.state import State
from games.shengji import engine
from games.shengji.state import Phase


class Why(Reason):
    NOT_DEALER = gettext_noop("Only the dealer calls friends.")


def apply(state: State, actor: Actor, action: Action) -> list[Event]:
    verb = action.partition(" ")[0]
    if actor is not TABLE and verb == "call" and state.phase is Phase.CALLING:
        return _call(state, actor, action)
    events = engine.apply(state, actor, action)
    if verb == "bury" and state.rules.call_count:
        state.enter(Phase.CALLING, actor)
    if verb == "play":
        # A friend is unmasked as the card lands, so before the event that ends a trick.
        after_play = len(events) - (state.phase is Phase.TAKEN)
        events[after_play:after_play] = _answer_calls(state)
    return events


def _call(state: State, seat: Seat, action: Action) -> list[Event]:
    if seat != state.turn:
        raise Refused(Why.NOT_DEALER)
    if not (written := re.fullmatch(r"call (\S+) ([1-9])", action)):
        raise Refused(calls.Why.NO_CALL, decks=state.rules.deck_count)
    call = Call(written[1], int(written[2]))
    calls.check(call, state.calls, state.trump, state.rules)
    state.calls += (call,)
    state.enter(Phase.PLAY if len(state.calls) == state.rules.call_count else Phase.CALLING, seat)
    return [Event("call", seat, (call.card,), call.nth)]


def _answer_calls(state: State) -> list[Event]:
    """Count the latest play against the calls, and announce each call that it answers."""
    assert state.dealer is not None
    play, before = state.history[-1].plays[-1], state.calls
    state.calls = calls.after_play(before, play, state.dealer, state.rules)
    answered = (
        now for was, now in zip(before, state.calls, strict=True) if was.is_open != now.is_open
    )
    return [
        Event("spent_call" if call.is_spent else "friend", play.seat, (call.card,), call.nth)
        for call in sorted(answered, key=lambda call: call.is_spent)
    ]
