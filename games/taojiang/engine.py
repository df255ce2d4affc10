"""Checking each action. `transitions` then changes the state."""

from games.core.moves import TABLE, Action, Actor, Event, Option, Seat
from games.core.text import Refused, Stale
from games.mahjong.claims import FALSE_WIN, PASS, Window
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.tiles import Tile, name
from games.mahjong.turns import Why, held_tile, kong_candidates
from games.taojiang import prompts, transitions
from games.taojiang.prompts import PLAY_ON, READY, WIN
from games.taojiang.state import Phase, State

_VERBS = ("discard", "chow", "pung", "kong", WIN, PASS, READY, PLAY_ON)


def apply(state: State, actor: Actor, action: Action) -> list[Event]:
    if actor is TABLE:
        return _apply_timer(state, action)
    if state.phase in (Phase.BIRD, Phase.OVER):
        raise Stale
    verb, _, argument = action.partition(" ")
    if verb not in _VERBS or (argument and verb not in ("discard", "chow", "kong")):
        raise Refused(Why.UNKNOWN)
    if actor not in SEATS:
        raise Refused(Why.NOT_YOUR_TURN)
    if verb == READY or (verb == PASS and prompts.may_declare(state, actor)):
        return _declare(state, actor, verb == READY)
    if state.window and verb not in ("discard", PLAY_ON):
        return _answer(state, state.window, actor, action)
    if state.phase is not Phase.TURN or actor != state.turn:
        raise Refused(Why.NOT_YOUR_TURN)
    if verb == "discard":
        hand = state.hands[actor]
        tile = held_tile(hand, argument.split())
        check_discard(tile, hand[-1] if actor in state.locked else None)
        return transitions.discard(state, actor, tile)
    if verb == "kong":
        return _kong(state, actor, held_tile(state.hands[actor], argument.split()))
    if verb == WIN:
        return _own_win(state, actor)
    if verb == PLAY_ON and actor in state.playing_on:
        raise Stale
    asked = prompts.prompt(state, actor)
    if not (verb == PLAY_ON and asked and PLAY_ON in asked.actions):
        raise Refused(Why.UNKNOWN)
    state.playing_on.add(actor)
    return []


def check_discard(tile: Tile, locked_to: Tile | None) -> None:
    if locked_to not in (None, tile):
        raise Refused(prompts.Why.LOCKED)


def _apply_timer(state: State, action: Action) -> list[Event]:
    timer = prompts.timer(state)
    if not timer or action != timer.action:
        raise Stale
    if state.window:
        state.window.beat_over = True
        return _resolve(state, state.window)
    if state.phase is Phase.EARTH:
        state.phase = Phase.READY
        return transitions.open_play(state)
    onward = {
        Phase.DICE: transitions.turn_up_earth,
        Phase.KONG_DICE: transitions.turn_up_kong_tiles,
    }
    return onward.get(state.phase, transitions.finish)(state)


def _declare(state: State, seat: Seat, declares: bool) -> list[Event]:
    if not prompts.may_declare(state, seat):
        raise Stale() if seat in state.declared | state.declined else Refused(prompts.Why.NOT_READY)
    if not declares:
        state.declined.add(seat)
        return transitions.open_play(state)
    state.declared.add(seat)
    state.locked.add(seat)
    return [Event("declare", seat), *transitions.open_play(state)]


def _kong(state: State, seat: Seat, tile: Tile) -> list[Event]:
    if tile not in kong_candidates(state.hands[seat], state.melds[seat]):
        raise Refused(Why.NO_KONG)
    if not state.drew:
        raise Refused(prompts.Why.KONG_AFTER_DRAW)
    if refusal := prompts.why_no_kong(state, seat, tile):
        raise refusal
    return transitions.declare_kong(state, seat, tile)


def _own_win(state: State, seat: Seat) -> list[Event]:
    if win := prompts.legal_win(state, seat):
        return transitions.win(state, win)
    if prompts.may_call_falsely(state, seat):
        return transitions.false_win(state, seat)
    raise Refused(Why.INCOMPLETE if state.drew else Why.DRAW_FIRST)


def _answer(state: State, window: Window, seat: Seat, action: Action) -> list[Event]:
    offered = [option.action for option in prompts.claim_options(state, window, seat)]
    if seat in window.answers or (action == PASS and not offered):
        raise Stale
    if action not in (PASS, *offered):
        raise _bad_claim(state, window, seat, action)
    window.answers[seat] = _as_ranked(state, seat, action)
    return _resolve(state, window)


def _as_ranked(state: State, seat: Seat, action: Action) -> Action:
    """Return the action as the claim window ranks it, where a wrong win is a false win."""
    return FALSE_WIN if action == WIN and not prompts.legal_win(state, seat) else action


def _bad_claim(state: State, window: Window, seat: Seat, action: Action) -> Refused:
    is_discard = state.phase is Phase.CLAIM and not window.robbing
    if state.phase is Phase.CLAIM and seat in (window.owner, state.barred):
        return Refused(Why.NOT_YOUR_TURN)
    if action == WIN:
        reason = prompts.why_no_win(state, seat, window.tile) if is_discard else None
        return reason or Refused(Why.INCOMPLETE)
    if not is_discard:
        return Refused(Why.ROB_TO_WIN if window.robbing else prompts.Why.KONG_TILES)
    for option in window.meld_options(seat, state.hands[seat]):
        if option.action == action and (reason := prompts.why_no_meld(state, seat, option)):
            return reason
    if action.startswith("chow") and seat != SEATING.next_seat(window.owner):
        return Refused(Why.NEXT_SEAT_ONLY)
    return Refused(Why.CANNOT_CLAIM, tile=name(window.tile))


def _resolve(state: State, window: Window) -> list[Event]:
    offered = {seat: prompts.claim_options(state, window, seat) for seat in SEATS}
    ranked = {
        seat: [Option(_as_ranked(state, seat, option.action)) for option in options]
        for seat, options in offered.items()
    }
    if not window.is_decided(ranked):
        return []
    if not (claim := window.best()):
        return transitions.nobody_claimed(state, window)
    seat, action = claim
    if action == FALSE_WIN:
        return transitions.false_win(state, seat)
    if action == WIN and (win := prompts.legal_win(state, seat)):
        return transitions.win(state, win)
    [option] = [option for option in offered[seat] if option.action == action]
    return transitions.claim_set(state, window, seat, option.verb, option.pieces)
