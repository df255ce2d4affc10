"""The result of a hand, with every figure that the settlement dialog shows."""

from games.cards.deck import RANKS
from games.core.inputs import Json
from games.core.moves import Seat
from games.core.results import Result, Share
from games.shengji import scoring
from games.shengji.settlement import count, outcome_key
from games.shengji.state import Phase
from games.tractor import standing
from games.tractor.rules import SEATING, attacking_team
from games.tractor.standing import Outcome
from games.tractor.state import State
from games.tractor.view import view


def result(state: State) -> Result | None:
    dealer = state.dealer
    if state.phase is not Phase.OVER or dealer is None:
        return None
    details = count(view(state, None))
    total = details["total"]
    outcome = standing.outcome(state.standing.levels, dealer, total, state.rules)
    winners = _winners(dealer, outcome)
    details |= {
        "dealers_won": outcome.dealers_won,
        "winners": winners,
        "gain": outcome.gain,
        "next_level": outcome.after.level,
        "ladder": list(scoring.ladder(state.rules)),
        "teams": [
            _level_change(state, outcome, side, side == winners)
            for side in range(len(SEATING.teams))
        ],
    }
    next_dealer = None if outcome.match_over else outcome.after.dealer
    paid = shares(dealer, total, outcome)
    return Result(paid, outcome.after.to_json(), next_dealer, outcome.match_over, details)


def shares(dealer: Seat, total: int, outcome: Outcome) -> tuple[Share, ...]:
    worth, dealers = max(1, outcome.gain), SEATING.team(dealer)
    return tuple(
        Share(
            seat,
            worth if won else -worth,
            won,
            outcome_key(SEATING.team(seat) == dealers, won, total),
        )
        for seat in SEATING.seats
        for won in [SEATING.team(seat) == _winners(dealer, outcome)]
    )


def _winners(dealer: Seat, outcome: Outcome) -> int:
    return SEATING.team(dealer) if outcome.dealers_won else attacking_team(dealer)


def _level_change(state: State, outcome: Outcome, side: int, won: bool) -> Json:
    start, end = state.standing.levels[side], outcome.after.levels[side]
    climbed = RANKS[RANKS.index(start) + 1 : RANKS.index(end) + 1]
    return {
        "seats": list(SEATING.teams[side]),
        "from": start,
        "to": end,
        "climbed": list(climbed),
        "halted": won and not outcome.match_over and len(climbed) < outcome.gain,
    }
