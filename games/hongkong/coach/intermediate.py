"""The reasons for the intermediate bot's moves."""

from games.core.coaching import Advice
from games.core.text import Text, gettext_noop
from games.hongkong.bots.intermediate import Move, ranked_moves
from games.hongkong.bots.plans import can_reach_minimum
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.coaching import advice
from games.mahjong.tiles import count, name

WINS = gettext_noop("The hand is complete and may win.")
FLOWER_WIN = gettext_noop("Your bonus tiles may win at once, whatever your other tiles.")
READY = gettext_noop(
    "Discarding the %(tile)s leaves you ready, with %(live)s live tiles to win on."
)
AWAY = gettext_noop(
    "Discarding the %(tile)s leaves you %(away)s from ready, with %(live)s live tiles that help."
)
NO_PLAN = gettext_noop(
    "No plan reaches %(least)s fan now. Discarding the %(tile)s keeps the biggest one nearest."
)
NEARER = gettext_noop("This set brings you nearer to a hand that may win.")
REVIVES = gettext_noop("Nothing you wait for is left; this set gives you live tiles again.")
FREE_KONG = gettext_noop("The kong costs your hand nothing and draws a tile.")
NO_HELP = gettext_noop("Passing keeps your hand as it is.")

_REASONS = {"win": WINS, "kong": FREE_KONG, PASS: NO_HELP}


def advise(view: HongKongView) -> list[Advice]:
    return [advice(view, move.action, [_reason(view, move)]) for move in ranked_moves(view)]


def _reason(view: HongKongView, move: Move) -> Text:
    verb = move.action.partition(" ")[0]
    if verb == "win" and view.flower_offer:
        return Text(FLOWER_WIN)
    if verb in _REASONS:
        return Text(_REASONS[verb])
    if not (discard := move.discard):
        return Text(NEARER if move.is_nearer else REVIVES)
    if not can_reach_minimum(view.setting, count(view.hand)):
        return Text(NO_PLAN, least=view.rules.min_fan, tile=name(discard.discard))
    away = discard.lacking - 1
    return Text(AWAY if away else READY, tile=name(discard.discard), away=away, live=discard.live)
