"""The questions that `judge` answers, each with the table's own rule functions."""

import re

from games.cards import deck, spellings
from games.cards.deck import Card
from games.core.asks import takes
from games.core.inputs import BadInput, Json, folded, one_of, read, read_list, read_pieces, within
from games.core.text import Refused
from games.shengji import following, leading, scoring, tricks
from games.shengji.tricks import Play
from games.shengji.trumps import NO_TRUMP, TRUMP_CHOICES, Trump, points
from games.tractor import standing
from games.tractor.rules import SEATING, Rules, attacking_team

SIDES = ("dealers", "attackers")
_NO_TRUMP_SPELLINGS = ("notrump", "notrumps", "无主", "無主", "无将", "無將")


@takes("level", "trump", "play", "others")
def ask_lead(rules: Rules, ask: Json) -> Json:
    trump, play = _trump(ask), deck.parse(read_pieces(ask, "play"))
    others = _several(ask, "others", SEATING.size - 1)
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


@takes("level", "trump", "lead", "hand", "play")
def ask_follow(rules: Rules, ask: Json) -> Json:
    trump = _trump(ask)
    lead = _lead(deck.parse(read_pieces(ask, "lead")), trump, "lead")
    hand, play = deck.parse(read_pieces(ask, "hand")), deck.parse_faces(read_pieces(ask, "play"))
    try:
        following.check(hand, play, lead, trump)
    except Refused:
        return {"legal": False}
    return {"legal": True}


@takes("level", "trump", "plays")
def ask_trick(rules: Rules, ask: Json) -> Json:
    trump = _trump(ask)
    lead, *follows = _several(ask, "plays", SEATING.size)
    trick = tricks.opened(Play(0, _lead(lead, trump, "the first of plays")))
    for seat, follow in enumerate(follows, start=1):
        if len(follow) != len(lead):
            raise BadInput("each of plays must have as many cards as the first")
        trick = trick.followed(Play(seat, tuple(follow)), trump)
    return {"winner": trick.winner, "points": trick.points}


@takes("level", "trump", "dealer", "attacker_level", "points", "kitty", "last_lead", "last_winner")
def ask_result(rules: Rules, ask: Json) -> Json:
    trump, dealer = _trump(ask), within(read(ask, "dealer", int), SEATING.seats, "dealer")
    both = [scoring.read_level(ask, key, rules) for key in ("level", "attacker_level")]
    total = within(read(ask, "points", int), range(points(deck.TWO_DECKS) + 1), "points")
    buried = points(deck.parse(read_pieces(ask, "kitty")))
    last_lead = _lead(deck.parse(read_pieces(ask, "last_lead")), trump, "last_lead")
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


def _trump(ask: Json) -> Trump:
    level, written = deck.read_rank(ask, "level"), read(ask, "trump", str)
    word = re.sub(r"[\s_-]", "", folded(written))
    suit = NO_TRUMP if word in _NO_TRUMP_SPELLINGS else spellings.SUITS.get(word, written)
    return Trump(level, one_of(suit, TRUMP_CHOICES, "trump"))


def _several(ask: Json, key: str, count: int) -> list[list[Card]]:
    texts = read_list(ask, key, str)
    if len(texts) != count:
        raise BadInput(f"{key} must have {count} entries")
    return [deck.parse(text) for text in texts]


def _lead(led: list[Card], trump: Trump, name: str) -> tuple[Card, ...]:
    if not trump.common_suit(led):
        raise BadInput(f"{name} must be one or more cards of one suit")
    return tuple(led)
