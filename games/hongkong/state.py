"""A hand in play, and what each seat may do in it. Nothing here changes the state."""

from dataclasses import dataclass, field

from games.core.moves import Option, Prompt, Seat, Select, Timer, Waiting
from games.core.text import Text
from games.hongkong.rules import Rules
from games.hongkong.scoring import By, Score, Setting, score
from games.mahjong.claims import BEAT, SEATS, Window, seats_after
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile, in_order
from games.mahjong.turns import DISCARDS, fours, seat_wind


@dataclass(frozen=True)
class Win:
    seat: Seat
    tile: Tile
    by: By
    payer: Seat | None
    score: Score


@dataclass
class State:
    rules: Rules
    dealer: Seat
    round_wind: Tile
    wall: list[Tile]
    hands: list[list[Tile]]
    """In order of arrival, so a tile just drawn is the last."""
    turn: Seat
    melds: list[list[Meld]] = field(default_factory=lambda: [[] for _ in SEATS])
    flowers: list[list[Tile]] = field(default_factory=lambda: [[] for _ in SEATS])
    discards: list[list[Tile]] = field(default_factory=lambda: [[] for _ in SEATS])
    drew: By | None = By.SELF_DRAW
    """How the seat in turn came by its last tile. None after a chow or pung."""
    window: Window | None = None
    last: tuple[Seat, Tile] | None = None
    """The latest discard, until it is claimed."""
    notes: dict[Seat, Text] = field(default_factory=dict)
    """Why a seat could not win on a tile. Kept until its next discard, so that it can be read."""
    step: int = 0
    over: bool = False
    win: Win | None = None

    @property
    def kongs(self) -> list[Seat]:
        return [seat for seat in SEATS for meld in self.melds[seat] if meld.is_kong]


def completed(state: State, seat: Seat) -> Win | None:
    """The seat's hand with the tile that it could win on, if complete, whatever its fan."""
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
    return fours(state.hands[seat], state.melds[seat])


def claim_options(state: State, window: Window, seat: Seat) -> list[Option]:
    melds = window.meld_options(seat, state.hands[seat])
    allowed = [option for option in melds if state.wall or option.verb != "kong"]
    return allowed + _win_option(state, seat)


def offers(state: State, window: Window) -> dict[Seat, list[Option]]:
    return {seat: claim_options(state, window, seat) for seat in seats_after(window.owner)}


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
    # Someone who is slow should not see the table throw their winning tile away.
    default = "win" if wins else f"discard {hand[-1] if state.drew else in_order(hand)[-1]}"
    return Prompt((*discards, *kongs, *wins), Select("discard", 1, 1), default)


def waiting(state: State) -> Waiting:
    prompts = {seat: asked for seat in SEATS if (asked := prompt(state, seat))}
    held = state.window and not state.window.beat_over
    return Waiting(state.step, prompts, Timer(BEAT, f"beat {state.step}") if held else None)


def _win_option(state: State, seat: Seat) -> list[Option]:
    win = completed(state, seat)
    return [Option("win")] if win and win.score.fan >= state.rules.min_fan else []
