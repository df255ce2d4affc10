"""The moves of a hand. Only the phase, the turn, ownership and counts are checked."""

from collections import Counter
from collections.abc import Sequence

from games.cards import deck
from games.cards.deck import Card
from games.core.moves import TABLE, Action, Actor, Event, Seat
from games.core.text import Reason, Refused, Stale, gettext_noop
from games.tractor_free.state import CONFIRM, MOVE_ON, PASS, TAKE_BACK, Phase, State, Turn, in_order


class Why(Reason):
    NOT_NOW = gettext_noop("That cannot be done at this stage of the hand.")
    NOT_DEALT_IN = gettext_noop("That seat is not in this hand.")
    NOT_HOST = gettext_noop("Only the host can do that.")
    NOT_BURIER = gettext_noop("Only the player whom the host named can bury.")
    NOT_YOUR_TURN = gettext_noop("It is not your turn.")
    ON_DISPLAY = gettext_noop("Already on display. To show a pair, select both cards.")
    SET_ON_DISPLAY = gettext_noop("Already on display. To show more copies, select them all.")
    TOO_LATE = gettext_noop("Only your own last turn can be taken back, until the next seat acts.")


def apply(state: State, actor: Actor, action: Action) -> list[Event]:
    if actor is TABLE:
        return _apply_table_action(state, action)
    if actor not in state.hands:
        raise Refused(Why.NOT_DEALT_IN)
    verb, *words = action.split(" ")
    match state.phase, verb:
        case Phase.DRAWING, "show":
            shown = after_showing(state.hands[actor], state.shown.get(actor, ()), words)
            state.shown[actor] = shown
            return [Event("show", actor, in_order(words))]
        case Phase.NAMING, "name":
            _require(actor == state.host, Why.NOT_HOST)
            return _name_burier(state, _read_seat(state, " ".join(words)))
        case Phase.BURYING, "bury":
            _require(actor == state.turn, Why.NOT_BURIER)
            return _bury(state, actor, words)
        case Phase.PLAYING, _ if verb == "play" or action == PASS:
            _require(actor == state.turn, Why.NOT_YOUR_TURN)
            return _play(state, actor, words)
        case Phase.PLAYING, _ if action == TAKE_BACK:
            _require(actor == state.may_take_back, Why.TOO_LATE)
            return _take_back(state)
        case Phase.REVEALING, _ if action == CONFIRM:
            return _confirm(state, actor)
        case Phase.REVEALING, _ if action == MOVE_ON:
            _require(actor == state.host, Why.NOT_HOST)
            return _finish(state)
    raise Refused(Why.NOT_NOW)


def after_showing(
    hand: Sequence[Card], shown: Sequence[Card], chosen: Sequence[Card]
) -> tuple[Card, ...]:
    """Return the cards on display after a showing.

    Showing a card again adds nothing, since a repeated tap would otherwise reveal another copy.
    """
    deck.check_held(hand, chosen)
    if not Counter(chosen) - Counter(shown):
        holds_more_than_a_pair = any(hand.count(card) > 2 for card in chosen)
        raise Refused(Why.SET_ON_DISPLAY if holds_more_than_a_pair else Why.ON_DISPLAY)
    return in_order((Counter(shown) | Counter(chosen)).elements())


def _require(holds: bool, why: Why) -> None:
    if not holds:
        raise Refused(why)


def _read_seat(state: State, number: str) -> Seat:
    seats = {str(seat): seat for seat in state.hands}
    _require(number in seats, Why.NOT_DEALT_IN)
    return seats[number]


def _enter(state: State, phase: Phase, turn: Seat | None = None) -> None:
    state.phase, state.turn, state.may_take_back = phase, turn, None
    state.step += 1


def _apply_table_action(state: State, action: Action) -> list[Event]:
    """Apply the table's own action: the next card, a new host, or a player who left."""
    verb, _, number = action.partition(" ")
    if state.phase is Phase.FINISHED:
        raise Stale
    if verb == "host":
        state.host = _read_seat(state, number)
        return []
    if verb == "left":
        state.left = _read_seat(state, number)
        return [Event("left", state.left), *_finish(state)]
    if state.phase is not Phase.DRAWING or action != state.stock.timer.action:
        raise Stale
    if state.stock.cards:
        state.stock.deal_one(state.hands)
        return []
    _enter(state, Phase.NAMING)
    return [Event("dealt")]


def _name_burier(state: State, burier: Seat) -> list[Event]:
    state.kitty.give(burier, state.hands[burier])
    _enter(state, Phase.BURYING, burier)
    return [Event("named", burier)]


def _bury(state: State, seat: Seat, chosen: Sequence[Card]) -> list[Event]:
    state.kitty.bury(state.hands[seat], chosen)
    state.shown_earlier, state.shown, state.round = state.shown, {}, 1
    _enter(state, Phase.PLAYING, seat)
    return [Event("bury", seat), Event("round", number=state.round)]


def _play(state: State, seat: Seat, chosen: Sequence[Card]) -> list[Event]:
    if chosen:
        deck.check_held(state.hands[seat], chosen)
    turn = Turn(seat, in_order(chosen), state.round)
    state.hands[seat] = deck.without(state.hands[seat], chosen)
    state.turns.append(turn)
    if seat in state.taken_back:
        still_held = Counter(state.taken_back[seat]) - Counter(chosen)
        state.taken_back[seat] = in_order(still_held.elements())
    events = [Event("play" if chosen else PASS, seat, turn.cards)]
    if not state.hands[seat]:
        events.append(Event("out", seat))
    if not any(state.hands.values()):
        state.kitty.is_open = True
        _enter(state, Phase.REVEALING)
        return [*events, Event("kitty", None, in_order(state.kitty.cards))]

    seats = list(state.hands)
    place = seats.index(seat) + 1
    for next_seat in seats[place:] + seats[:place]:
        if next_seat == state.kitty.owner:
            state.round += 1
            events.append(Event("round", number=state.round))
        if state.hands[next_seat]:
            break
    _enter(state, Phase.PLAYING, next_seat)
    state.may_take_back = seat
    return events


def _take_back(state: State) -> list[Event]:
    turn = state.turns.pop()
    state.hands[turn.seat] += turn.cards
    state.taken_back[turn.seat] = in_order(state.taken_back.get(turn.seat, ()) + turn.cards)
    state.round = turn.round
    _enter(state, Phase.PLAYING, turn.seat)
    return [Event(TAKE_BACK if turn.cards else "take_back_pass", turn.seat, turn.cards)]


def _confirm(state: State, seat: Seat) -> list[Event]:
    if seat in state.confirmed:
        raise Stale
    state.confirmed.add(seat)
    return _finish(state) if len(state.confirmed) == len(state.hands) else []


def _finish(state: State) -> list[Event]:
    _enter(state, Phase.FINISHED)
    return [Event("finished")]
