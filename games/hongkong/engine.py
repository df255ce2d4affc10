"""The rules of play. Each action is checked, changes the state, and returns its public events."""

from collections.abc import Sequence

from games.core.moves import Action, Actor, Event, Seat
from games.core.text import Refused, Stale
from games.hongkong.prompts import claim_options, complete_hand, kong_tiles, offers
from games.hongkong.rules import Rules
from games.hongkong.scoring import By
from games.hongkong.state import State, Win
from games.mahjong.claims import PASS, Window
from games.mahjong.seating import SEATING, SEATS, neighbour
from games.mahjong.shapes import Meld, add_to_pung
from games.mahjong.tiles import BONUS, Tile, name, parse, without
from games.mahjong.turns import DEALT_TILES, Why, dealt_hands, held_tile


def start(
    rules: Rules, dealer: Seat, round_wind: Tile, tiles: Sequence[Tile]
) -> tuple[State, list[Event]]:
    """Deal from the front of the wall, then replace the bonus tiles, the dealer's first."""
    hands = dealt_hands(tiles, dealer)
    state = State(rules, dealer, round_wind, list(tiles[DEALT_TILES:]), hands, turn=dealer)
    events = [Event("deal", dealer)]
    for seat in (dealer, *SEATING.after(dealer)):
        events += _replace_bonus_tiles(state, seat)
    return state, events


def apply(state: State, actor: Actor, action: Action) -> list[Event]:
    if state.over:
        raise Stale
    if actor is None:
        return _end_beat(state, action)
    if actor not in SEATS:
        raise Refused(Why.NOT_YOUR_TURN)
    verb, _, argument = action.partition(" ")
    if verb not in ("discard", "chow", "pung", "kong", "win", PASS):
        raise Refused(Why.UNKNOWN)
    if state.window and actor != state.window.owner and verb != "discard":
        return _answer(state, state.window, actor, action)
    if state.window or actor != state.turn:
        raise Refused(Why.NOT_YOUR_TURN)
    if verb == "discard":
        return _discard(state, actor, held_tile(state.hands[actor], argument.split()))
    if verb == "kong":
        return _declare_kong(state, actor, held_tile(state.hands[actor], argument.split()))
    if action == "win":
        if not state.drew:
            raise Refused(Why.DRAW_FIRST)
        return _win(state, _legal_win(state, actor))
    raise Refused(Why.UNKNOWN)


def _discard(state: State, seat: Seat, tile: Tile) -> list[Event]:
    state.hands[seat].remove(tile)
    state.discards[seat].append(tile)
    state.last = (seat, tile)
    state.notes.pop(seat, None)
    _open_window(state, Window(seat, tile))
    return [Event("discard", seat, (tile,))]


def _declare_kong(state: State, seat: Seat, tile: Tile) -> list[Event]:
    if tile not in kong_tiles(state, seat):
        raise Refused(Why.NO_KONG)
    if not state.wall:
        raise Refused(Why.WALL_EMPTY)
    if state.hands[seat].count(tile) < 4:
        state.hands[seat].remove(tile)
        _open_window(state, Window(seat, tile, robbing=True))
        return [Event("adding", seat, (tile,))]
    kong = (tile,) * 4
    state.hands[seat] = without(state.hands[seat], kong)
    state.melds[seat].append(Meld(kong, concealed=True))
    return [Event("concealed_kong", seat, kong), *_draw(state, seat, By.KONG_REPLACEMENT)]


def _open_window(state: State, window: Window) -> None:
    # The window opens even if nobody can claim, so that every discard pauses alike.
    state.window = window
    state.step += 1
    for seat in SEATING.after(window.owner):
        _note_too_few_fan(state, seat)


def _answer(state: State, window: Window, seat: Seat, action: Action) -> list[Event]:
    if seat in window.answers:
        raise Stale
    offered = [option.action for option in claim_options(state, window, seat)]
    if action == PASS and not offered:
        raise Stale
    if action == "win":
        _legal_win(state, seat)
    elif action != PASS and action not in offered:
        raise _bad_claim(state, window, seat, action)
    window.answers[seat] = action
    return _resolve(state, window)


def _bad_claim(state: State, window: Window, seat: Seat, action: Action) -> Refused:
    if window.robbing:
        return Refused(Why.ROB_TO_WIN)
    if action.startswith("chow") and seat != SEATING.next_seat(window.owner):
        return Refused(Why.NEXT_SEAT_ONLY)
    if action == "kong" and not state.wall:
        return Refused(Why.WALL_EMPTY)
    return Refused(Why.CANNOT_CLAIM, tile=name(window.tile))


def _end_beat(state: State, action: Action) -> list[Event]:
    window = state.window
    if not window or window.beat_over or action != f"beat {state.step}":
        raise Stale
    window.beat_over = True
    return _resolve(state, window)


def _resolve(state: State, window: Window) -> list[Event]:
    if not window.is_decided(offers(state, window)):
        return []
    if claim := window.best():
        return _award_claim(state, window, *claim)
    state.window = None
    if not window.robbing:
        return _draw(state, SEATING.next_seat(window.owner), By.SELF_DRAW)
    add_to_pung(state.melds[window.owner], window.tile)
    return [
        Event("added_kong", window.owner, (window.tile,) * 4),
        *_draw(state, window.owner, By.KONG_REPLACEMENT),
    ]


def _award_claim(state: State, window: Window, seat: Seat, action: Action) -> list[Event]:
    verb, _, run = action.partition(" ")
    win = _legal_win(state, seat) if verb == "win" else None
    if not window.robbing:
        state.discards[window.owner].pop()
    state.hands[seat].append(window.tile)
    state.window = state.last = None
    if win:
        return _win(state, win)
    tiles = tuple(parse(run)) or (window.tile,) * (4 if verb == "kong" else 3)
    state.hands[seat] = without(state.hands[seat], tiles)
    state.melds[seat].append(Meld(tiles, giver=neighbour(seat, window.owner)))
    if verb == "kong":
        return [Event(verb, seat, tiles), *_draw(state, seat, By.KONG_REPLACEMENT)]
    state.turn, state.drew = seat, None
    state.step += 1
    return [Event(verb, seat, tiles)]


def _draw(state: State, seat: Seat, by: By) -> list[Event]:
    """Begin a turn with a tile from the wall's front, or after a kong from its back."""
    state.turn, state.drew = seat, by
    state.step += 1
    if not state.wall:
        state.over = True
        return [Event("exhausted")]
    state.hands[seat].append(state.wall.pop(0 if by is By.SELF_DRAW else -1))
    return [Event("draw", seat), *_replace_bonus_tiles(state, seat)]


def _replace_bonus_tiles(state: State, seat: Seat) -> list[Event]:
    hand, events = state.hands[seat], []
    while bonus := next((tile for tile in hand if tile in BONUS), None):
        hand.remove(bonus)
        state.flowers[seat].append(bonus)
        events.append(Event("flower", seat, (bonus,)))
        if not state.wall:
            state.over = True
            return [*events, Event("exhausted")]
        hand.append(state.wall.pop())
    _note_too_few_fan(state, seat)
    return events


def _legal_win(state: State, seat: Seat) -> Win:
    win = complete_hand(state, seat)
    if not win:
        raise Refused(Why.INCOMPLETE)
    least = state.rules.min_fan
    if win.score.fan < least:
        raise Refused(Why.TOO_FEW_FAN, tile=name(win.tile), fan=win.score.fan, least=least)
    return win


def _note_too_few_fan(state: State, seat: Seat) -> None:
    try:
        _legal_win(state, seat)
    except Refused as refusal:
        if refusal.reason is Why.TOO_FEW_FAN:
            state.notes[seat] = refusal.text
    else:
        state.notes.pop(seat, None)


def _win(state: State, win: Win) -> list[Event]:
    state.win, state.over = win, True
    state.step += 1
    return [Event(f"win_{win.by}", win.seat, (win.tile,))]
