"""The examples that each network is fitted to, made from recorded turns."""

from collections.abc import Iterator, Sequence

import numpy as np

from games.learning.network import Examples, Networks
from games.mahjong.seating import OPPONENTS
from games.taojiang.bots.expert.suit_table import lacking_table
from games.taojiang.bots.master.bitboards import KINDS
from games.taojiang.bots.master.distances import distances_of, nearest
from games.taojiang.bots.master.hands import DECLARED, FREE, LOCKED, Array, stored_hand
from games.taojiang.bots.master.lookahead import Node
from games.taojiang.bots.master.moves import SOURCE, TAKEN, VERB, Moves, Source, Verb, empty_moves
from games.taojiang.bots.master.networks import LEAST_VALUE, VALUE_RANGE
from games.taojiang.bots.master.opponents import MAX_FAN, Outlook, Prediction, opponent_features
from games.taojiang.wall import DEAD_WALL_TILES
from tools.tune_taojiang import labels
from tools.tune_taojiang.selfplay import Turn

ROWS_KEPT = 14
"""A turn gives 81 rows that are much alike, so only this many are kept."""
REPLIES = 7
"""This many of the hands that a turn's round may leave are searched in their own right."""
TEMPERATURE = 0.5
"""A reply that is this many points worse than the best with its tile is e times less likely."""
KONG_WEIGHT = 5
LOCK_PROBABILITY, SHORT_WALL_PROBABILITY = 0.2, 0.03
"""Play seldom locks a hand or nears the end of the wall, so some turns are changed to do so."""
SHORT_WALL = 28


def opponent_examples(turns: Sequence[Turn], rng: np.random.Generator) -> Examples:
    return Examples.joined([_some_rows(opponent_features(t.clues), _truth(t), rng) for t in turns])


def trend_examples(turns: Sequence[Turn], networks: Networks, rng: np.random.Generator) -> Examples:
    """Pair each turn's predictions with those of the same seat's next turn."""
    parts = []
    for turn in turns:
        if turn.next_turn:
            now, later = (Outlook.now(each.clues, networks) for each in (turn, turn.next_turn))
            parts.append(_some_rows(now.trend_features(), later.predictions, rng))
    return Examples.joined(parts)


def value_examples(turns: Sequence[Turn], networks: Networks, rng: np.random.Generator) -> Examples:
    """Pair hands with what a round's search finds, so that each fit sees one round further."""
    scratch = empty_moves()
    pairs = (pair for turn in turns for pair in _searched_hands(turn, networks, scratch, rng))
    inputs, values = (np.array(column, np.float32) for column in zip(*pairs, strict=True))
    return Examples(inputs, np.clip((values[:, None] - LEAST_VALUE) / VALUE_RANGE, 0, 1))


def _some_rows(inputs: Array, targets: Array, rng: np.random.Generator) -> Examples:
    rows = rng.integers(len(inputs), size=ROWS_KEPT)
    return Examples(inputs[rows], targets.reshape(len(inputs), -1)[rows])


def _truth(turn: Turn) -> Array:
    facts = np.array(turn.facts).transpose(1, 0, 2)
    draws = turn.in_wall / max(1, turn.in_wall.sum())
    truth = np.zeros((len(Prediction), OPPONENTS, KINDS), np.float32)
    truth[Prediction.WINS] = facts[labels.DISCARD_FAN] > 0
    truth[Prediction.WIN_FAN] = facts[labels.DISCARD_FAN] / MAX_FAN
    truth[Prediction.COMPLETES] = facts[labels.COMPLETES]
    truth[Prediction.CLAIMS] = truth[Prediction.PUNGS] = facts[labels.PUNGS]
    truth[Prediction.CLAIMS, 0] = facts[labels.PUNGS, 0] | facts[labels.CHOWS, 0]
    truth[Prediction.SELF_DRAWS] = ((facts[labels.DRAW_FAN] > 0) @ draws)[:, None]
    truth[Prediction.SELF_DRAW_FAN] = (facts[labels.DRAW_FAN] @ draws)[:, None] / MAX_FAN
    truth[Prediction.HOLDS] = facts[labels.HELD] / np.maximum(turn.clues.unseen, 1)
    for place, tile in enumerate(turn.next_discards):
        if tile is not None:
            truth[Prediction.DISCARDS, place, tile] = 1
    return np.minimum(truth, 1).transpose(1, 2, 0)


def _searched_hands(
    turn: Turn, networks: Networks, scratch: Moves, rng: np.random.Generator
) -> Iterator[tuple[Array, float]]:
    clues, hand = turn.clues, turn.hand
    outlook = Outlook.now(clues, networks)
    if rng.random() < SHORT_WALL_PROBABILITY:
        outlook.wall = int(rng.integers(DEAD_WALL_TILES + 2, SHORT_WALL))
    if rng.random() < LOCK_PROBABILITY and _is_ready(turn):
        hand = hand._replace(lock=int(rng.choice([LOCKED, DECLARED])))
    # With no seat left to play, the replies meet the turn's own outlook and not the next round's.
    node = Node(hand, clues.unseen, outlook, scratch, int(rng.choice([0, OPPONENTS])))
    for _ in range(2):
        _, valued, _ = node.search()
        if not (replies := _replies(node, valued.worth, rng)):
            return
        yield from ((features, reply.search()[0]) for features, reply in replies)
        node = replies[0][1]


def _is_ready(turn: Turn) -> bool:
    distances = distances_of(lacking_table(), turn.hand, turn.clues.setting.big_hands_need_eyes)
    return nearest(distances).lacking == 1


def _replies(node: Node, worth: Array, rng: np.random.Generator) -> list[tuple[Array, Node]]:
    """Pick some of the moves just listed, mostly good ones, and return their inputs and hands."""
    moves = node.scratch
    [going_on] = moves.share[: len(worth)].nonzero()
    if not len(going_on):
        return []
    names, worth = moves.names[going_on], worth[going_on]
    group, best = names[:, SOURCE] * KINDS + names[:, TAKEN], np.full(len(Source) * KINDS, -np.inf)
    np.maximum.at(best, group, worth)
    weights = np.exp((worth - best[group]) / TEMPERATURE) + 0.01
    weights *= np.where(names[:, VERB] == Verb.KONG, KONG_WEIGHT, 1)
    count = REPLIES if node.hand.lock == FREE else 2
    return [
        (
            moves.features[move].copy(),
            node.after_taking(moves.names[move, TAKEN], stored_hand(moves.hands[move])),
        )
        for move in rng.choice(going_on, count, p=weights / weights.sum())
    ]
