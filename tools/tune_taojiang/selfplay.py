"""Quick hands among four players who follow the value network, with a record of every turn.

The engine takes several times as long as the players do, so the hand is refereed here. The players
take every win, and do not read each other's discards, so no habit of theirs is special to a bot.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from games.learning.network import Networks
from games.mahjong.seating import OPPONENTS, SEATING, SEATS
from games.mahjong.tiles import COPIES, INDEX, SUITED
from games.taojiang import scoring
from games.taojiang.bots.expert.suit_table import lacking_table
from games.taojiang.bots.master.bitboards import KINDS
from games.taojiang.bots.master.clues import Clues, Opponent
from games.taojiang.bots.master.encoding import hand_of, setting_of
from games.taojiang.bots.master.hands import DECLARED, FREE, Array, Hand, stored_hand
from games.taojiang.bots.master.lookahead import Node, value_moves
from games.taojiang.bots.master.moves import Moves, Source, Verb
from games.taojiang.bots.master.opponents import Outlook
from games.taojiang.rules import TILE_SET, Rules
from games.taojiang.wall import DEAD_WALL_TILES, KONG_TILES
from tools.tune_taojiang import labels

OTHER_SWITCHES = {"discard_pays": "share", "big_hand_pair": "eyes", "hard_kings": "any"}
SWITCH_PROBABILITY = 0.08
DECLARE_PROBABILITY = 0.8
NOISE = 0.06
"""Each move's value is off by about this many points, so that close moves are all played."""
DEALT = 13


@dataclass
class Turn:
    """A seat's hand after its move, what it could see then, and the truth about the others."""

    clues: Clues
    hand: Hand
    facts: list[Array]
    in_wall: Array
    next_discards: list[int | None]
    next_turn: "Turn | None" = None


class _Choice(NamedTuple):
    worth: float
    source: int
    run: int
    verb: int
    tile: int
    hand: Hand


@dataclass
class _Seat:
    hand: Hand
    facts: Array
    discards: list[int] = field(default_factory=list)
    melds: list[list[int]] = field(default_factory=list)
    worth: float = -np.inf
    """This is the worth of the seat's last move. A claim that is worth less is not searched."""
    last_turn: Turn | None = None
    awaiting_discard: list[tuple[Turn, int]] = field(default_factory=list)


class SelfPlay:
    def __init__(self, networks: Networks, scratch: Moves, rng: np.random.Generator) -> None:
        self.scratch, self.rng, self.turns = scratch, rng, list[Turn]()
        switches = {k: to for k, to in OTHER_SWITCHES.items() if rng.random() < SWITCH_PROBABILITY}
        earth, *tiles = (TILE_SET[at] for at in rng.permutation(len(TILE_SET)))
        setting = scoring.Setting(Rules.from_json(switches), earth)
        self.setting = setting_of(setting)
        hands = [hand_of(tiles[seat * DEALT : (seat + 1) * DEALT], setting) for seat in SEATS]
        self.seats = [_Seat(hand, self._facts(hand)) for hand in hands]
        self.wall = [INDEX[tile] for tile in tiles[len(SEATS) * DEALT :]]
        self.hidden = COPIES - np.array([tile == earth for tile in SUITED])
        for seat in self.seats[1:]:
            if seat.facts[labels.COMPLETES].any() and rng.random() < DECLARE_PROBABILITY:
                self._hold(seat, seat.hand._replace(lock=DECLARED))
        blank = [Opponent((), (), FREE)] * OPPONENTS
        clues = Clues(blank, np.full(KINDS, COPIES - 1), len(self.wall), self.setting)
        self.outlook = Outlook.now(clues, networks)

    def play(self) -> list[Turn]:
        """Play until a seat could win or the wall runs out, and return the turns."""
        turn, choice, taken = SEATS[0], None, 0
        while choice or self._wall_size > DEAD_WALL_TILES:
            seat = self.seats[turn]
            if self._wall_size <= self.outlook.wall - len(SEATS):
                self.outlook = self.outlook.after(0)
            if not choice:
                taken = self.wall.pop()
                if seat.facts[labels.DRAW_FAN, taken]:
                    break
                choice = self._best(seat, self._unseen(seat), (1 << taken, 0, 0))
            assert choice
            self._make(turn, choice, taken)
            if choice.verb == Verb.KONG:
                if self._kong_ends_the_hand(seat):
                    break
                turn, choice = SEATING.next_seat(turn), None
            elif any(
                self.seats[s].facts[labels.DISCARD_FAN, choice.tile] for s in SEATING.after(turn)
            ):
                break
            else:
                taken = choice.tile
                turn, choice = self._claim(turn, taken)
        return self.turns

    @property
    def _wall_size(self) -> int:
        """Count the face-up earth tile, which is never drawn here."""
        return len(self.wall) + 1

    def _unseen(self, seat: _Seat) -> Array:
        unseen: Array = self.hidden - seat.facts[labels.HELD]
        return unseen

    def _best(self, seat: _Seat, unseen: Array, arriving: tuple[int, int, int]) -> _Choice | None:
        worth = value_moves(self.scratch, seat.hand, unseen, arriving, self.outlook).worth
        if not len(worth):
            return None
        move = (worth + self.rng.normal(0, NOISE, len(worth))).argmax()
        source, _, run, verb, tile = self.scratch.names[move].tolist()
        return _Choice(worth[move], source, run, verb, tile, stored_hand(self.scratch.hands[move]))

    def _claim(self, discarder: int, tile: int) -> tuple[int, _Choice | None]:
        """Return who plays next, with their claim. The next seat is asked last, for a chow."""
        next_seat = SEATING.next_seat(discarder)
        for first, turn in enumerate(reversed(SEATING.after(discarder)), start=1):
            seat = self.seats[turn]
            if not (turn == next_seat or seat.facts[labels.MAY_CLAIM, tile]):
                continue
            unseen = self._unseen(seat)
            with_tile = unseen + (np.arange(KINDS) == tile)
            choice = self._best(seat, with_tile, (0, 1 << tile, (turn == next_seat) << tile))
            if not choice or choice.worth <= seat.worth:
                continue
            if (
                choice.worth
                > Node(seat.hand, unseen, self.outlook, self.scratch, first).search()[0]
            ):
                self.seats[discarder].discards.pop()
                self.hidden[tile] += 1
                return turn, choice
        return next_seat, None

    def _make(self, turn: int, choice: _Choice, taken: int) -> None:
        seat, tile = self.seats[turn], choice.tile
        before = seat.facts[labels.HELD] + (np.arange(KINDS) == taken)
        if choice.hand.melds.sets_left < seat.hand.melds.sets_left:
            run = [each for each in range(KINDS) if choice.run >> each & 1]
            alike = [tile if choice.verb == Verb.KONG else taken] * 3
            is_concealed = choice.source == Source.DRAW
            seat.melds.append([] if is_concealed else run or alike)
        self._hold(seat, choice.hand)
        self.hidden -= before - seat.facts[labels.HELD]
        seat.worth = choice.worth
        self._record(turn)
        if choice.verb == Verb.DISCARD:
            seat.discards.append(tile)
            while seat.awaiting_discard:
                recorded, place = seat.awaiting_discard.pop()
                recorded.next_discards[place] = tile

    def _kong_ends_the_hand(self, seat: _Seat) -> bool:
        tiles, self.wall = self.wall[:KONG_TILES], self.wall[KONG_TILES:]
        seat.discards += tiles
        np.subtract.at(self.hidden, tiles, 1)
        return any(each.facts[labels.COMPLETES, tiles].any() for each in self.seats)

    def _record(self, turn: int) -> None:
        seat, others = self.seats[turn], [self.seats[each] for each in SEATING.after(turn)]
        opponents = [Opponent((*o.discards,), (*o.melds,), o.hand.lock) for o in others]
        clues = Clues(opponents, self._unseen(seat), self._wall_size, self.setting)
        in_wall, facts = np.bincount(self.wall, minlength=KINDS), [o.facts for o in others]
        self.turns.append(recorded := Turn(clues, seat.hand, facts, in_wall, [None] * OPPONENTS))
        if seat.last_turn:
            seat.last_turn.next_turn = recorded
        seat.last_turn = recorded
        for place, other in enumerate(others):
            other.awaiting_discard.append((recorded, place))

    def _hold(self, seat: _Seat, hand: Hand) -> None:
        if hand != seat.hand:
            seat.hand, seat.facts = hand, self._facts(hand)

    def _facts(self, hand: Hand) -> Array:
        facts = np.zeros((labels.FACTS, KINDS), np.int8)
        labels.fill_facts(facts, hand, self.setting, lacking_table())
        return facts
