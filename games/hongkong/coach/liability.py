"""The warnings about discards that would make a seat liable for a whole win."""

from collections.abc import Iterator

from games.core.moves import Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.bots.expert.feeding import Feed
from games.hongkong.coach.danger import MIN_THREAT_CHANCE
from games.hongkong.liability import fed_sets, for_discard
from games.mahjong import words
from games.mahjong.tiles import Tile, name

_FOURTH_SET = _(
    "If %(who)s claims the %(tile)s for a fourth set, you become liable for their whole self-draw."
)
_WARNINGS = {
    "twelve_tiles": _FOURTH_SET,
    "twelve_flush": _FOURTH_SET,
    "dragons": _(
        "If %(who)s claims the %(tile)s for a third dragon set, you become liable for their "
        "whole self-draw."
    ),
    "kong": _("If %(who)s kongs the %(tile)s and wins on the replacement, you pay it all alone."),
    "nine_tiles": _("If the %(tile)s completes a full flush for %(who)s, you pay it all alone."),
    "fresh_tile": _(
        "The %(tile)s is fresh and the wall is nearly empty: if it gives a win, "
        "you pay it all alone."
    ),
}
_SIGNS = {
    "dragons": _(
        "%(who)s has two dragon sets: whoever feeds the third is liable for their whole self-draw."
    ),
    "twelve_tiles": _(
        "%(who)s has three sets: whoever feeds a fourth is liable for their whole self-draw."
    ),
    "twelve_flush": _(
        "%(who)s has three sets of one kind: whoever feeds a fourth of it is liable for their "
        "whole self-draw."
    ),
}


def describe_liability(evaluation: Evaluation, tile: Tile) -> Text | None:
    """Return a warning if discarding the tile could make the seat liable."""
    feeds = sorted(filter(_is_likely, evaluation.feeds(tile)), key=lambda feed: -feed.cost)
    risks = [*((feed.threat.side.seat, feed.rule) for feed in feeds), *_on_a_win(evaluation, tile)]
    if not risks:
        return None
    seat, rule = risks[0]
    return Text(_WARNINGS[rule], who=words.seat_name(evaluation.view, seat), tile=name(tile))


def liability_signs(evaluation: Evaluation) -> list[Text]:
    """Return a sentence on the costliest liable set that a tile in the hand could feed."""
    view = evaluation.view
    feeds = [f for tile in view.hand for f in evaluation.feeds(tile) if f.rule in _SIGNS]
    if not (feed := max(feeds, key=lambda feed: feed.cost, default=None)):
        return []
    return [Text(_SIGNS[feed.rule], who=words.seat_name(view, feed.threat.side.seat))]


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
