"""The result of a finished hand, with all that its settlement shows."""

from itertools import chain

from games.core.inputs import Json
from games.core.moves import Seat
from games.core.results import Result, Share
from games.hongkong import payments
from games.hongkong.liability import fed_sets
from games.hongkong.patterns import fan_table
from games.hongkong.payments import Ending, Payment
from games.hongkong.standing import Standing
from games.hongkong.state import State, Win
from games.mahjong import phrases
from games.mahjong.seating import SEATS
from games.mahjong.shapes import melded
from games.mahjong.tiles import in_order

OUTCOMES = phrases.OUTCOMES


def result(state: State) -> Result | None:
    if not state.over:
        return None
    rules, winners = state.rules, [win.seat for win in state.wins]
    to_winners = payments.for_ending(rules, state.dealer, _ending(state))
    paid, kongs = payments.changes(to_winners), payments.for_kongs(rules, state.kongs)
    changes = [paid[seat] + kongs[seat] for seat in SEATS]
    standing = Standing(state.dealer, state.round_wind, state.dealer_run, state.gains)
    following, gains = standing.after(rules, winners, changes), standing.gains_after(changes)
    wins = [_win_details(state, *each) for each in zip(state.wins, to_winners, strict=True)]
    details: Json = {
        "dealer": state.dealer,
        "win": wins[0] if wins else None,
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
    }
    if rules.is_old_style:
        details |= {
            "book": rules.book,
            "also": wins[1:],
            "bumped": list(state.bumped),
            "kong_chips": rules.kong_chips,
            "gains": list(gains),
        }
    return Result(
        shares=tuple(
            Share(seat, changes[seat], seat in winners, _outcome(state.win, winners, seat))
            for seat in SEATS
        ),
        standing=(following or Standing()).to_json(rules),
        next_dealer=following.dealer if following else None,
        match_over=not following,
        details=details,
        champions=None if following else payments.champions(gains),
    )


def _ending(state: State) -> Ending:
    if not (win := state.win):
        return Ending({})
    face_up = chain(*state.discards, *map(melded, state.melds))
    return Ending(
        {each.seat: each.score.fan for each in state.wins},
        win.by,
        win.payer,
        fed_sets(win.seat, state.melds[win.seat]),
        state.hands[win.seat],
        state.kong_from,
        wall=len(state.wall),
        fresh=win.tile not in face_up,
    )


def _outcome(win: Win | None, winners: list[Seat], seat: Seat) -> str:
    if not win:
        return "drawn"
    if seat in winners:
        return "self_draw" if win.by.is_drawn else "discard_win"
    return "dealt_in" if seat == win.payer else "lost"


def _win_details(state: State, win: Win, payment: Payment) -> Json:
    rules, groups = state.rules, win.score.groups
    places = ([at, group.index(win.tile)] for at, group in enumerate(groups) if win.tile in group)
    details = {
        "seat": win.seat,
        "payer": win.payer,
        "by": win.by.value,
        "groups": [list(group) for group in groups],
        "winning_tile": next(places, None),
        # The patterns are a list, because not every database keeps the order of an object's keys.
        "patterns": [[key, fan] for key, fan in win.score.patterns.items()],
        "fan": win.score.fan,
        "paid_fan": min(win.score.fan, rules.limit_fan),
        "unit": payment.unit,
    }
    if not rules.is_old_style:
        return details
    liable = payment.liability
    return details | {
        "is_limit": any(fan_table(rules)[key].is_limit for key in win.score.patterns),
        "ladder": rules.ladder,
        "step": payment.unit // rules.stake,
        "stake": rules.stake,
        "payers": [
            {"seat": seat, "units": units, "chips": units * payment.unit}
            for seat, units in sorted(payment.units.items(), key=lambda share: -share[1])
        ],
        "units": sum(payment.units.values()),
        "total": payment.total,
        "liable": {"seat": liable.seat, "rule": liable.rule} if liable else None,
    }
