"""Entering three levels of bot as unknown players, to see how soon their ratings fall in order.

They share a table with intermediate anchors, in seats that are drawn afresh for each hand.
"""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from games.competition import rating
from games.competition.rating import NEWCOMER, Skill
from games.core.game import AnyGame
from games.core.selfplay import play_out
from games.registry import GAMES

SEED = 2026
UNKNOWN = ("beginner", "intermediate", "expert")
ANCHOR = "intermediate"
TARGET_HANDS, CARD_HANDS, MAHJONG_HANDS = 200, 600, 1500
RESAMPLES = 100
LENGTHS = (100, 200, 400, 800, 1600)


class Played(NamedTuple):
    unknown: list[str | None]
    """This has the unknown player in each seat, or None for an anchor."""
    outcomes: list[float]


def main() -> None:
    for game in (game for game in GAMES.values() if game.bot_ratings):
        size = CARD_HANDS if game.traits.plays_for_levels else MAHJONG_HANDS
        hands = [_play(game, Random(f"{SEED}/{number}")) for number in range(size)]
        history = _ratings(game, hands)
        wrong = [number for number, after in enumerate(history, 1) if not _in_order(after)]
        since = f"from hand {max(wrong, default=0) + 1}" if _in_order(history[-1]) else "not"
        print(
            f"{game.id}: {_rounded(history[TARGET_HANDS - 1])} after {TARGET_HANDS} hands,"
            f" {_rounded(history[-1])} after {size}, {since} in order to the end;"
            f" resampled, in order after {_resampled(game, hands)}",
            flush=True,
        )


def _play(game: AnyGame, rng: Random) -> Played:
    rules = game.rules()
    size = max(game.sizes(rules))
    unknown = rng.sample([*UNKNOWN, *[None] * (size - len(UNKNOWN))], size)
    state, _ = game.start(game.deal(rules, range(size), None, rng))
    result = play_out(game, state, lambda seat, v: game.bot(unknown[seat] or ANCHOR).choose(v))
    changes = {share.seat: share.change for share in result.shares}
    spread = game.rating_spread(rules)
    return Played(unknown, [rating.outcome(changes[seat], spread) for seat in range(size)])


def _ratings(game: AnyGame, hands: Sequence[Played]) -> list[list[float]]:
    """Return the three ratings after each hand."""
    known, anchor, history = dict.fromkeys(UNKNOWN, NEWCOMER), Skill(game.bot_ratings[ANCHOR]), []
    seating = game.seating(game.rules(), len(hands[0].unknown))
    for hand in hands:
        skills = [known[name] if name else anchor for name in hand.unknown]
        for seat, name, outcome in zip(count(), *hand):
            if name:
                known[name] = rating.rate(seat, skills, seating, outcome)
        history.append([known[name].mu for name in UNKNOWN])
    return history


def _resampled(game: AnyGame, hands: Sequence[Played]) -> str:
    """Say in what share of the runs that are drawn from these hands the order is right."""
    rng = Random(SEED)
    lengths = [each for each in LENGTHS if each <= 2 * len(hands)]
    runs = [_ratings(game, rng.choices(hands, k=lengths[-1])) for _ in range(RESAMPLES)]
    shares = {n: sum(_in_order(run[n - 1]) for run in runs) / RESAMPLES for n in lengths}
    return ", ".join(f"{n}: {share:.0%}" for n, share in shares.items())


def _in_order(ratings: Sequence[float]) -> bool:
    return list(ratings) == sorted(set(ratings))


def _rounded(ratings: Sequence[float]) -> list[int]:
    return [round(each) for each in ratings]
