"""The reasons for the moves of the beginner and the intermediate."""

from games.core.coaching import Advice
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan.bots.heuristics import Choice, Heuristic
from games.guandan.coach.options import offer

_REASONS = {
    Heuristic.GO_OUT: _("It empties the hand."),
    Heuristic.LEAD_LOWEST: _("A lead sheds the lowest cards, and as many as will go together."),
    Heuristic.LEAD_COSTLIEST: _("A lead sheds the group that would be hardest to play later."),
    Heuristic.PARTNER_WINNING: _("The partner is winning this trick."),
    Heuristic.CHEAPEST_WINNER: _("It is the cheapest play that wins."),
    Heuristic.EARLY_BOMB: _("Only a bomb wins here, and it could not resist."),
    Heuristic.SAVE_TOP_CARDS: _("It saves its best cards for later."),
    Heuristic.URGENT: _(
        "Someone is close to going out, so this is worth a bomb or a broken group."
    ),
    Heuristic.NO_CHEAP_WINNER: _("It sees nothing that wins without a bomb or a broken group."),
}


def explain(choice: Choice) -> Advice:
    return offer(choice.play, (Text(_REASONS[choice.heuristic]),))
