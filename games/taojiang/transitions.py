"""The changes of state that follow an accepted action. Each returns its public events."""

from games.core.moves import Event, Seat
from games.core.text import Refused
from games.mahjong.claims import Window
from games.mahjong.seating import SEATING, SEATS, neighbour
from games.mahjong.shapes import Meld, add_to_pung
from games.mahjong.tiles import COPIES, Tile, without
from games.mahjong.turns import kong_candidates
from games.taojiang import payments, prompts, scoring
from games.taojiang.scoring import By
from games.taojiang.state import FalseWin, Note, Phase, State, Win
from games.taojiang.wall import DEAD_WALL_TILES


def turn_up_earth(state: State) -> list[Event]:
    # The step stays the same from the dice until the dealer plays, so that one skip covers it all.
    state.phase = Phase.EARTH
    return [Event("earth", None, (state.wall.earth,)), Event("king", None, (state.king,))]


def open_play(state: State) -> list[Event]:
    if state.phase is Phase.READY and not any(prompts.may_declare(state, seat) for seat in SEATS):
        state.have_drawn.add(state.turn)
        _enter(state, Phase.TURN)
        _note_kongs(state, state.turn)
    return []


def draw(state: State, seat: Seat) -> list[Event]:
    state.turn, state.thrown, state.kong_tiles = seat, None, ()
    if len(state.wall) <= DEAD_WALL_TILES:
        _enter(state, Phase.OVER)
        return [Event("exhausted")]
    is_earth = state.wall.places[0] == state.wall.earth_place
    state.hands[seat].append(tile := state.wall.take())
    state.drew = By.DRAW if seat in state.have_drawn else By.FIRST_DRAW
    state.have_drawn.add(seat)
    state.drew_earth = is_earth
    if is_earth:
        state.earth_holder = seat
    _enter(state, Phase.TURN)
    _note_kongs(state, seat)
    return [Event("draw_earth", seat, (tile,)) if is_earth else Event("draw", seat)]


def discard(state: State, seat: Seat, tile: Tile) -> list[Event]:
    _show(state, seat, [tile])
    state.discards[seat].append(tile)
    state.last = (seat, tile)
    # A note about four alike stays from turn to turn, so that it is dismissed only once.
    if not (
        _is_about_a_kong(state, seat) and kong_candidates(state.hands[seat], state.melds[seat])
    ):
        state.notes.pop(seat, None)
    # The window opens even if nobody can claim, so that every discard pauses alike.
    _enter(state, Phase.CLAIM, Window(seat, tile))
    for other in SEATING.after(seat):
        if state.hands[other].count(tile) == 3:
            _note(state, other, prompts.why_no_kong(state, other, tile))
        # If false wins are paid for, the table gives no hint about whether a hand wins.
        if not state.rules.false_win:
            _note(state, other, prompts.why_no_win(state, other, tile))
    return [Event("discard", seat, (tile,))]


def claim_set(
    state: State, window: Window, seat: Seat, verb: str, tiles: tuple[Tile, ...]
) -> list[Event]:
    state.discards[window.owner].pop()
    _show(state, seat, without(tiles, [window.tile]))
    state.melds[seat].append(Meld(tiles[:3], giver=neighbour(seat, window.owner)))
    state.turn, state.drew, state.last = seat, None, None
    if verb == "kong":
        # The kong lies as a pung and a fourth tile until the chance to rob it has passed.
        _enter(state, Phase.CLAIM, Window(seat, window.tile, robbing=True))
        state.barred = window.owner
    else:
        _enter(state, Phase.TURN)
    return [Event(verb, seat, tiles)]


def declare_kong(state: State, seat: Seat, tile: Tile) -> list[Event]:
    if state.hands[seat].count(tile) < COPIES:
        _show(state, seat, [tile])
        _enter(state, Phase.CLAIM, Window(seat, tile, robbing=True))
        return [Event("adding", seat, (tile,))]
    state.hands[seat] = without(state.hands[seat], [tile] * COPIES)
    state.face_down[seat] += [tile] * COPIES
    return [Event("concealed_kong", seat), *_throw_dice(state, seat)]


def complete_kong(state: State, window: Window) -> list[Event]:
    add_to_pung(state.melds[window.owner], window.tile)
    return _throw_dice(state, window.owner)


def turn_up_kong_tiles(state: State) -> list[Event]:
    assert state.thrown
    state.kong_tiles = state.wall.take_for_kong(state.thrown)
    state.discards[state.turn] += state.kong_tiles
    # The step stays the same as for the dice, so that one skip covers both.
    state.phase, state.window = Phase.KONG_TILES, Window(state.turn, state.kong_tiles[0])
    return [Event("kong_tiles", state.turn, state.kong_tiles)]


def nobody_claimed(state: State, window: Window) -> list[Event]:
    if window.robbing:
        return complete_kong(state, window)
    events = []
    if state.phase is Phase.KONG_TILES and window.owner not in state.locked:
        state.locked.add(window.owner)
        events.append(Event("locked", window.owner))
    return events + draw(state, SEATING.next_seat(window.owner))


def win(state: State, won: Win) -> list[Event]:
    if window := state.window:
        if not window.robbing:
            pile = state.discards[window.owner]
            del pile[-1 - pile[::-1].index(won.tile)]
        state.hands[won.seat].append(won.tile)
    state.win, state.bird, state.last = won, state.wall.take(), None
    _enter(state, Phase.BIRD)
    hit = (Event("hit", seat) for seat in payments.hits(won.seat, state.bird))
    # The hit events are routine, so that the winner's call stays on screen through them.
    return [Event(f"win_{won.by}", won.seat, (won.tile,)), Event("bird", None, (state.bird,)), *hit]


def false_win(state: State, seat: Seat) -> list[Event]:
    hand = state.hands[seat]
    hand, tile = (hand, state.window.tile) if state.window else (hand[:-1], hand[-1])
    refusal = prompts.why_no_win(state, seat, tile) if state.window else None
    why = refusal.reason.name.lower() if refusal else "incomplete"
    state.false_win = FalseWin(seat, tile, scoring.penalty_fan(hand, state.setting(seat)), why)
    _enter(state, Phase.OVER)
    return [Event("false_win", seat)]


def finish(state: State) -> list[Event]:
    _enter(state, Phase.OVER)
    return []


def _show(state: State, seat: Seat, tiles: list[Tile]) -> None:
    """Take tiles out of a hand, to be laid face up."""
    for tile in tiles:
        state.hands[seat].remove(tile)
    if seat == state.earth_holder and state.wall.earth in tiles:
        state.earth_holder = None


def _throw_dice(state: State, seat: Seat) -> list[Event]:
    state.thrown, state.last = state.kong_dice.pop(0), None
    state.notes.pop(seat, None)
    _enter(state, Phase.KONG_DICE)
    return [Event("dice", seat, number=sum(state.thrown))]


def _enter(state: State, phase: Phase, window: Window | None = None) -> None:
    state.phase, state.window, state.barred = phase, window, None
    state.step += 1


def _note_kongs(state: State, seat: Seat) -> None:
    for tile in kong_candidates(state.hands[seat], state.melds[seat]):
        if _is_about_a_kong(state, seat):
            del state.notes[seat]
        _note(state, seat, prompts.why_no_kong(state, seat, tile))


def _is_about_a_kong(state: State, seat: Seat) -> bool:
    reasons = (prompts.Why.KONG_NOT_READY, prompts.Why.KING_IN_MELD)
    return seat in state.notes and state.notes[seat].reason in reasons


def _note(state: State, seat: Seat, refusal: Refused | None) -> None:
    if refusal:
        state.notes[seat] = Note(refusal.reason, refusal.text)
