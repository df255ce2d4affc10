"""How often the chance that a coach states for a trick comes true."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import Any

from games.core.game import AnyGame
from games.core.moves import Action, Seat
from games.core.selfplay import play_out
from games.friends.coach import advice as friends_advice
from games.registry import GAMES
from games.shengji.state import Phase
from games.tractor.coach import advice as tractor_advice

HANDS, SEED = 300, 2026
BAND_EDGES = (0.03, 0.2, 0.4, 0.6, 0.8, 0.97)
_EXPLAINERS: dict[str, Any] = {
    "tractor": tractor_advice.explainer,
    "friends": friends_advice.explainer,
}


def forecasts(game: AnyGame, rng: Random) -> Iterator[tuple[float, bool]]:
    """Play a hand, and yield each play's stated chance with whether its side took the trick."""
    rules = game.rules()
    levels = [rng.choice(("intermediate", "expert")) for _ in range(max(game.sizes(rules)))]
    state, _ = game.start(game.deal(rules, range(len(levels)), None, rng))
    stated: list[tuple[int, Seat, float]] = []

    def choose(seat: Seat, view: Any) -> Action | None:
        move = game.bot(levels[seat]).choose(view)
        if move and view.phase is Phase.PLAY and not view.forced_play:
            coach, play = _EXPLAINERS[game.id](view), view.trump.in_order(move.split()[1:])
            if not (coach.plays_last or coach.may_fail(play)):
                stated.append((len(state.tricks), seat, coach.chance(play)))
        return move

    play_out(game, state, choose)
    # The sides are read at the end, since a friend may join after the trick.
    side = game.view(state, 0).is_with_dealer
    for number, seat, chance in stated:
        yield chance, side(state.tricks[number].winner) == side(seat)


def main() -> None:
    for game_id in _EXPLAINERS:
        bands = defaultdict(list)
        for hand in range(HANDS):
            for chance, is_taken in forecasts(GAMES[game_id], Random(f"{SEED}/{hand}")):
                bands[bisect(BAND_EDGES, chance)].append((chance, is_taken))
        for _, band in sorted(bands.items()):
            said, taken = map(fmean, zip(*band, strict=True))
            print(f"{game_id}: said {said:.1%}, taken {taken:.1%}, in {len(band)} plays")
