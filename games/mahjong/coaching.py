"""Choosing which of a bot's options to show, and making each into a piece of advice."""

from collections.abc import Callable, Sequence

from games.core.coaching import Advice
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong import words
from games.mahjong.claims import PASS
from games.mahjong.view import MahjongView

MAX_OPTIONS = 6
RUNNERS_UP = 2

# Every mahjong's coach has these badges and verdicts among its claims.
RECOMMENDED = _("Recommended")
SAFEST = _("Safest")
SAME_MOVE = _("You chose to %(mine)s, just as I would have.")
CLOSE_MOVE = _("You chose to %(mine)s. That is about as good as my idea, to %(best)s.")
WORSE_MOVE = _("You chose to %(mine)s. I would %(best)s.")
MY_WAY = _("My way: %(reason)s")

MoveNamer = Callable[[MahjongView, Action], Text]


def advice(
    view: MahjongView,
    action: Action,
    reasons: Sequence[Text],
    badges: Sequence[Text] = (),
    namer: MoveNamer = words.move_name,
) -> Advice:
    """Return one piece of advice. Only a discard selects a tile, as other moves are buttons."""
    verb, _space, tile = action.partition(" ")
    pieces = (tile,) if verb == "discard" else ()
    return Advice(action, tuple(reasons), namer(view, action), pieces, tuple(badges))


def shown_actions(ranked: Sequence[Action], marked: Sequence[Action]) -> list[Action]:
    """Return the best action, the marked ones, the buttons and the runners-up, in rank order."""
    buttons = [action for action in ranked if not action.startswith("discard")]
    buttons.sort(key=lambda action: action != PASS)
    wanted = [ranked[0], *marked, *buttons, *ranked[: 1 + RUNNERS_UP]]
    shown = list(dict.fromkeys(wanted))[:MAX_OPTIONS]
    return [action for action in ranked if action in shown]
