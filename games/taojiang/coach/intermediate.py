"""The reasons for the intermediate bot's moves."""

from games.core.coaching import Advice
from games.core.text import Text, gettext_noop
from games.mahjong.claims import PASS
from games.mahjong.tiles import name
from games.taojiang.bots.intermediate import Move, ranked_moves
from games.taojiang.coach import moves
from games.taojiang.prompts import READY, WIN
from games.taojiang.scoring import PATTERNS
from games.taojiang.view import TaojiangView

AIMS = gettext_noop(
    "Discarding the %(tile)s leaves %(pattern)s %(away)s away, with %(live)s live tiles."
)
BETTER = gettext_noop("This set brings the hand nearer to %(pattern)s.")
KONGS = gettext_noop("The kong turns up three tiles, and %(live)s live ones would win.")
DECLARES = gettext_noop("Declaring is worth 2 fan, and %(live)s live tiles would win.")


def advise(view: TaojiangView, level: str = "intermediate") -> list[Advice]:
    """Return the bot's moves with their reasons. Released code passes an unused `level`."""
    return [moves.advice_for(view, move.action, _reason(view, move)) for move in ranked_moves(view)]


def _reason(view: TaojiangView, move: Move) -> Text:
    verb, _space, tile = move.action.partition(" ")
    if verb == WIN:
        return Text(moves.WINS, fan=view.win_fan)
    if verb == PASS:
        return Text(moves.UNCHANGED)
    if not (estimate := move.estimate):
        return Text(DECLARES if verb == READY else KONGS, live=move.live_waits)
    pattern = Text(PATTERNS[estimate.pattern].name)
    if verb != "discard":
        return Text(BETTER, pattern=pattern)
    return Text(AIMS, tile=name(tile), pattern=pattern, away=estimate.lacking, live=estimate.live)
