"""The questions that `judge` answers, each with the table's own rule functions."""

from games import cards
from games.cards import RANKS, Card
from games.inputs import BadInput, Json, one_of, read, read_list, within
from games.teams import SEATS, team
from games.text import Refused
from games.tractor import following, leading, levels, tricks
from games.tractor.rules import Rules
from games.tractor.tricks import Play
from games.tractor.trumps import CHOICES, Trump, points

SIDES = ("dealers", "attackers")


def ask_lead(rules: Rules, ask: Json) -> Json:
    trump, play = _trump(ask), cards.parse(read(ask, "play", str))
    others = _several(ask, "others", 3)
    try:
        found = leading.check(play, play, trump, rules)
    except Refused:
        return {"legal": False}
    forced = leading.forced_unit(found, others, trump)
    led = [forced] if forced else found
    return {
        "legal": True,
        "stands": not forced,
        "cards": [card for unit in led for card in unit],
        "shape": list(map(len, led)),
    }


def ask_follow(rules: Rules, ask: Json) -> Json:
    trump = _trump(ask)
    lead = _lead(cards.parse(read(ask, "lead", str)), trump, "lead")
    hand, play = cards.parse(read(ask, "hand", str)), cards.parse_faces(read(ask, "play", str))
    try:
        following.check(hand, play, lead, trump)
    except Refused:
        return {"legal": False}
    return {"legal": True}


def ask_trick(rules: Rules, ask: Json) -> Json:
    trump = _trump(ask)
    lead, *follows = _several(ask, "plays", len(SEATS))
    trick = tricks.opened(Play(0, _lead(lead, trump, "the first of plays")))
    for seat, follow in enumerate(follows, start=1):
        if len(follow) != len(lead):
            raise BadInput("each of plays must have as many cards as the first")
        trick = trick.followed(Play(seat, tuple(follow)), trump)
    return {"winner": trick.winner, "points": trick.points}


def ask_result(rules: Rules, ask: Json) -> Json:
    trump, dealer = _trump(ask), within(read(ask, "dealer", int), SEATS, "dealer")
    both = [levels.read_level(ask, key, rules) for key in ("level", "attacker_level")]
    total = within(read(ask, "points", int), range(201), "points")
    buried = points(cards.parse(read(ask, "kitty", str)))
    last_lead = _lead(cards.parse(read(ask, "last_lead", str)), trump, "last_lead")
    if one_of(read(ask, "last_winner", str), SIDES, "last_winner") == "attackers":
        total += buried * levels.multiplier(last_lead, trump, rules)
    by_team = tuple(reversed(both) if team(dealer) else both)
    outcome = levels.outcome(by_team, dealer, total, rules)
    return {
        "total": total,
        "winner": SIDES[not outcome.dealers_won],
        "gain": outcome.gain,
        "dealers_to": outcome.after.levels[team(dealer)],
        "attackers_to": outcome.after.levels[team(dealer + 1)],
        "match_over": outcome.match_over,
        **({} if outcome.match_over else {"next_dealer": outcome.after.dealer}),
    }


def _trump(ask: Json) -> Trump:
    level = one_of(read(ask, "level", str), RANKS, "level")
    return Trump(level, one_of(read(ask, "trump", str), CHOICES, "trump"))


def _several(ask: Json, key: str, count: int) -> list[list[Card]]:
    texts = read_list(ask, key, str)
    if len(texts) != count:
        raise BadInput(f"{key} must have {count} entries")
    return [cards.parse(text) for text in texts]


def _lead(led: list[Card], trump: Trump, name: str) -> tuple[Card, ...]:
    if not trump.common_suit(led):
        raise BadInput(f"{name} must be one or more cards of one suit")
    return tuple(led)
