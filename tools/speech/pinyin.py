"""How a line of the Simplified catalogue is pronounced, as pinyin with tone numbers."""

import re
import unicodedata
from itertools import pairwise

from cn2an import an2cn
from pypinyin import Style, lazy_pinyin, load_phrases_dict, load_single_dict

Syllables = tuple[str, ...]

# Card players call the letters by these names.
RANKS = str.maketrans({"J": "勾", "Q": "圈", "K": "剋", "A": "尖"})

# The dictionary prefers another reading of these, or another tone.
load_single_dict({ord("杠"): "gàng", ord("剋"): "kēi", ord("个"): "ge"})
load_phrases_dict({"还贡": [["huán"], ["gòng"]], "三个": [["sān"], ["ge"]]})


def syllables(text: str) -> Syllables:
    """Return the text's syllables in their dictionary tones, without its punctuation."""
    text = unicodedata.normalize("NFKC", text).translate(RANKS)
    text = re.sub(r"(?<!\d)2(?=[张張])", "两", text)
    text = re.sub(r"[0-9]{1,9}", lambda number: an2cn(int(number[0])), text)
    words = re.findall(r"[^\W_]+", text)
    return tuple(lazy_pinyin(words, style=Style.TONE3, neutral_tone_with_five=True))


def toneless(spoken: Syllables) -> Syllables:
    return tuple(syllable.rstrip("12345") for syllable in spoken)


def with_sandhi(spoken: Syllables) -> Syllables:
    """Return the syllables in the tones that they take when they are said together."""
    changed = list(spoken)
    for index, (syllable, following) in enumerate(pairwise(spoken)):
        if syllable[-1] == following[-1] == "3":
            changed[index] = syllable[:-1] + "2"
        elif index == 0 and syllable == "yi1":
            changed[index] = "yi2" if following[-1] == "4" else "yi4"
    return tuple(changed)
