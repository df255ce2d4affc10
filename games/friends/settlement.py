"""The result of a hand, with every figure that the settlement dialog shows."""

from dataclasses import asdict

from games.cards.deck import RANKS
from games.core.inputs import Json
from games.core.moves import Seat
from games.core.results import Result, Share
from games.friends import standing
from games.friends.standing import Outcome
from games.friends.state import State
from games.friends.view import FriendsView, view
from games.shengji import scoring, settlement
from games.shengji.state import Phase


def result(state: State) -> Result | None:
    if state.phase is not Phase.OVER or state.dealer is None:
        return None
    seen, rules = view(state, None), state.rules
    details = settlement.count(seen, seen.fines)
    total = details["total"]
    outcome = standing.outcome(seen.levels, state.dealer, seen.dealers, total, rules)
    details |= {
        "dealers": list(seen.dealers),
        "calls": list(map(asdict, seen.calls)),
        "fines": seen.fines,
        "calls_wait": seen.calls_wait,
        "points_to_win": seen.points_to_win,
        "points_per_level": scoring.points_per_level(rules.deck_count),
        "dealers_won": outcome.dealers_won,
        "bonus": outcome.bonus,
        "gain": outcome.gain,
        "next_level": outcome.after.level,
        "ladder": list(scoring.ladder(rules)),
        "players": [_player(seen, seat, outcome) for seat in rules.seating.seats],
    }
    shares = tuple(
        Share(seat, change, won, settlement.outcome_key(seat in seen.dealers, won, total))
        for seat, change in enumerate(outcome.scores)
        for won in [seat in outcome.winners]
    )
    after, champions = outcome.after, outcome.champions or None
    next_dealer = None if champions else after.dealer
    return Result(shares, after.to_json(), next_dealer, bool(champions), details, champions)


def _player(seen: FriendsView, seat: Seat, outcome: Outcome) -> Json:
    start, end = seen.levels[seat], outcome.after.levels[seat]
    risen = RANKS.index(end) - RANKS.index(start)
    return {
        "seat": seat,
        "role": seen.roles[seat].value,
        "points": seen.taken[seat],
        "from": start,
        "to": end,
        "halted": seat in outcome.winners and not outcome.champions and risen < outcome.gain,
    }
