"""The rules of play. Each action is checked, changes the state, and returns its public events."""

from collections.abc import Sequence

from games.core.moves import Action, Actor, Event, Seat
from games.core.text import Reason, Refused, Stale, gettext_noop
from games.hongkong import draws, payments
from games.hongkong.prompts import claim_options, kong_tiles, offers
from games.hongkong.rules import Rules
from games.hongkong.setting import By
from games.hongkong.state import State, Win
from games.hongkong.wins import legal_win, may_win, note_why_not
from games.mahjong.claims import PASS, Window
from games.mahjong.seating import SEATING, SEATS, neighbour
from games.mahjong.shapes import Meld, add_to_pung
from games.mahjong.tiles import ORPHANS, Tile, name, parse, without
from games.mahjong.turns import DEALT_TILES, Why, dealt_hands, held_tile


class NoMove(Reason):
    FLOWER_WIN_FIRST = gettext_noop("First take or decline the flower win.")
    LAST_DISCARD = gettext_noop("The wall is empty, so this discard can be taken only to win.")


def start(
    rules: Rules, dealer: Seat, round_wind: Tile, tiles: Sequence[Tile]
) -> tuple[State, list[Event]]:
    """Deal from the front of the wall, then replace the bonus tiles, the dealer's first."""
    hands, wall = dealt_hands(tiles, dealer), list(tiles[DEALT_TILES:])
    state = State(rules, dealer, round_wind, wall, hands, turn=dealer, first_turn=True)
    return state, [Event("deal", dealer), *draws.replace_dealt_bonus_tiles(state)]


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
    if state.flower_offer and action != "win":
        if action != PASS:
            raise Refused(NoMove.FLOWER_WIN_FIRST)
        return draws.decline_flower_win(state)
    if verb == "discard":
        return _discard(state, actor, held_tile(state.hands[actor], argument.split()))
    if verb == "kong":
        return _declare_kong(state, actor, held_tile(state.hands[actor], argument.split()))
    if action == "win":
        if not state.drew:
            raise Refused(Why.DRAW_FIRST)
        return _win(state, legal_win(state, actor))
    raise Refused(Why.UNKNOWN)


def _discard(state: State, seat: Seat, tile: Tile) -> list[Event]:
    state.hands[seat].remove(tile)
    state.discards[seat].append(tile)
    state.last = (seat, tile)
    state.notes.pop(seat, None)
    state.passed[seat].clear()
    state.kong_from = None
    _open_window(state, Window(seat, tile))
    return [Event("discard", seat, (tile,))]


def _declare_kong(state: State, seat: Seat, tile: Tile) -> list[Event]:
    if tile not in kong_tiles(state, seat):
        raise Refused(Why.NO_KONG)
    if not state.wall:
        raise Refused(Why.WALL_EMPTY)
    state.first_turn, state.kong_from = False, None
    if state.hands[seat].count(tile) < 4:
        state.hands[seat].remove(tile)
        _open_window(state, Window(seat, tile, robbing=True))
        return [Event("adding", seat, (tile,))]
    kong = (tile,) * 4
    state.hands[seat] = without(state.hands[seat], kong)
    events = [Event("concealed_kong", seat, kong)]
    rules = state.rules
    # The pause depends only on the tile, which everyone sees, and never on anyone's hand.
    if rules.play.concealed_kong_is_robbed and rules.thirteen_orphans and tile in ORPHANS:
        state.melds[seat].append(Meld(kong[:3], concealed=True))
        _open_window(state, Window(seat, tile, robbing=True))
        return events
    state.melds[seat].append(Meld(kong, concealed=True))
    return events + draws.draw_for_own_kong(state, seat)


def _open_window(state: State, window: Window) -> None:
    # The window opens even if nobody can claim, so that every discard pauses alike.
    state.window = window
    state.step += 1
    for seat in SEATING.after(window.owner):
        note_why_not(state, seat)


def _answer(state: State, window: Window, seat: Seat, action: Action) -> list[Event]:
    if seat in window.answers:
        raise Stale
    offered = [option.action for option in claim_options(state, window, seat)]
    if action == PASS and not offered:
        raise Stale
    if action == "win":
        legal_win(state, seat)
    elif action != PASS and action not in offered:
        raise _bad_claim(state, window, seat, action)
    window.answers[seat] = action
    return _resolve(state, window)


def _bad_claim(state: State, window: Window, seat: Seat, action: Action) -> Refused:
    if window.robbing:
        return Refused(Why.ROB_TO_WIN)
    if not (state.wall or state.rules.play.last_discard_makes_sets):
        return Refused(NoMove.LAST_DISCARD)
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
    could_win = [seat for seat in SEATING.after(window.owner) if may_win(state, seat)]
    if state.rules.multiple_winners and not window.answers.keys() >= set(could_win):
        return []
    claim = window.best()
    if claim and claim[1] == "win":
        return _award_wins(state, window, could_win)
    if state.rules.passed_win != "off":
        for seat in could_win:
            state.passed[seat].append(window.tile)
    if claim:
        return _award_set(state, window, *claim)
    if window.robbing:
        return _complete_kong(state, window)
    state.window = None
    return draws.draw(state, SEATING.next_seat(window.owner), By.SELF_DRAW)


def _complete_kong(state: State, window: Window) -> list[Event]:
    seat, is_concealed = window.owner, state.is_declaring_concealed_kong
    add_to_pung(state.melds[seat], window.tile, is_concealed)
    state.window = None
    event = Event("kong_stands" if is_concealed else "added_kong", seat, (window.tile,) * 4)
    return [event, *draws.draw_for_own_kong(state, seat)]


def _award_wins(state: State, window: Window, could_win: list[Seat]) -> list[Event]:
    claimers = [seat for seat, action in window.answers.items() if action == "win"]
    first, *also = payments.winners(state.rules, claimers, window.owner)
    wins = [legal_win(state, seat) for seat in (first, *also)]
    if not state.rules.multiple_winners:
        # Their answers are not looked at, because the result must not depend on who was quicker.
        state.bumped = tuple(could_win[could_win.index(first) + 1 :])
    if state.is_declaring_concealed_kong:
        state.hands[window.owner] += state.melds[window.owner].pop().tiles
    _take_tile(state, window, first)
    return _win(state, *wins)


def _award_set(state: State, window: Window, seat: Seat, action: Action) -> list[Event]:
    verb, _, run = action.partition(" ")
    _take_tile(state, window, seat)
    tiles = tuple(parse(run)) or (window.tile,) * (4 if verb == "kong" else 3)
    state.hands[seat] = without(state.hands[seat], tiles)
    state.melds[seat].append(Meld(tiles, giver=neighbour(seat, window.owner)))
    events = [Event(verb, seat, tiles)]
    if verb == "kong":
        return events + draws.draw(state, seat, By.KONG_REPLACEMENT, kong_from=window.owner)
    state.turn, state.drew = seat, None
    state.step += 1
    return events


def _take_tile(state: State, window: Window, seat: Seat) -> None:
    if not window.robbing:
        state.discards[window.owner].pop()
    state.hands[seat].append(window.tile)
    state.window = state.last = None
    state.first_turn = False


def _win(state: State, first: Win, *also: Win) -> list[Event]:
    state.win, state.also, state.over, state.flower_offer = first, also, True, False
    state.step += 1
    return [Event(f"win_{win.by}", win.seat, (win.tile,)) for win in state.wins]
