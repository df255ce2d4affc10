"""The moves worth searching: the expert's best few, and those that the playout policy likes."""

from collections.abc import Sequence

import numpy as np

from games.cards.deck import SUIT, SUITS, Card
from games.guandan.bots.expert.evaluation import ScoredPlay
from games.guandan.bots.master.counts import SLOT_COUNT, WILD, copies
from games.guandan.bots.master.encoding import move_of, slot_of
from games.guandan.bots.master.moves import BOMB, PASS, Move
from games.guandan.bots.master.options import option
from games.guandan.bots.master.rollouts import Search
from games.guandan.bots.master.splitting import Hand, run_move
from games.guandan.plays import readings
from games.guandan.readings import Play
from games.guandan.view import GuandanView

POLICY_MOVES, MIN_CHANCE = 4, 0.0003
EXPERT_MOVES, EXPERT_MARGIN = 4, 1.5
"""The expert's next moves are searched if they are within this many leads of its best."""


def policy_chances(search: Search) -> dict[Move, float]:
    """Return how likely the policy is to make each of its options, the likeliest first."""
    scores = search.question.scores[: search.options.length]
    odds = np.exp(scores - scores.max())
    return {
        Move(*map(int, option(search.options, index))): float(odds[index] / odds.sum())
        for index in np.argsort(-odds, kind="stable")
    }


def candidates(
    view: GuandanView, ranked: Sequence[ScoredPlay], search: Search, chances: dict[Move, float]
) -> list[Play | None]:
    """Return the expert's move first. Plays that differ only in suits are listed once."""
    best = ranked[0]
    found = {move_of(best.play, view.level): best.play}
    for move, chance in list(chances.items())[:POLICY_MOVES]:
        if chance >= MIN_CHANCE and move not in found:
            play = real_play(view, search.root.hands[view.me], move)
            if play or move.pattern == PASS:
                found[move] = play
    for other in ranked[1:EXPERT_MOVES]:
        if best.score - other.score < EXPERT_MARGIN:
            found.setdefault(move_of(other.play, view.level), other.play)
    if view.top:
        found.setdefault(move_of(None, view.level), None)
    return list(found.values())


def real_play(view: GuandanView, hand: Hand, move: Move) -> Play | None:
    """Return the move with cards of the hand, or None for a pass or if the suits rule it out."""
    level, spare = view.level, list(view.hand)
    cards = None
    for index in range(hand.run_count):
        if hand.runs[index].pattern == BOMB:
            flush = run_move(hand, index)
            taken = _take(view, spare, int(flush.cards), SUITS[hand.runs[index].suit])
            cards = taken if flush == move else cards
    cards = cards or _take(view, spare, move.cards)
    found = readings(cards, level, view.rules) if cards else []
    return next((play for play in found if move_of(play, level) == move), None)


def _take(view: GuandanView, spare: list[Card], packed: int, suit: str = "") -> list[Card]:
    """Remove cards of these ranks from the spare ones, in one suit if it is given."""
    taken: list[Card] = []
    for slot in range(SLOT_COUNT):
        if count := copies(packed, slot):
            alike = [card for card in spare if slot_of(card, view.level) == slot]
            taken += [card for card in alike if slot == WILD or suit in ("", SUIT[card])][:count]
    for card in taken:
        spare.remove(card)
    return taken
