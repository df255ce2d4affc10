"""Dealing the hidden tiles afresh, to make a state that gives a view.

The deal agrees with what the table has seen. A face-down kong is four alike, a hand that is locked
or is making a kong is ready, a winner's hand wins, and the earth tile is where it was last seen.
"""

from collections import Counter
from random import Random

from games.core.moves import Seat
from games.mahjong.claims import Window
from games.mahjong.sampling import hidden_tiles, last_discard, open_window, own_hand
from games.mahjong.seating import SEATS
from games.mahjong.shapes import melded
from games.mahjong.tiles import COPIES, SUITED, Tile, without
from games.taojiang import ready_hands, scoring
from games.taojiang.prompts import Why, may_declare
from games.taojiang.rules import TILE_SET
from games.taojiang.scoring import By
from games.taojiang.state import Note, Phase, State, Win
from games.taojiang.view import TaojiangView
from games.taojiang.wall import MAX_KONGS, Wall, roll_dice

MAX_DEALS = 2000
"""A view that no deal agrees with, such as a made-up position, fails after this many tries."""
MAX_PROPOSALS = 12
"""A seat that finds no ready hand in this many tries makes the whole deal start again."""

_NOTE_REASONS = {reason.value: reason for reason in Why}


def sample_state(view: TaojiangView, rng: Random) -> State:
    if view.phase is Phase.OVER:
        raise ValueError("the hand is over")
    hidden = hidden_tiles(view, TILE_SET)
    earth = view.earth or rng.choice(list(hidden.elements()))
    if view.bird:
        hidden[view.bird] -= 1
    if view.setup.earth_index in view.places:
        hidden[earth] -= 1
    for _ in range(MAX_DEALS):
        state = _visible_state(view, earth)
        if _Dealer(view, state, hidden.copy(), rng).deal():
            state.kong_dice = [roll_dice(rng) for _ in range(MAX_KONGS)]
            return state
    raise ValueError("no deal of the hidden tiles agrees with the view")


def _visible_state(view: TaojiangView, earth: Tile) -> State:
    """Return a state with all that the viewer sees, in which the hidden piles are empty."""
    call = view.win_call
    # The view names no turn before play opens, or after a win.
    turns = (view.turn, call.payer if call else None, view.winner, view.setup.dealer)
    turn = next(seat for seat in turns if seat is not None)
    state = State(
        view.rules,
        view.setup,
        view.sheet,
        Wall(list(view.places), [], earth, view.setup.earth_index),
        hands=[own_hand(view) if seat == view.seat else [] for seat in SEATS],
        kong_dice=[],
        turn=turn,
        phase=view.phase,
        melds=[[meld for meld in side.melds if not meld.concealed] for side in view.sides],
        face_down=[melded(meld for meld in side.melds if meld.concealed) for side in view.sides],
        discards=[list(side.discards) for side in view.sides],
        drew=view.drew,
        have_drawn=set(view.have_drawn),
        declared=set(view.declared),
        locked=set(view.locked),
        window=_window(view, turn),
        barred=view.barred,
        last=last_discard(view),
        thrown=view.thrown,
        kong_tiles=view.kong_tiles,
        bird=view.bird,
        earth_holder=view.earth_holder,
        drew_earth=view.drew_earth,
    )
    if view.seat is not None:
        _add_private_facts(view, state, view.seat)
    return state


def _window(view: TaojiangView, owner: Seat) -> Window | None:
    if not view.claiming:
        return None
    return open_window(view, owner, view.last.tile if view.last else view.kong_tiles[0])


def _add_private_facts(view: TaojiangView, state: State, seat: Seat) -> None:
    if view.plays_on:
        state.playing_on.add(seat)
    if view.note and view.note.message in _NOTE_REASONS:
        state.notes[seat] = Note(_NOTE_REASONS[view.note.message], view.note)
    # A seat that could declare, but is no longer asked, has declined.
    if not view.prompt and may_declare(state, seat):
        state.declined.add(seat)


class _Dealer:
    """One try at filling a state's hidden piles from a pool, which it uses up."""

    def __init__(self, view: TaojiangView, state: State, pool: Counter[Tile], rng: Random) -> None:
        self.view, self.state, self.pool, self.rng = view, state, pool, rng
        self.others = [seat for seat in SEATS if seat != view.seat]
        self.ready = self._ready_seats()
        self.last_tiles = self._known_last_tiles()
        pool.subtract(self.last_tiles.values())
        self.earth_owed_to: Seat | None = None
        """One earth tile is kept out of the pool until this seat's hidden tiles have it."""
        earth, holder = state.wall.earth, view.earth_holder
        if holder is not None and holder != view.seat and self.last_tiles.get(holder) != earth:
            self.earth_owed_to = holder
            pool[earth] -= 1

    def deal(self) -> bool:
        """Deal the most constrained piles first, and return whether every constraint was met."""
        state, winner = self.state, self.view.winner
        constrained = [seat for seat in self.others if seat in self.ready or seat == winner]
        self.rng.shuffle(constrained)
        if not (
            all(map(self._deal_kongs, self.others)) and all(map(self._deal_ready, constrained))
        ):
            return False
        rest = list(self.pool.elements())
        self.rng.shuffle(rest)
        for seat in self.others:
            hand, last = state.hands[seat], self.last_tiles.get(seat)
            if seat == self.earth_owed_to:
                hand.append(state.wall.earth)
            missing = self.view.sides[seat].held - len(hand) - bool(last)
            hand += [rest.pop() for _ in range(missing)] + ([last] if last else [])
        state.wall.face_down = rest
        if winner is not None:
            state.win = self._win(winner, without(state.hands[winner], [self._winning_tile]))
        return True

    def _ready_seats(self) -> set[Seat]:
        view, state = self.view, self.state
        ready = set(view.locked)
        is_robbed = view.win_call and view.win_call.by is By.ROB
        # A kong is allowed only if it leaves the hand ready.
        if view.thrown or is_robbed or (state.window and state.window.robbing):
            ready.add(state.turn)
        # Play would have opened if no seat could still declare.
        if view.phase is Phase.READY and not view.prompt:
            answered = {view.setup.dealer, *view.declared}
            ready.add(self.rng.choice([seat for seat in self.others if seat not in answered]))
        return ready

    def _known_last_tiles(self) -> dict[Seat, Tile]:
        """Return the tile that another seat was seen to take last, if it still holds the tile."""
        view = self.view
        if view.winner is not None:
            known = {view.winner: self._winning_tile}
        elif view.phase is Phase.TURN and view.drew and view.drew_earth:
            known = {self.state.turn: self.state.wall.earth}
        else:
            known = {}
        return {seat: tile for seat, tile in known.items() if seat != view.seat}

    def _deal_kongs(self, seat: Seat) -> bool:
        state = self.state
        for _ in range(sum(meld.concealed for meld in self.view.sides[seat].melds)):
            available = self._available_to(seat)
            kinds = [tile for tile in SUITED if available[tile] == COPIES and tile != state.king]
            if not kinds:
                return False
            kong = [self.rng.choice(kinds)] * COPIES
            self._take(seat, kong)
            state.face_down[seat] += kong
        return True

    def _deal_ready(self, seat: Seat) -> bool:
        setting, available = self.state.setting(seat), self._available_to(seat)
        is_winner = seat == self.view.winner
        for _ in range(MAX_PROPOSALS):
            hand = ready_hands.propose(available, setting, self.rng, may_be_shapeless=is_winner)
            if hand and self._fits(seat, hand):
                self._take(seat, hand)
                self.state.hands[seat] = hand
                return True
        return False

    def _fits(self, seat: Seat, hand: list[Tile]) -> bool:
        state, setting = self.state, self.state.setting(seat)
        if seat == self.earth_owed_to and state.wall.earth not in hand:
            return False
        if seat in self.ready and not scoring.is_ready(hand, setting):
            return False
        return seat != self.view.winner or self._win(seat, hand) is not None

    def _available_to(self, seat: Seat) -> Counter[Tile]:
        available = self.pool.copy()
        available[self.state.wall.earth] += seat == self.earth_owed_to
        return available

    def _take(self, seat: Seat, tiles: list[Tile]) -> None:
        self.pool.subtract(tiles)
        if seat == self.earth_owed_to and self.state.wall.earth in tiles:
            self.pool[self.state.wall.earth] += 1
            self.earth_owed_to = None

    @property
    def _winning_tile(self) -> Tile:
        assert self.view.win_call
        return self.view.win_call.tile

    def _win(self, seat: Seat, hand: list[Tile]) -> Win | None:
        call = self.view.win_call
        assert call
        scored = scoring.score(hand, call.tile, call.by, self.state.setting(seat))
        return Win(seat, call.tile, call.by, call.payer, scored) if scored else None
