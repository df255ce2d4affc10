"""The one reader of tiles as people write them. docs/players/notation.md lists what it takes."""

import re
import unicodedata

from games.core.inputs import BadInput, folded


class Unreadable(BadInput):
    """A word that is no tile. A page words its own message from the attributes."""

    def __init__(self, message: str, word: str = "", ambiguous_letter: str = "") -> None:
        super().__init__(message)
        self.word = word
        self.ambiguous_letter = ambiguous_letter


def _by_spelling(spellings: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in spellings.items() for word in words.split()}


def _any_of(words: dict[str, str]) -> str:
    """Return a pattern for the words. English ones must stand alone, or `123mew` would match."""
    return "|".join(
        rf"(?<![a-z]){word}(?![a-z])" if word.isascii() and len(word) > 1 else word
        for word in sorted(words, key=len, reverse=True)
    )


_NUMBERS = {digit: digit for digit in "0123456789"} | _by_spelling(
    {
        "1": "一 壹 幺 么 one",
        "2": "二 贰 貳 两 兩 two",
        "3": "三 叁 參 three",
        "4": "四 肆 four",
        "5": "五 伍 five",
        "6": "六 陆 陸 six",
        "7": "七 柒 seven",
        "8": "八 捌 eight",
        "9": "九 玖 nine",
    }
)
_SUITS = _by_spelling(
    {
        "m": "m w 万 萬 万子 萬子 wan man character characters",
        "p": "p 筒 筒子 饼 餅 tong bing pin dot dots circle circles",
        "s": "s 条 條 条子 條子 索 索子 tiao suo sou bamboo bamboos",
        "z": "z 字",
        "f": "f 花",
    }
)
_NAMES = _by_spelling(
    {
        "1s": "幺鸡 么鸡 幺雞 么雞 小鸡 小雞",
        "1z": "东 東 东风 東風 east",
        "2z": "南 南风 南風 south",
        "3z": "西 西风 西風 west",
        "4z": "北 北风 北風 north",
        "5z": "白 白板 white",
        "6z": "发 發 発 发财 發財 青发 青發 green",
        "7z": "中 红中 紅中 red",
        "1f": "梅 plum",
        "2f": "兰 蘭 orchid",
        "3f": "菊 chrysanthemum",
        "4f": "竹 bambooflower",
        "5f": "春 spring",
        "6f": "夏 summer",
        "7f": "秋 autumn",
        "8f": "冬 winter",
    }
)
_WIND_LETTERS = {"e": "1z", "s": "2z", "w": "3z", "n": "4z"}
_AMBIGUOUS_SUITS = {
    "t": "筒 (tong) or 条 (tiao)",
    "b": "饼 (bing) or bamboo",
    "c": "characters or circles",
    "d": "dots or dragons",
}

_NUMBER = _any_of(_NUMBERS)
_GROUP = re.compile(
    rf" ?(?:(?P<name>{_any_of(_NAMES)})"
    rf"|(?P<numbers>(?:(?:{_NUMBER}) ?)+)(?P<suit>{_any_of(_SUITS)})"
    r"|(?<![a-z])(?P<winds>[eswn]+)(?![a-z0-9]))"
)
_SEPARATORS = re.compile(
    r"(?:[\s,;、。·./|+_()\[\]'\"]|\b(?:of|and|wind|dragon)\b|(?<=\D)-|-(?=\D))+"
)


def read(text: str) -> list[str]:
    """Return a number and a suit's letter for each tile, in the order written."""
    text = re.sub("[🀀-🀩]", _spell_out, folded(text))
    text = _SEPARATORS.sub(" ", text).strip().replace("bamboo flower", "bambooflower")
    text = re.sub(r"(?<!\S)(?:[mpszf万萬筒饼餅条條索][0-9]+)+(?!\S)", _suit_last, text)
    tiles: list[str] = []
    position = 0
    while position < len(text):
        if not (group := _GROUP.match(text, position)):
            raise _not_tiles(text, position)
        if group["name"]:
            tiles.append(_NAMES[group["name"]])
        elif group["winds"]:
            tiles += [_WIND_LETTERS[letter] for letter in group["winds"]]
        else:
            numbers = re.findall(_NUMBER, group["numbers"])
            tiles += [_NUMBERS[number] + _SUITS[group["suit"]] for number in numbers]
        position = group.end()
    return tiles


def _spell_out(picture: re.Match[str]) -> str:
    name = unicodedata.name(picture[0]).lower().removeprefix("mahjong tile ")
    return " 竹 " if name == "bamboo" else f" {name} "


def _suit_last(word: re.Match[str]) -> str:
    return re.sub(r"(\D)(\d+)", r"\2\1", word[0])


def _not_tiles(text: str, position: int) -> Unreadable:
    start = text.rfind(" ", 0, position + 1) + 1
    word = text[start:].partition(" ")[0][:40]
    if letter := re.search(f"[0-9]([{''.join(_AMBIGUOUS_SUITS)}])(?![a-z])", word):
        meanings = _AMBIGUOUS_SUITS[letter[1]]
        message = f"{word!r} is ambiguous: {letter[1]} may be {meanings}; write m, p or s"
        return Unreadable(message, word, letter[1])
    return Unreadable(f"{word!r} is not tile notation such as 123m55z", word)
