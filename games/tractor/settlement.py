"""The result of a hand, with every figure that the settlement dialog shows."""

from games.cards.deck import RANKS
from games.core.inputs import Json
from games.core.moves import Seat
from games.core.results import Result, Share
from games.core.text import gettext_noop
from games.shengji import scoring
from games.shengji.trumps import points
from games.tractor import standing
from games.tractor.rules import SEATING, attacking_team
from games.tractor.standing import Outcome
from games.tractor.state import Phase, State
from games.tractor.view import captured

OUTCOMES = {
    "shut_out": gettext_noop("Shut the attackers out"),
    "defended": gettext_noop("Won as dealers"),
    "overrun": gettext_noop("Lost as dealers"),
    "broke_through": gettext_noop("Won as attackers"),
    "repelled": gettext_noop("Lost as attackers"),
}


def result(state: State) -> Result | None:
    dealer, last = state.dealer, state.tricks[-1:]
    if state.phase is not Phase.OVER or dealer is None:
        return None
    trump, dealers = state.trump, SEATING.team(dealer)
    taken, buried = points(captured(state.tricks, dealer)), points(state.kitty.cards)
    attackers_took_last = SEATING.team(last[0].winner) != dealers
    times = scoring.multiplier(last[0].lead, trump, state.rules) if attackers_took_last else 0
    total = taken + buried * times
    outcome = standing.outcome(state.standing.levels, dealer, total, state.rules)
    winners = _winners(dealer, outcome)
    details = {
        "level": trump.level,
        "trump": trump.suit,
        "marked": trump.marked,
        "dealer": dealer,
        "points": taken,
        "kitty": list(trump.in_order(state.kitty.cards)),
        "kitty_points": buried,
        "last_winner": last[0].winner,
        "last_lead": list(last[0].lead),
        "multiplier": times,
        "kitty_total": buried * times,
        "total": total,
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
            seat, worth if won else -worth, won, _outcome(SEATING.team(seat) == dealers, won, total)
        )
        for seat in SEATING.seats
        for won in [SEATING.team(seat) == _winners(dealer, outcome)]
    )


def _winners(dealer: Seat, outcome: Outcome) -> int:
    return SEATING.team(dealer) if outcome.dealers_won else attacking_team(dealer)


def _outcome(is_dealers: bool, won: bool, total: int) -> str:
    if not is_dealers:
        return "broke_through" if won else "repelled"
    return "overrun" if not won else "defended" if total else "shut_out"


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
