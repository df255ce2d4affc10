"""The result of a hand, with the details that the result panel shows."""

from games.cards.deck import RANKS
from games.core.inputs import Json
from games.core.moves import Seat
from games.core.results import Result, Share
from games.core.text import gettext_noop
from games.guandan import levels
from games.guandan.engine import PLACES
from games.guandan.ranks import RANK_INDEX, in_order, marked
from games.guandan.rules import SEATING, TEAMS
from games.guandan.state import Phase, State

OUTCOMES = {
    "double_first": gettext_noop("First, in a double win"),
    "double_second": gettext_noop("Second, in a double win"),
    "first": gettext_noop("First out"),
    "second": gettext_noop("Second out"),
    "third": gettext_noop("Third out"),
    "last": gettext_noop("Last"),
    "unranked": gettext_noop("Left behind by a double win"),
}


def result(state: State) -> Result | None:
    if state.phase is not Phase.OVER:
        return None
    order, before = state.out, state.standing
    winners, rise, passed = (
        SEATING.team(order[0]),
        levels.rise(order),
        levels.passes_ace(before, order),
    )
    after = before if passed else levels.advance(before, order, state.rules)
    ranked = [*order, *(seat for seat in SEATING.seats if seat not in order)]
    details = {
        "level": state.level,
        "marked": dict(marked(state.level)),
        "winners": winners,
        "rise": rise,
        "next_level": after.level,
        "teams": [_team_details(state, after, side, passed) for side in TEAMS],
        "places": [
            {
                "seat": seat,
                "place": PLACES[number] if seat in order else "",
                "hand": list(in_order(state.hands[seat], state.level)),
            }
            for number, seat in enumerate(ranked)
        ],
        "quiet": not (state.rules.show_score or passed),
    }
    return Result(shares(order), after.to_json() | {"order": list(order)}, None, passed, details)


def shares(order: list[Seat]) -> tuple[Share, ...]:
    rise = levels.rise(order)
    return tuple(
        Share(seat, rise if won else -rise, won, _outcome(order, seat))
        for seat in SEATING.seats
        for won in [SEATING.team(seat) == SEATING.team(order[0])]
    )


def _outcome(order: list[Seat], seat: Seat) -> str:
    if seat not in order:
        return "unranked"
    return ("double_" if len(order) == 2 else "") + PLACES[order.index(seat)]


def _team_details(state: State, after: levels.Standing, side: int, passed: bool) -> Json:
    start, end = state.standing.levels[side], after.levels[side]
    failed = state.standing.at_stake and state.standing.owner == side and not passed
    return {
        "seats": list(SEATING.teams[side]),
        "from": start,
        "to": end,
        "climbed": list(RANKS[RANK_INDEX[start] + 1 : RANK_INDEX[end] + 1]),
        "failed": failed,
        "fails": after.fails[side],
        "sent_back": levels.was_sent_back(state.standing, after, side),
    }
