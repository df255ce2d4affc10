"""The risk that a discard is claimed for a set that makes its discarder liable."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb

from games.hongkong.bots.expert.prices import losses
from games.hongkong.bots.expert.threats import Threat, opponent_setting
from games.hongkong.bots.planned_fan import planned_patterns
from games.hongkong.liability import FedSet, fed_sets, for_self_draw
from games.hongkong.view import HongKongView
from games.mahjong.seating import SEATING
from games.mahjong.shapes import Group, runs_with
from games.mahjong.tiles import DRAGONS, INDEX, KINDS, Counts, Tile

SELF_DRAW_CHANCE = 0.18
"""Once it has the set, a seat goes on to win by self-draw with this probability."""
REPLACEMENT_CHANCE = 0.06
"""A ready seat wins on a kong's replacement with this probability."""
THIRD_DRAGON_CHANCE = 0.08
"""A seat with two dragon sets holds a given two copies of the third with this probability."""
HOARDING_FACTOR = 6
"""A hand holds three alike this many times more often than random tiles would."""


@dataclass(frozen=True)
class Feed:
    """A liable set that a discard may feed."""

    threat: Threat
    rule: str
    cost: float
    """Feeding it loses this many more chips, on average."""


def feeds(view: HongKongView, unseen: Counts, threat: Threat, tile: Tile) -> Feed | None:
    """Return the costliest way in which discarding the tile could make the seat liable."""
    side, rules = threat.side, view.rules
    if not (rules.liability and view.wall) or len(side.melds) == 4:
        return None
    sets, found = fed_sets(side.seat, side.melds), []
    for group in _claimable(view, unseen, threat, tile):
        kong_from = view.seat if len(group) == 4 else None
        liable = for_self_draw(rules, (*sets, FedSet(group, view.seat)), kong_from)
        # An earlier set may have made the seat liable already, and then this one adds nothing.
        was = for_self_draw(rules, sets)
        if liable and liable.seat == view.seat and not (was and was.seat == view.seat):
            found.append(Feed(threat, liable.rule, _cost(view, unseen, threat, tile, liable.rule)))
    return max(found, key=lambda feed: feed.cost, default=None)


def _claimable(view: HongKongView, unseen: Counts, threat: Threat, tile: Tile) -> Iterator[Group]:
    """Yield the sets that the seat could make of the tile, with tiles that are still unseen."""
    assert view.seat is not None
    for size in (3, 4):
        if unseen[INDEX[tile]] >= size - 1:
            yield (tile,) * size
    if threat.side.seat == SEATING.next_seat(view.seat):
        yield from runs_with([kind for kind in KINDS if unseen[INDEX[kind]]], tile)[:1]


def _cost(view: HongKongView, unseen: Counts, threat: Threat, tile: Tile, rule: str) -> float:
    copies, side = unseen[INDEX[tile]], threat.side
    assert view.seat is not None and view.dealer is not None
    if rule == "dragons":
        fan = sum(planned_patterns(opponent_setting(view, side), (), DRAGONS).values())
        extra = losses(view.rules, view.dealer, view.seat, side.seat, fan).liability
        return THIRD_DRAGON_CHANCE * comb(copies, 2) * SELF_DRAW_CHANCE * extra
    if rule == "kong":
        holds = HOARDING_FACTOR * (side.held / sum(unseen)) ** 3
        extra = sum(guess.chance * guess.losses.liability for guess in threat.guesses)
        return holds * threat.ready() * REPLACEMENT_CHANCE * extra
    # A hand that is not yet ready wants tiles for the same shapes that a ready hand waits with.
    extra = sum(g.chance * g.waits[INDEX[tile]] * g.losses.liability for g in threat.guesses)
    return (1 - threat.ready()) * SELF_DRAW_CHANCE * extra
