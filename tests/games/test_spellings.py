"""Cards and tiles as people write them."""

import json
import re
from random import Random

import pytest
from django.conf import settings
from django.utils import translation

from games import judge
from games.cards import deck
from games.core.inputs import BadInput
from games.mahjong import tiles
from tests.games.judge_cases import CASES, TRICK


def full_width(text):
    return "".join("\u3000" if c == " " else chr(ord(c) + 0xFEE0) for c in text)


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("as Ts 10s S10 sT 10♠ ♠10 10♠️", "AS" + " 10S" * 7),
        ("AS,KH, QD;JC、2c/3c|4c+5c-6c", "AS KH QD JC 2C 3C 4C 5C 6C"),
        ("ＡＳ，１０Ｈ　ｂｊ", "AS 10H BJ"),
        ("ASKS10HLJ", "AS KS 10H LJ"),
        ("♠AAKK ♡10 9♢", "AS AS KS KS 10H 9D"),
        ("黑桃A红桃十 梅花 3、方片Q，小王 大鬼", "AS 10H 3C QD LJ BJ"),
        ("Ace of Spades, 7 hearts and small joker", "AS 7H LJ"),
        ("🂡🂺🃝", "AS 10H QC"),
        ("S9 S10 SJ SQ", "9S 10S JS QS"),
        ("['AS', 'KS']\u200b", "AS KS"),
    ],
)
def test_cards_are_read_in_any_usual_spelling(written, clean):
    assert deck.parse_faces(written) == clean.split()


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("四万 東 白", "4m1z5z"),
        ("一二三萬，456筒、七条八条九條", "123m456p789s"),
        ("東東东风 红中中 發財发", "111z77z66z"),
        ("幺鸡 两饼 伍萬 3索", "1s2p5m3s"),
        ("１２３Ｍ　４５６Ｐ", "123m456p"),
        ("123m-456p 1,2,3s 123 456w", "123m456p123s123456m"),
        ("m123 p4s5", "123m4p5s"),
        ("123s EE S WN", "123s11z234z"),
        ("🀇🀙🀐🀀🀄️🀅🀆🀢🀤🀥🀩", "1m1p1s1z765z1438f"),
        ("梅兰菊竹春夏秋冬", "12345678f"),
        ("5 dots, east wind, red", "5p1z7z"),
    ],
)
def test_tiles_are_read_in_any_usual_spelling(written, clean):
    assert tiles.parse(written) == tiles.parse(clean)


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
@pytest.mark.parametrize("pieces", [deck, tiles])
def test_the_names_that_the_hall_shows_are_read_back(pieces, language):
    with translation.override(language):
        names = [pieces.name(face).render(translation.gettext) for face in pieces.FACES]
    assert pieces.parse(", ".join(names)) == list(pieces.FACES)


@pytest.mark.parametrize(
    ("pieces", "written", "cause"),
    [
        (deck, "3H SJ", "'SJ' is ambiguous"),
        (deck, "AS 王", "'王' is ambiguous"),
        (deck, "Joker", "'joker' is ambiguous"),
        (deck, "1S", "'1S' is not a card"),
        (deck, "aces", "'ACES' is not a card"),
        (deck, "A K S", "'A' is not a card"),
        (deck, "3-7S", "is not a card"),
        (tiles, "123m 456t", "'456t' is ambiguous: t may be 筒"),
        (tiles, "5b", "'5b' is ambiguous"),
        (tiles, "1-9m", "'1-9m' is not tile notation"),
        (tiles, "123m 45", "'45' is not tile notation"),
        (tiles, "十万", "'十万' is not tile notation"),
        (tiles, "0m", "no tile 0m"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(pieces, written, cause):
    with pytest.raises(BadInput, match=cause):
        pieces.parse(written)


def in_chinese(text):
    with translation.override("zh-hant"):
        if re.fullmatch(r"(\d+[mpszf] ?)+", text):
            return "".join(tiles.name(t).render(translation.gettext) for t in tiles.parse(text))
        if all(word in deck.FACES for word in text.split()):
            return "，".join(deck.name(c).render(translation.gettext) for c in text.split())
    return text


@pytest.mark.parametrize("respell", [str.lower, str.upper, full_width, in_chinese])
def test_every_field_of_every_ask_takes_another_spelling(respell):
    def respelt(value):
        if isinstance(value, dict):
            return {key: respelt(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(respelt, value))
        return respell(value) if isinstance(value, str) else value

    for case in Random(0).sample(CASES, 250):
        ask = {key: value for key, value in case.items() if key not in ("note", "expect")}
        assert judge.answer(respelt(ask)) == judge.answer(ask), json.dumps(respelt(ask))


@pytest.mark.parametrize(
    "other",
    [{"level": 10}, {"level": "t", "trump": "♥"}, {"trump": "红桃", "rules": {"stops": [5, "T"]}}],
)
def test_a_level_and_a_trump_are_spelt_like_a_rank_and_a_suit(other):
    ask = TRICK | {"level": "10", "plays": ["AS", "2H", "10C", "AH"]}
    assert judge.answer(ask | other) == {"winner": 2, "points": 10}
