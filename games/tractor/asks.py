"""The question that `judge` answers for Tractor alone."""

from games.cards import deck
from games.core.asks import takes
from games.core.inputs import Json, one_of, read, within
from games.shengji import scoring
from games.shengji.asks import SIDES, read_cards, read_lead, read_trump
from games.shengji.trumps import points
from games.tractor import standing
from games.tractor.rules import SEATING, Rules, attacking_team


@takes("level", "trump", "dealer", "attacker_level", "points", "kitty", "last_lead", "last_winner")
def ask_result(rules: Rules, ask: Json) -> Json:
    trump, dealer = read_trump(ask), within(read(ask, "dealer", int), SEATING.seats, "dealer")
    both = [scoring.read_level(ask, key, rules) for key in ("level", "attacker_level")]
    total = within(read(ask, "points", int), range(points(deck.TWO_DECKS) + 1), "points")
    buried = points(read_cards(ask, "kitty", rules))
    last_lead = read_lead(ask, "last_lead", rules)
    if one_of(read(ask, "last_winner", str), SIDES, "last_winner") == "attackers":
        total += buried * scoring.multiplier(last_lead, trump, rules)
    by_team = tuple(reversed(both) if SEATING.team(dealer) else both)
    outcome = standing.outcome(by_team, dealer, total, rules)
    return {
        "total": total,
        "winner": SIDES[not outcome.dealers_won],
        "gain": outcome.gain,
        "dealers_to": outcome.after.levels[SEATING.team(dealer)],
        "attackers_to": outcome.after.levels[attacking_team(dealer)],
        "match_over": outcome.match_over,
        **({} if outcome.match_over else {"next_dealer": outcome.after.dealer}),
    }
