"""The fixed opponent of `arena`. Figures are measured against it, so it never changes."""

from games.core.moves import Action
from games.guandan.ranks import RANK_INDEX, power
from games.guandan.readings import WIDTH, Play
from games.guandan.rules import SEATING
from games.guandan.state import PASS, Phase
from games.guandan.view import GuandanView


def baseline(view: GuandanView) -> Action | None:
    if not view.prompt or view.phase is not Phase.PLAY:
        return view.prompt.default if view.prompt else None

    def order(play: Play) -> tuple[bool, int, int, int]:
        kind, size, rank = play.reading
        # Sets and sequences share one scale: the printed rank, then level cards and jokers.
        is_printed = kind in WIDTH or (rank in RANK_INDEX and rank != view.level)
        height = RANK_INDEX[rank] if is_printed else power(view.level)[rank] + 1
        return play.reading.is_bomb, play.cards.count(view.wild), height, -size

    last = [play for play in view.options if play.reading.size == len(view.hand)]
    if not last and view.top and view.top.seat == SEATING.partner(view.me):
        return PASS
    return min(last or view.options, key=order).action if view.options else PASS
