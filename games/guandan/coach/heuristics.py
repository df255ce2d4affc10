"""The reasons for the moves of the beginner and the intermediate."""

from games.cards.deck import RANK
from games.core.coaching import Advice
from games.guandan.bots.heuristics import Choice, Heuristic
from games.guandan.bots.intermediate import greedy_plan
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.coach.options import offer
from games.guandan.view import GuandanView

_CLAIMS: dict[Heuristic, Known | Estimate] = {
    Heuristic.GO_OUT: Known.EMPTIES_HAND,
    Heuristic.LEAD_LOWEST: Estimate.LEADS_LOWEST,
    Heuristic.LEAD_COSTLIEST: Estimate.LEADS_COSTLIEST,
    Heuristic.PARTNER_WINNING: Known.PARTNER_WINNING,
    Heuristic.CHEAPEST_WINNER: Estimate.CHEAPEST_WINNER,
    Heuristic.EARLY_BOMB: Known.ONLY_BOMB_WINS,
    Heuristic.SAVE_TOP_CARDS: Estimate.SAVES_TOP_CARDS,
    Heuristic.URGENT: Estimate.URGENT,
    Heuristic.NO_CHEAP_WINNER: Estimate.NO_CHEAP_WINNER,
}


def explain(view: GuandanView, choice: Choice) -> Advice:
    claim = _claim(view, choice)
    plan = greedy_plan(view) if claim in (Estimate.URGENT, Estimate.LEADS_COSTLIEST) else ()
    return offer(view.me, choice.play, [Fact(claim, choice.play, plan=plan, top=view.against)])


def _claim(view: GuandanView, choice: Choice) -> Known | Estimate:
    """Return the heuristic's usual claim, or another where the position makes that one false."""
    claim, ranks = (
        _CLAIMS[choice.heuristic],
        map(RANK.get, choice.play.cards if choice.play else ()),
    )
    if claim is Estimate.LEADS_LOWEST and RANK[view.hand[-1]] not in ranks:
        return Estimate.LEADS_LONGEST
    if claim is Known.ONLY_BOMB_WINS and not all(play.reading.is_bomb for play in view.options):
        return Estimate.HASTY_BOMB
    if claim is Estimate.URGENT and view.top and not view.held[view.top.seat]:
        return Estimate.URGENT_HANDOVER
    if claim is Estimate.NO_CHEAP_WINNER and not view.options:
        return Known.CANNOT_BEAT
    return claim
