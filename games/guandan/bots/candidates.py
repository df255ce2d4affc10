"""The few actions that are worth searching, ordered by cheap rules of thumb."""

from games.core.game import MAX_CANDIDATES
from games.core.moves import Action
from games.guandan.bots import tribute_choice
from games.guandan.bots.intermediate import greedy_plan
from games.guandan.readings import Play, Reading
from games.guandan.rules import SEATING
from games.guandan.split_costs import shedding_cost
from games.guandan.state import PASS, Phase
from games.guandan.view import GuandanView


def candidates(view: GuandanView) -> list[Action]:
    if not view.prompt:
        return []
    if view.phase is Phase.PLAY:
        actions = [play.action if play else PASS for play in _ordered_plays(view)]
    else:
        actions = [tribute_choice.action(view, each) for each in tribute_choice.options(view)]
    return actions[:MAX_CANDIDATES]


def _ordered_plays(view: GuandanView) -> list[Play | None]:
    """Return a play for each reading, with None for the pass. Planned groups come first."""
    if not view.options:
        return [None]
    finishing = [play for play in view.options if play.reading.size == len(view.hand)]
    readings = {play.reading for play in view.options}
    planned = [play for play in greedy_plan(view) if play.reading in readings]
    planned.sort(key=lambda play: -shedding_cost(play.reading, view.level))
    ordinary = [play for play in planned if not play.reading.is_bomb]
    bombs = [play for play in planned if play.reading.is_bomb]
    # Short plays without wilds do the least harm to the groups that they break.
    unplanned = sorted(
        view.options, key=lambda play: (play.cards.count(view.wild), play.reading.size)
    )
    ordered: list[Play | None]
    if not view.top:
        ordered = [*finishing, *ordinary, *bombs, *unplanned]
    elif view.top.seat == SEATING.partner(view.me):
        ordered = [*finishing, None, *ordinary, *bombs, *unplanned]
    else:
        ordered = [*finishing, *ordinary, None, *bombs, *unplanned]
    first: dict[Reading | None, Play | None] = {}
    for play in ordered:
        first.setdefault(play.reading if play else None, play)
    return list(first.values())
