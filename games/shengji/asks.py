"""The questions that `judge` answers for the whole family, with the table's own rule functions."""

import re

from games.cards import deck, spellings
from games.cards.deck import Card
from games.core.asks import takes
from games.core.inputs import BadInput, Json, folded, one_of, read, read_list, read_pieces
from games.core.text import Refused
from games.shengji import following, leading, tricks
from games.shengji.rules import ShengjiRules
from games.shengji.tricks import Play
from games.shengji.trumps import NO_TRUMP, TRUMP_CHOICES, Trump

SIDES = ("dealers", "attackers")
_NO_TRUMP_SPELLINGS = ("notrump", "notrumps", "无主", "無主", "无将", "無將")


@takes("level", "trump", "play", "others")
def ask_lead(rules: ShengjiRules, ask: Json) -> Json:
    trump, play = read_trump(ask), read_cards(ask, "play", rules)
    others = _several(ask, "others", rules.player_count - 1, rules)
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
def ask_follow(rules: ShengjiRules, ask: Json) -> Json:
    trump = read_trump(ask)
    lead = read_lead(ask, "lead", rules)
    hand, play = read_cards(ask, "hand", rules), deck.parse_faces(read_pieces(ask, "play"))
    try:
        following.check(hand, play, lead, trump, protect_sets=rules.protects_sets)
    except Refused:
        return {"legal": False}
    return {"legal": True}


@takes("level", "trump", "plays")
def ask_trick(rules: ShengjiRules, ask: Json) -> Json:
    trump = read_trump(ask)
    lead, *follows = _several(ask, "plays", rules.player_count, rules)
    trick = tricks.opened(Play(0, _lead(lead, trump, "the first of plays")))
    for seat, follow in enumerate(follows, start=1):
        if len(follow) != len(lead):
            raise BadInput("each of plays must have as many cards as the first")
        trick = trick.followed(Play(seat, tuple(follow)), trump)
    return {"winner": trick.winner, "points": trick.points}


def read_trump(ask: Json) -> Trump:
    level, written = deck.read_rank(ask, "level"), read(ask, "trump", str)
    word = re.sub(r"[\s_-]", "", folded(written))
    suit = NO_TRUMP if word in _NO_TRUMP_SPELLINGS else spellings.SUITS.get(word, written)
    return Trump(level, one_of(suit, TRUMP_CHOICES, "trump"))


def read_cards(ask: Json, key: str, rules: ShengjiRules) -> list[Card]:
    return deck.parse(read_pieces(ask, key), rules.deck_count)


def read_lead(ask: Json, key: str, rules: ShengjiRules) -> tuple[Card, ...]:
    return _lead(read_cards(ask, key, rules), read_trump(ask), key)


def _several(ask: Json, key: str, count: int, rules: ShengjiRules) -> list[list[Card]]:
    texts = read_list(ask, key, str)
    if len(texts) != count:
        raise BadInput(f"{key} must have {count} entries")
    return [deck.parse(text, rules.deck_count) for text in texts]


def _lead(led: list[Card], trump: Trump, name: str) -> tuple[Card, ...]:
    if not trump.common_suit(led):
        raise BadInput(f"{name} must be one or more cards of one suit")
    return tuple(led)
