"""The result of a finished hand, with all that its settlement shows."""

from games.core.inputs import Json
from games.core.moves import Seat
from games.core.results import Result, Share
from games.hongkong import payments
from games.hongkong.scoring import PATTERNS
from games.hongkong.state import State, Win
from games.mahjong import phrases
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.tiles import in_order

OUTCOMES = phrases.OUTCOMES


def result(state: State) -> Result | None:
    if not state.over:
        return None
    rules, win = state.rules, state.win
    winner = win.seat if win else None
    paid = (
        payments.for_win(rules, win.score.fan, state.dealer, win.seat, win.payer)
        if win
        else [0] * SEATING.size
    )
    kongs = payments.for_kongs(rules, state.kongs)
    dealer, round_wind = payments.next_deal(state.dealer, state.round_wind, winner)
    return Result(
        shares=tuple(
            Share(seat, paid[seat] + kongs[seat], seat == winner, _outcome(win, seat))
            for seat in SEATS
        ),
        standing={"dealer": dealer, "round_wind": round_wind},
        next_dealer=dealer,
        match_over=False,
        details={
            "dealer": state.dealer,
            "win": _win_details(state, win) if win else None,
            "seats": [
                {
                    "hand": list(in_order(state.hands[seat])),
                    "melds": [list(meld.tiles) for meld in state.melds[seat]],
                    "flowers": list(state.flowers[seat]),
                    "paid": paid[seat],
                    "kongs": kongs[seat],
                }
                for seat in SEATS
            ],
        },
    )


def _outcome(win: Win | None, seat: Seat) -> str:
    if not win:
        return "drawn"
    if seat == win.seat:
        return "self_draw" if win.by.is_drawn else "discard_win"
    return "dealt_in" if seat == win.payer else "lost"


def _win_details(state: State, win: Win) -> Json:
    groups = win.score.groups
    marked = next(index for index, group in enumerate(groups) if win.tile in group)
    return {
        "seat": win.seat,
        "payer": win.payer,
        "by": win.by.value,
        "groups": [list(group) for group in groups],
        "winning_tile": [marked, groups[marked].index(win.tile)],
        # The patterns are a list, because not every database keeps the order of an object's keys.
        "patterns": [
            [key, win.score.patterns[key]] for key in PATTERNS if key in win.score.patterns
        ],
        "fan": win.score.fan,
        "paid_fan": min(win.score.fan, state.rules.limit_fan),
        "unit": payments.unit(state.rules, win.score.fan),
    }
