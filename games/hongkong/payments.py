"""Who pays whom, and who deals next. None of it needs a hand in play."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from games.core.moves import Seat
from games.hongkong import liability
from games.hongkong.liability import FedSet, Liability
from games.hongkong.rules import Rules
from games.hongkong.setting import By
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.tiles import WINDS, Tile

LADDERS: Mapping[str, Sequence[int]] = {
    "half_spicy": (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384),
    "full_spicy": tuple(2**fan for fan in range(14)),
}
"""Each ladder gives the unit for 0 to 13 fan."""


@dataclass(frozen=True)
class Ending:
    """How a hand ended. The fields after `discarder` matter only for liability."""

    fans: Mapping[Seat, int]
    """This maps each seat that claimed the win to its fan. It is empty for a drawn hand."""
    by: By = By.SELF_DRAW
    discarder: Seat | None = None
    """This seat discarded the winning tile, or owns the robbed kong."""
    sets: Sequence[FedSet] = ()
    """These are the declared sets of the player who is paid, in the order made."""
    hand: Sequence[Tile] = ()
    """These are that player's concealed tiles with the winning one, if they are known."""
    kong_from: Seat | None = None
    """This seat fed the claimed kong whose replacement won."""
    wall: int = 50
    fresh: bool = False
    """No copy of the winning discard lay among the discards or in a declared set."""
    liable: Liability | None = None
    """At a real table the players say who is liable, in place of the fields above."""


@dataclass(frozen=True)
class Payment:
    """What one winner is paid."""

    winner: Seat
    fan: int
    unit: int
    units: Mapping[Seat, int]
    """This maps each seat that pays to the number of units that it pays."""
    liability: Liability | None = None

    @property
    def total(self) -> int:
        return self.unit * sum(self.units.values())


def unit(rules: Rules, fan: int) -> int:
    """Return the unit in which a win of that many fan is paid."""
    # Every hand of `house` has a base fan, so its ladder starts at 1 fan.
    step = min(fan, rules.limit_fan) - (not rules.is_old_style)
    return LADDERS[rules.ladder][step] * rules.stake


def winners(rules: Rules, claimers: Collection[Seat], discarder: Seat | None) -> list[Seat]:
    """Return the claimers who win, in turn order. The head bump leaves only the first."""
    in_turn = [
        s for s in (SEATS if discarder is None else SEATING.after(discarder)) if s in claimers
    ]
    return in_turn if rules.multiple_winners else in_turn[:1]


def for_ending(rules: Rules, dealer: Seat, ending: Ending) -> list[Payment]:
    """Return a payment for each winner, in turn order. Kongs are paid apart."""
    paid, found = winners(rules, ending.fans, ending.discarder), []
    for winner in paid:
        units = _units(rules, dealer, winner, ending)
        liable = (ending.liable or _liability(rules, ending)) if len(paid) == 1 else None
        alone = liable.seat if liable else ending.discarder
        if alone is not None and (liable or len(paid) > 1 or owner_pays_all(rules, ending.by)):
            units = {alone: sum(units.values())}
        fan = ending.fans[winner]
        found.append(Payment(winner, fan, unit(rules, fan), units, liable))
    return found


def changes(paid: Sequence[Payment]) -> list[int]:
    """Return each seat's change from these payments."""
    net: Counter[Seat] = Counter()
    for payment in paid:
        net[payment.winner] += payment.total
        net.subtract({seat: units * payment.unit for seat, units in payment.units.items()})
    return [net[seat] for seat in SEATS]


def for_win(
    rules: Rules, fan: int, dealer: Seat, winner: Seat, discarder: Seat | None
) -> list[int]:
    """Return each seat's change for a plain self-draw or discard, with nobody liable."""
    by = By.SELF_DRAW if discarder is None else By.DISCARD
    return changes(for_ending(rules, dealer, Ending({winner: fan}, by, discarder)))


def for_kongs(rules: Rules, kongs: Sequence[Seat]) -> list[int]:
    """Return each seat's change, given the seat of each completed kong."""
    return [rules.kong_chips * (SEATING.size * kongs.count(seat) - len(kongs)) for seat in SEATS]


def _units(rules: Rules, dealer: Seat, winner: Seat, ending: Ending) -> dict[Seat, int]:
    """Return each loser's share in units, before any one player is made to pay them all."""
    losers = SEATING.after(winner)
    if not rules.is_old_style:
        return {loser: 2 if dealer in (loser, winner) else 1 for loser in losers}
    is_whole = ending.by.is_drawn or _is_paid_as_self_draw(rules, ending.by)
    return {loser: 2 if is_whole or loser == ending.discarder else 1 for loser in losers}


def _is_paid_as_self_draw(rules: Rules, by: By) -> bool:
    return by is By.ROBBED_KONG and rules.robbed_kong_pays == "self_draw"


def owner_pays_all(rules: Rules, by: By) -> bool:
    return rules.payment == "full" or _is_paid_as_self_draw(rules, by)


def _liability(rules: Rules, ending: Ending) -> Liability | None:
    by, discarder, sets = ending.by, ending.discarder, ending.sets
    if by is By.DISCARD and discarder is not None:
        return liability.for_discard(rules, discarder, sets, ending.hand, ending.wall, ending.fresh)
    if by is By.FLOWERS or not by.is_drawn:
        return None
    kong_from = ending.kong_from if by is By.KONG_REPLACEMENT else None
    return liability.for_self_draw(rules, sets, kong_from)


def dealer_stays(rules: Rules, dealer: Seat, winners: Collection[Seat]) -> bool:
    if winners:
        return dealer in winners and rules.dealer_stays != "never"
    return rules.dealer_stays == "win_or_draw"


def deal_after(
    rules: Rules, dealer: Seat, round_wind: Tile, winners: Collection[Seat]
) -> tuple[Seat, Tile] | None:
    """Return the next dealer and round wind, or None if the match is over."""
    if dealer_stays(rules, dealer, winners):
        return dealer, round_wind
    is_last_round = 0 < rules.rounds <= WINDS.index(round_wind) + 1
    return None if is_last_round and dealer == SEATS[-1] else next_deal(dealer, round_wind, None)


def next_deal(dealer: Seat, round_wind: Tile, winner: Seat | None) -> tuple[Seat, Tile]:
    """Return the next dealer and round wind under `house`. `deal_after` serves both presets."""
    if winner == dealer:
        return dealer, round_wind
    next_dealer = SEATING.next_seat(dealer)
    if next_dealer == SEATS[0]:
        round_wind = WINDS[(WINDS.index(round_wind) + 1) % len(WINDS)]
    return next_dealer, round_wind


def champions(gains: Sequence[int]) -> tuple[Seat, ...]:
    """Return the seats that win a match, given what each gained in it."""
    return tuple(seat for seat in SEATS if gains[seat] == max(gains))
