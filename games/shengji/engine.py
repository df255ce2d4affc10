"""The moves of a hand: dealing, declaring, burying and playing."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards import deck
from games.cards.deck import JOKERS, SUIT, Card
from games.core.moves import TABLE, Action, Actor, Event, Seat
from games.core.text import Reason, Refused, Stale, gettext_noop
from games.shengji import declaring, following, leading, tricks, units
from games.shengji.declaring import Declaration
from games.shengji.state import Phase, ShengjiState, timer
from games.shengji.tricks import Play, Trick
from games.shengji.trumps import NO_TRUMP, TRUMPS


class Why(Reason):
    NOT_NOW = gettext_noop("That cannot be done at this stage of the hand.")
    NOT_YOUR_TURN = gettext_noop("It is not your turn.")
    NOT_DEALER = gettext_noop("Only the dealer buries.")
    CLOSED = gettext_noop("Declaring has closed.")


def apply(state: ShengjiState, actor: Actor, action: Action) -> list[Event]:
    if actor is TABLE:
        return _apply_timer(state, action)
    verb, *chosen = action.split(" ")
    if verb == "declare":
        return _declare(state, Declaration(actor, tuple(chosen)))
    if verb == "pass" and state.phase is Phase.LAST_CALL:
        if actor in state.passed or action not in (verb, state.pass_action):
            raise Stale
        state.passed.add(actor)
        closing = _close_declaring(state) if len(state.passed) == state.seating.size else []
        return [Event("pass", actor), *closing]
    if verb == "bury" and state.phase is Phase.BURYING:
        if actor != state.turn:
            raise Refused(Why.NOT_DEALER)
        state.kitty.bury(state.hands[actor], chosen)
        state.enter(Phase.PLAY, actor)
        return [Event("bury", actor)]
    if verb == "play" and state.phase in (Phase.PLAY, Phase.TAKEN):
        if actor != state.turn:
            raise Refused(Why.NOT_YOUR_TURN)
        if state.trick:
            return _follow(state, state.trick, actor, chosen)
        return _lead(state, actor, chosen)
    raise Refused(Why.NOT_NOW)


def _apply_timer(state: ShengjiState, action: Action) -> list[Event]:
    due = timer(state)
    if not due or action != due.action:
        raise Stale
    if state.phase is Phase.LAST_CALL:
        return _close_declaring(state)
    if state.phase is Phase.TAKEN:
        return _clear_trick(state)
    state.stock.deal_one(state.hands)
    if state.stock.cards:
        return []
    # The step does not change, so a declaration made as the last card is dealt is not stale.
    state.phase = Phase.LAST_CALL
    return [Event("dealt")]


def _declare(state: ShengjiState, shown: Declaration) -> list[Event]:
    if not state.is_declaring:
        raise Refused(Why.CLOSED)
    standing = state.declaration
    declaring.check(state.hands[shown.seat], shown, standing, state.trump.level)
    state.declarations.append(shown)
    state.passed.clear()
    state.trump = replace(state.trump, suit=shown.suit)
    kind = "declare" if not standing else "reinforce" if standing.seat == shown.seat else "overturn"
    return [Event(kind, shown.seat, shown.cards)]


def _close_declaring(state: ShengjiState) -> list[Event]:
    """Settle the trump and the dealer, and give the dealer the kitty."""
    events, dealer = [], state.standing.dealer
    if not state.declaration:
        kitty = state.kitty.cards
        last = next((n for n, card in enumerate(kitty) if card not in JOKERS), len(kitty) - 1)
        state.turned_up = tuple(kitty[: last + 1])
        state.trump = replace(state.trump, suit=SUIT[kitty[last]] or NO_TRUMP)
        events.append(Event("turn_up", None, state.turned_up))
    if dealer is None:
        dealer = state.declaration.seat if state.declaration else state.stock.order[0]
    state.kitty.give(dealer, state.hands[dealer])
    state.enter(Phase.BURYING, dealer)
    return [*events, Event("take", dealer)]


def _lead(state: ShengjiState, seat: Seat, chosen: Sequence[Card]) -> list[Event]:
    trump = state.trump
    found = leading.check(state.hands[seat], chosen, trump, state.rules)
    shown = trump.in_order(chosen)
    others = [state.hands[other] for other in state.seating.after(seat)]
    if forced := leading.forced_unit(found, others, trump):
        play = Play(seat, forced, attempted=shown)
        events = [Event("failed_throw", seat, shown), Event("forced", seat, forced)]
    else:
        is_tractor = units.form(found[0]).length > 1
        kind = "throw" if len(found) > 1 else "tractor" if is_tractor else "lead"
        play, events = Play(seat, shown), [Event(kind, seat, shown)]
    return events + _play_to_trick(state, tricks.opened(play))


def _follow(state: ShengjiState, before: Trick, seat: Seat, chosen: Sequence[Card]) -> list[Event]:
    trump, hand = state.trump, state.hands[seat]
    following.check(hand, chosen, before.lead, trump, protect_sets=state.rules.protects_sets)
    play, kind = Play(seat, trump.in_order(chosen)), "follow"
    trick = before.followed(play, trump)
    if trick.winner == seat and trump.suits[play.cards[0]] != trump.suits[trick.lead[0]]:
        kind = "over_ruff" if trump.suits[before.best[0]] == TRUMPS else "ruff"
    return [Event(kind, seat, play.cards), *_play_to_trick(state, trick)]


def _play_to_trick(state: ShengjiState, trick: Trick) -> list[Event]:
    """Take the trick's latest play out of its hand, and pass the turn or end the trick."""
    play = trick.plays[-1]
    state.hands[play.seat] = deck.without(state.hands[play.seat], play.cards)
    if len(trick.plays) < state.seating.size:
        state.trick = trick
        state.enter(Phase.PLAY, state.seating.next_seat(play.seat))
        return []
    state.trick = None
    state.tricks.append(trick)
    state.enter(Phase.TAKEN)
    if trick.points:
        return [Event("points", trick.winner, number=trick.points)]
    return [Event("trick", trick.winner)]


def _clear_trick(state: ShengjiState) -> list[Event]:
    winner = state.tricks[-1].winner
    if state.hands[winner]:
        state.enter(Phase.PLAY, winner)
        return []
    state.kitty.is_open = True
    state.enter(Phase.OVER)
    return [Event("kitty", None, state.trump.in_order(state.kitty.cards))]
