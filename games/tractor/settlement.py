"""The result of a hand, with all that its settlement shows."""

from games.cards.deck import RANKS
from games.core.inputs import Json
from games.core.results import Result, Share
from games.core.text import gettext_noop
from games.shengji import scoring
from games.shengji.scoring import Outcome
from games.shengji.trumps import points
from games.teams import SEATS, team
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
    trump, dealers = state.trump, team(dealer)
    taken, buried = points(captured(state.tricks, dealer)), points(state.kitty.cards)
    dug = team(last[0].winner) != dealers
    times = scoring.multiplier(last[0].lead, trump, state.rules) if dug else 0
    total = taken + buried * times
    outcome = scoring.outcome(state.standing.levels, dealer, total, state.rules)
    winners = dealers if outcome.dealers_won else 1 - dealers
    worth = max(1, outcome.gain)
    shares = tuple(
        Share(seat, worth if won else -worth, won, _outcome(team(seat) == dealers, won, total))
        for seat in SEATS
        for won in [team(seat) == winners]
    )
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
        "teams": [_climb(state, outcome, side, side == winners) for side in (0, 1)],
    }
    following = None if outcome.match_over else outcome.after.dealer
    return Result(shares, outcome.after.to_json(), following, outcome.match_over, details)


def _outcome(is_dealers: bool, won: bool, total: int) -> str:
    if not is_dealers:
        return "broke_through" if won else "repelled"
    return "overrun" if not won else "defended" if total else "shut_out"


def _climb(state: State, outcome: Outcome, side: int, won: bool) -> Json:
    start, end = state.standing.levels[side], outcome.after.levels[side]
    climbed = RANKS[RANKS.index(start) + 1 : RANKS.index(end) + 1]
    return {
        "seats": [seat for seat in SEATS if team(seat) == side],
        "from": start,
        "to": end,
        "climbed": list(climbed),
        "halted": won and not outcome.match_over and len(climbed) < outcome.gain,
    }
