"""The parser of cards as people write them. docs/players/notation.md lists the accepted forms."""

import re
import unicodedata

from games.core.inputs import BadInput, folded


def _by_spelling(spellings: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in spellings.items() for word in [key.lower(), *words.split()]}


RANKS = _by_spelling(
    {
        "2": "二 two deuce",
        "3": "三 three",
        "4": "四 four",
        "5": "五 five",
        "6": "六 six",
        "7": "七 seven",
        "8": "八 eight",
        "9": "九 nine",
        "10": "十 t ten",
        "J": "勾 钩 鉤 jack",
        "Q": "圈 queen",
        "K": "老k king",
        "A": "尖 ace",
    }
)
SUITS = _by_spelling(
    {
        "S": "♠ ♤ 黑桃 葵扇 spade spades",
        "H": "♥ ♡ ❤ 红桃 紅桃 红心 紅心 heart hearts",
        "C": "♣ ♧ 梅花 草花 club clubs",
        "D": "♦ ♢ ◆ ◇ 方块 方塊 方片 方砖 方磚 阶砖 階磚 diamond diamonds",
    }
)
JOKERS = _by_spelling(
    {
        "LJ": "小王 小鬼 smalljoker littlejoker blackjoker",
        "BJ": "大王 大鬼 bigjoker redjoker",
    }
)
_KINDS = {"r": RANKS, "s": SUITS, "j": JOKERS}
_MEANINGS = {word: (kind, key) for kind, words in _KINDS.items() for word, key in words.items()}
# An English word must stand alone, or `aces` would be read as the ace of spades.
_TOKEN = re.compile(
    "|".join(
        rf"(?<![a-z]){word}(?![a-z])" if word.isascii() and len(word) > 2 else word
        for word in sorted(_MEANINGS, key=len, reverse=True)
    )
)
_SEPARATORS = re.compile(r"(?:[\s,;、。·./|+_()\[\]'\"]|\bof\b|\band\b)+|(?<=[^\d\s])-|-(?=\D)")
_SUIT_FIRST = re.compile(r"[shcd](?:10|[2-9tqka])|[hcd]j|lj")
_EITHER_JOKER = re.compile("(?:joker|jokers|jk|rj|王|鬼|🃏|🃟)+")


def read(text: str) -> list[str]:
    """Return the cards in the stored notation, in the order written."""
    text = re.sub("[🂡-🂾🃁-🃎🃑-🃞🂿]", _spell_out, folded(text))
    text = re.sub(r"(small|little|big|black|red)[\s_-]+joker", r"\1joker", text)
    words = [word for word in _SEPARATORS.split(text) if word]
    if "sj" in words and not any(map(_SUIT_FIRST.fullmatch, words)):
        raise BadInput("'SJ' is ambiguous: write JS for the jack of spades, LJ for the small joker")
    cards: list[str] = []
    half = ""
    for word in words:
        kinds, keys = _tokens(word)
        if kinds in ("r", "s") and not half:
            half = word
            continue
        if half:
            # A rank and its suit may stand apart, as in `10 ♠`.
            half_kind, half_key = _MEANINGS[half]
            if {kinds, half_kind} != {"r", "s"}:
                raise _not_a_card(half)
            kinds, keys, half = half_kind + kinds, [half_key, *keys], ""
        cards += _cards(word, kinds, keys)
    if half:
        raise _not_a_card(half)
    return cards


def _spell_out(picture: re.Match[str]) -> str:
    return f" {unicodedata.name(picture[0], '?').lower().removeprefix('playing card ')} "


def _tokens(word: str) -> tuple[str, list[str]]:
    """Return a letter for each rank, suit and joker in the word, and what each stands for."""
    if _EITHER_JOKER.fullmatch(word):
        raise BadInput(f"{word[:20]!r} is ambiguous: write LJ for the small joker, BJ for the big")
    tokens = _TOKEN.findall(word)
    if "".join(tokens) != word:
        raise _not_a_card(word)
    return "".join(_MEANINGS[t][0] for t in tokens), [_MEANINGS[t][1] for t in tokens]


def _cards(word: str, kinds: str, keys: list[str]) -> list[str]:
    """Return a word's cards. Each rank precedes its suit, or else each suit precedes its ranks."""
    if re.fullmatch("(?:rs|j)+", kinds):
        return ["".join(keys[slice(*card.span())]) for card in re.finditer("rs|j", kinds)]
    if not re.fullmatch("(?:sr+|j)+", kinds):
        raise _not_a_card(word)
    cards, suit = [], ""
    for kind, key in zip(kinds, keys, strict=True):
        if kind == "s":
            suit = key
        else:
            cards.append(key + suit if kind == "r" else key)
    return cards


def _not_a_card(word: str) -> BadInput:
    return BadInput(f"{word[:20].upper()!r} is not a card; write them as in 2S 10H JD LJ BJ")
