"""The moves of a hand: the deal's end, tribute and return, playing and passing."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards import deck
from games.cards.deck import BIG_JOKER, Card
from games.core.moves import AS, TABLE, Action, Actor, Event, Seat
from games.core.text import Refused, Stale
from games.guandan import checks, tribute
from games.guandan.checks import Why
from games.guandan.readings import Play
from games.guandan.rules import SEATING
from games.guandan.state import PASS, Phase, State, Turn, prompt, waiting
from games.guandan.tribute import Exchange

PLACES = ("first", "second", "third", "last")


def apply(state: State, actor: Actor, action: Action) -> list[Event]:
    if actor is TABLE:
        timer = waiting(state).timer
        if not timer or action != timer.action:
            raise Stale
        return _after_deal(state) if state.phase is Phase.DEALING else _open_play(state)
    asked = prompt(state, actor)
    if not (asked and asked.select):
        raise Refused(Why.NOT_NOW)
    if action == PASS and state.phase is Phase.PLAY:
        return _pass(state, actor)
    words, _, reading = action.partition(AS)
    verb, *chosen = words.split(" ")
    if verb != asked.select.verb:
        raise Refused(Why.OTHER_STEP)
    deck.check_held(state.hands[actor], chosen)
    if state.phase is Phase.TRIBUTE:
        return _pay(state, actor, checks.tribute_card(state.hands[actor], chosen, state.level))
    if state.phase is Phase.RETURN:
        return _return(state, actor, checks.return_card(state.hands[actor], chosen, state.level))
    return _play(state, actor, _chosen_play(state, chosen, reading))


def _enter(state: State, phase: Phase) -> None:
    state.phase = phase
    state.step += 1


def _after_deal(state: State) -> list[Event]:
    if not (state.rules.tribute and state.previous):
        return _open_play(state)
    payers = tribute.payers(state.previous)
    if tribute.is_refused(state.previous, state.hands):
        jokers = {seat: state.hands[seat].count(BIG_JOKER) for seat in payers}
        state.refusers = tuple(seat for seat in payers for _ in range(jokers[seat]))
        _enter(state, Phase.SHOWING)
        return [Event("refusal", seat, (BIG_JOKER,) * n) for seat, n in jokers.items() if n]
    state.exchanges = {seat: Exchange(seat) for seat in payers}
    _enter(state, Phase.TRIBUTE)
    return [Event("owes", seat) for seat in payers]


def _pay(state: State, seat: Seat, card: Card) -> list[Event]:
    state.hands[seat].remove(card)
    state.exchanges[seat] = Exchange(seat, card)
    events = [Event("tribute", seat, (card,))]
    paid = {payer: each.paid for payer, each in state.exchanges.items() if each.paid}
    if len(paid) < len(state.exchanges):
        return events
    receivers = tribute.receivers(state.previous, paid, state.level)
    state.exchanges = {payer: Exchange(payer, paid[payer], to) for payer, to in receivers.items()}
    for payer, receiver in receivers.items():
        state.hands[receiver].append(paid[payer])
        events.append(Event("receive", receiver, (paid[payer],)))
    state.turn = next(iter(receivers))
    _enter(state, Phase.RETURN)
    return events


def _return(state: State, seat: Seat, card: Card) -> list[Event]:
    state.hands[seat].remove(card)
    state.face_down[seat] = [card]
    if len(state.face_down) < len(state.exchanges):
        return [Event("face_down", seat)]
    events = []
    for payer, exchange in state.exchanges.items():
        assert exchange.receiver is not None
        [returned] = state.face_down.pop(exchange.receiver)
        state.hands[payer].append(returned)
        state.exchanges[payer] = replace(exchange, returned=returned)
        events += [Event("return", exchange.receiver, (returned,))]
        events += [Event("receive", payer, (returned,))]
    _enter(state, Phase.SHOWING)
    return events


def _open_play(state: State) -> list[Event]:
    _enter(state, Phase.PLAY)
    return [Event("lead", state.turn)]


def _chosen_play(state: State, chosen: Sequence[Card], reading: str) -> Play:
    legal = checks.legal_plays(chosen, state.top, state.level, state.rules)
    meant = [play for play in legal if reading in ("", str(play.reading))]
    if len(meant) != 1:
        raise Refused(Why.WHICH_READING if meant else Why.NO_SUCH_READING)
    return meant[0]


def _play(state: State, seat: Seat, play: Play) -> list[Event]:
    before = len(state.hands[seat])
    hand = state.hands[seat] = deck.without(state.hands[seat], play.cards)
    state.top = Turn(seat, play, leads=state.top is None)
    state.turns.append(state.top)
    events = [Event(play.reading.kind.value, seat, play.cards)]
    if not hand:
        events.append(_finish(state, seat))
        if SEATING.partner(seat) in state.out:
            if len(state.out) == SEATING.size - 1:
                events.append(_finish(state, next(s for s in SEATING.seats if s not in state.out)))
            _enter(state, Phase.OVER)
            return events
    elif len(hand) <= state.rules.report_at < before:
        events.append(Event("report", seat))
    return events + _next_turn(state, state.top.seat)


def _pass(state: State, seat: Seat) -> list[Event]:
    if not state.top:
        raise Refused(Why.MUST_LEAD)
    state.turns.append(Turn(seat, None))
    return [Event(PASS, seat), *_next_turn(state, state.top.seat)]


def _finish(state: State, seat: Seat) -> Event:
    state.out.append(seat)
    return Event(PLACES[len(state.out) - 1], seat)


def _next_turn(state: State, holder: Seat) -> list[Event]:
    """Give the turn to the next seat with cards. The trick ends when the turn reaches `holder`."""
    state.step += 1
    state.turn = next(
        seat for seat in SEATING.after(state.turn) if state.hands[seat] or seat == holder
    )
    if state.turn != holder:
        return []
    state.top = None
    if state.hands[holder]:
        return [Event("trick", holder)]
    # The partner still has cards, or the hand would be over.
    state.turn = SEATING.partner(holder)
    state.handover = state.turn, len(state.turns)
    return [Event("handover", state.turn)]
