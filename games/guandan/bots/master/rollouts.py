"""The two compiled entry points: preparing a decision, and playing its moves out."""

from collections.abc import MutableSequence
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from games.guandan.bots.master.dealing import (
    OTHER_COUNT,
    Dealer,
    draw_ranks,
    draw_suits,
    weigh_deals,
)
from games.guandan.bots.master.moves import PASS, Move
from games.guandan.bots.master.network import Question
from games.guandan.bots.master.options import Options, list_options, option
from games.guandan.bots.master.policy import best_option
from games.guandan.bots.master.position import (
    NOBODY,
    SEAT_COUNT,
    Position,
    advance,
    are_partners,
    seat_after,
)
from games.guandan.bots.master.splitting import SUIT_COUNT, Hand, Tables, remove, split
from games.guandan.bots.master.value import estimate
from games.guandan.bots.master.weights import Networks
from games.search.jit import compiled, jitable
from games.search.records import Record

MAX_RISE = 3


class Search(Record):
    root: Position
    own_cards: Annotated[NDArray[np.int64], SUIT_COUNT]
    dealer: Dealer
    scores: Annotated[NDArray[np.float64], 2, MAX_RISE + 1]
    """This has the score of each rise, first for a loss and then for a win."""
    horizon: int
    """After this many choices the value network may end a playout. At 0 it never does."""
    endgame_cards: int
    """It does not while a seat with this many cards or fewer may still go out first."""
    position: Position
    options: Options
    question: Question


class Candidate(Record):
    pattern: int
    height: int
    cards: int
    kept: Annotated[NDArray[np.int64], SUIT_COUNT]
    hand: Hand


@compiled
def prepare(search: Search, tables: Tables, networks: Networks, turns: NDArray[np.int64]) -> None:
    """Replay the turns, each a seat and a move. Then weigh the deals, and score the options."""
    root, me = search.root, search.root.turn
    for row in range(len(turns)):
        root.turn = turns[row, 0]
        advance(root, Move(turns[row, 1], turns[row, 2], turns[row, 3]))
    root.turn = me
    split(tables, root.hands[me], search.own_cards)
    weigh_deals(search.dealer, networks.inference, root, search.question)
    list_options(tables, root, search.options)
    best_option(tables, networks.policy, root, search.options, search.question)


@compiled
def play_candidates(
    search: Search,
    tables: Tables,
    networks: Networks,
    candidates: MutableSequence[Candidate],
    seed: int,
    scores: NDArray[np.float64],
) -> None:
    """Fill a row of scores for each candidate. Each sample's hands are split once for them all."""
    np.random.seed(seed)
    root, me = search.root, search.root.turn
    for row in range(len(candidates)):
        split(tables, candidates[row].hand, candidates[row].kept)
    for sample in range(scores.shape[1]):
        draw_ranks(search.dealer)
        for other in range(OTHER_COUNT):
            draw_suits(search.dealer, other)
            split(tables, root.hands[seat_after(me, other + 1)], search.dealer.by_suit)
        for row in range(len(candidates)):
            candidate = candidates[row]
            search.position = root
            search.position.hands[me] = candidate.hand
            advance(search.position, Move(candidate.pattern, candidate.height, candidate.cards))
            scores[row, sample] = _play_out(search, tables, networks)


@jitable
def _play_out(search: Search, tables: Tables, networks: Networks) -> float:
    position, options, me, choices = search.position, search.options, search.root.turn, 0
    while not position.rise:
        list_options(tables, position, options)
        chosen = 0
        if options.length > 1:
            if 0 < search.horizon <= choices and not _is_close(position, search.endgame_cards):
                worth = estimate(networks.value, position, search.question)
                return worth if are_partners(position.turn, me) else -worth
            chosen = best_option(tables, networks.policy, position, options, search.question)
            choices += 1
        move = option(options, chosen)
        if move.pattern != PASS:
            remove(tables, position.hands[position.turn], move)
        advance(position, move)
    result: float = search.scores[int(are_partners(position.first_out, me)), position.rise]
    return result


@jitable
def _is_close(position: Position, cards: int) -> bool:
    is_short = False
    for seat in range(SEAT_COUNT):
        is_short |= position.held[seat] <= cards
    return is_short and position.first_out == NOBODY
