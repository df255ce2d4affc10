"""The warnings about discards that would make a seat liable for a whole win."""

from collections.abc import Iterator

from games.core.moves import Action, Seat
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.bots.expert.feeding import Feed
from games.hongkong.coach.danger import MIN_THREAT_CHANCE
from games.hongkong.coach.facts import Fact, Known
from games.hongkong.liability import fed_sets, for_discard
from games.mahjong.tiles import Tile

_WARNINGS = {
    "twelve_tiles": Known.FEEDS_FOURTH,
    "twelve_flush": Known.FEEDS_FOURTH,
    "dragons": Known.FEEDS_DRAGONS,
    "kong": Known.FEEDS_KONG,
    "nine_tiles": Known.FEEDS_FLUSH,
    "fresh_tile": Known.FRESH_TILE,
}
_SIGNS = {
    "dragons": Known.TWO_DRAGONS,
    "twelve_tiles": Known.THREE_SETS,
    "twelve_flush": Known.THREE_OF_A_SUIT,
}


def describe_liability(evaluation: Evaluation, move: Action, tile: Tile) -> Fact | None:
    """Return a warning if discarding the tile could make the seat liable."""
    feeds = sorted(filter(_is_likely, evaluation.feeds(tile)), key=lambda feed: -feed.cost)
    risks = [*((feed.threat.side.seat, feed.rule) for feed in feeds), *_on_a_win(evaluation, tile)]
    if not risks:
        return None
    seat, rule = risks[0]
    return Fact(_WARNINGS[rule], move, tile, seat=seat)


def liability_signs(evaluation: Evaluation) -> list[Fact]:
    """Return a fact about the costliest liable set that a tile in the hand could feed."""
    view = evaluation.view
    feeds = [f for tile in view.hand for f in evaluation.feeds(tile) if f.rule in _SIGNS]
    if not (feed := max(feeds, key=lambda feed: feed.cost, default=None)):
        return []
    return [Fact(_SIGNS[feed.rule], seat=feed.threat.side.seat)]


def _is_likely(feed: Feed) -> bool:
    # Any tile of which three are unseen might be konged, so that alone is worth no warning.
    return feed.rule != "kong" or feed.threat.ready() >= MIN_THREAT_CHANCE


def _on_a_win(evaluation: Evaluation, tile: Tile) -> Iterator[tuple[Seat, str]]:
    """Yield each seat whose win on the tile may be paid by its discarder alone, with the rule."""
    view = evaluation.view
    assert view.seat is not None
    for threat in sorted(evaluation.threats, key=lambda threat: -threat.costs(tile)):
        side = threat.side
        sets, is_fresh = fed_sets(side.seat, side.melds), tile in threat.fresh
        liable = for_discard(view.rules, view.seat, sets, [tile], view.wall, is_fresh)
        if liable and threat.wins_on(tile):
            yield side.seat, liable.rule
