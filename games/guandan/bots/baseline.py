"""The fixed opponent of `arena`. Figures are measured against it, so it never changes."""

from games.guandan.readings import Play
from games.guandan.seats import partner
from games.guandan.state import PASS, Phase
from games.guandan.view import GuandanView
from games.values import Action


def baseline(view: GuandanView) -> Action | None:
    if not view.prompt or view.phase is not Phase.PLAY:
        return view.prompt.default if view.prompt else None

    def order(play: Play) -> tuple[bool, int, int, int]:
        reading = play.reading
        return (
            reading.is_bomb,
            play.cards.count(view.wild),
            reading.height(view.level),
            -reading.size,
        )

    last = [play for play in view.options if play.reading.size == len(view.hand)]
    if not last and view.top and view.top.seat == partner(view.me):
        return PASS
    return min(last or view.options, key=order).action if view.options else PASS
