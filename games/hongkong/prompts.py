"""What each seat may do now. Nothing here changes the state."""

from games.core.moves import Option, Prompt, Seat, Select, Timer, Waiting
from games.hongkong.state import State
from games.hongkong.wins import complete_hand as complete_hand
from games.hongkong.wins import may_win
from games.mahjong.claims import BEAT_SECONDS, PASS, Window
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.tiles import Tile, in_order
from games.mahjong.turns import DISCARDS, kong_candidates


def kong_tiles(state: State, seat: Seat) -> list[Tile]:
    return kong_candidates(state.hands[seat], state.melds[seat])


def claim_options(state: State, window: Window, seat: Seat) -> list[Option]:
    melds = window.meld_options(seat, state.hands[seat])
    if not state.wall:
        makes_sets = state.rules.play.last_discard_makes_sets
        melds = [option for option in melds if makes_sets and option.verb != "kong"]
    return melds + _win_option(state, seat)


def offers(state: State, window: Window) -> dict[Seat, list[Option]]:
    return {seat: claim_options(state, window, seat) for seat in SEATING.after(window.owner)}


def prompt(state: State, seat: Seat) -> Prompt | None:
    if state.over:
        return None
    if window := state.window:
        if seat == window.owner:
            return None
        return window.prompt(seat, claim_options(state, window, seat))
    if seat != state.turn:
        return None
    if state.flower_offer:
        return Prompt((Option("win"), Option(PASS)), default="win")
    hand = state.hands[seat]
    discards = [DISCARDS[tile] for tile in in_order(set(hand))]
    kongs = [Option(f"kong {tile}", (tile,)) for tile in kong_tiles(state, seat) if state.wall]
    wins = _win_option(state, seat)
    # A time-out takes a win, so that a slow player never loses the winning tile.
    default = "win" if wins else f"discard {hand[-1] if state.drew else in_order(hand)[-1]}"
    return Prompt((*discards, *kongs, *wins), Select("discard", 1, 1), default)


def waiting(state: State) -> Waiting:
    prompts = {seat: asked for seat in SEATS if (asked := prompt(state, seat))}
    held = state.window and not state.window.beat_over
    return Waiting(state.step, prompts, Timer(BEAT_SECONDS, f"beat {state.step}") if held else None)


def _win_option(state: State, seat: Seat) -> list[Option]:
    return [Option("win")] if may_win(state, seat) else []
