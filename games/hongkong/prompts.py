"""What each seat may do now. Nothing here changes the state."""

from games.core.moves import Option, Prompt, Seat, Select, Timer, Waiting
from games.hongkong.scoring import By, Setting, score
from games.hongkong.state import State, Win
from games.mahjong.claims import BEAT_SECONDS, Window
from games.mahjong.seating import SEATING, SEATS, seat_wind
from games.mahjong.tiles import Tile, in_order
from games.mahjong.turns import DISCARDS, kong_candidates


def complete_hand(state: State, seat: Seat) -> Win | None:
    """Return the win that the seat's hand and the available tile make, ignoring the minimum fan."""
    window, hand = state.window, state.hands[seat]
    if window and seat != window.owner:
        hand, payer = [*hand, window.tile], window.owner
        by = By.ROBBED_KONG if window.robbing else By.DISCARD
    elif not window and seat == state.turn and state.drew:
        by, payer = state.drew, None
    else:
        return None
    setting = Setting(
        state.rules,
        tuple(state.melds[seat]),
        tuple(state.flowers[seat]),
        seat_wind(state.dealer, seat),
        state.round_wind,
    )
    scored = score(hand, by, setting)
    return Win(seat, hand[-1], by, payer, scored) if scored else None


def kong_tiles(state: State, seat: Seat) -> list[Tile]:
    return kong_candidates(state.hands[seat], state.melds[seat])


def claim_options(state: State, window: Window, seat: Seat) -> list[Option]:
    melds = window.meld_options(seat, state.hands[seat])
    allowed = [option for option in melds if state.wall or option.verb != "kong"]
    return allowed + _win_option(state, seat)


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
    win = complete_hand(state, seat)
    return [Option("win")] if win and win.score.fan >= state.rules.min_fan else []
