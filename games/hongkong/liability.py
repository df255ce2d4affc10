"""Liability (包): the risks for which one player pays a whole win alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.core.moves import Seat
from games.hongkong.rules import Rules
from games.mahjong.seating import seat_of
from games.mahjong.shapes import Group, Meld
from games.mahjong.tiles import DRAGONS, Tile

FRESH_TILE_WALL = 5
"""A fresh tile is a risk once the wall has this many tiles or fewer."""


@dataclass(frozen=True)
class FedSet:
    """A declared set, and the seat whose discard was claimed for it, if any."""

    tiles: Group
    feeder: Seat | None


@dataclass(frozen=True)
class Liability:
    seat: Seat
    rule: str
    """This is a key of `rules.LIABILITIES`."""


def fed_sets(seat: Seat, melds: Sequence[Meld]) -> tuple[FedSet, ...]:
    return tuple(FedSet(m.tiles, seat_of(seat, m.giver) if m.giver else None) for m in melds)


def for_self_draw(
    rules: Rules, sets: Sequence[FedSet], kong_from: Seat | None = None
) -> Liability | None:
    """Return who pays for a self-draw by the owner of these sets, which are in the order made.

    `kong_from` fed the claimed kong whose replacement is the winning tile.
    """
    risks = [
        (place, Liability(feeder, rule))
        for place, feeder, rule in _feedings(sets, kong_from)
        if feeder is not None and rule in rules.liability
    ]
    return max(risks, key=lambda risk: risk[0])[1] if risks else None


def _feedings(
    sets: Sequence[FedSet], kong_from: Seat | None
) -> Iterator[tuple[int, Seat | None, str]]:
    """Yield each risky set's place, feeder and rule. Of one set's rules, the rarest is first."""
    # A kong whose replacement wins is the latest set of all.
    yield len(sets), kong_from, "kong"
    dragons = [place for place, each in enumerate(sets) if each.tiles[0] in DRAGONS]
    if len(dragons) == len(DRAGONS):
        yield dragons[-1], sets[dragons[-1]].feeder, "dragons"
    if len(sets) == 4:
        if len({each.tiles[0][1] for each in sets}) == 1:
            yield 3, sets[3].feeder, "twelve_flush"
        yield 3, sets[3].feeder, "twelve_tiles"


def for_discard(
    rules: Rules,
    discarder: Seat,
    sets: Sequence[FedSet],
    hand: Sequence[Tile],
    wall: int,
    fresh: bool,
) -> Liability | None:
    """Return the discarder's liability. Under full payment they pay alone in any case."""
    if rules.payment == "full":
        return None
    suits = {tile[1] for tile in hand} | {each.tiles[0][1] for each in sets}
    risks = {
        "nine_tiles": bool(hand) and len(sets) >= 3 and len(suits) == 1 and "z" not in suits,
        "fresh_tile": fresh and wall <= FRESH_TILE_WALL,
    }
    taken = (rule for rule in rules.liability if risks.get(rule))
    return next((Liability(discarder, rule) for rule in taken), None)
