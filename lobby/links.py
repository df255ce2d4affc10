"""Finding a room's or an event's code, or a pad's or a hand's key, in what was typed or pasted."""

import re
from urllib.parse import unquote

from games.core.inputs import folded
from lobby.models import CODE_LETTERS, PAD_KEY_LENGTH

MAX_PASTED = 4000
"""Characters. A longer text is not searched."""


def room_codes(typed: str) -> list[str]:
    """Return each code that the text may mean, in its stored form. A link outranks a bare word."""
    text = _plain(typed).upper()
    link = r"/[TE]/([A-Z0-9]{6})(?![A-Z0-9])"
    # Mail wraps a long link over two lines.
    if linked := re.findall(link, text) or re.findall(link, "".join(text.split())):
        return list(dict.fromkeys(linked))
    if re.fullmatch("[A-Z0-9]{6}", code := re.sub(r"[\W_]", "", text)):
        return [code]
    words = re.findall(rf"(?<![A-Z0-9])[{CODE_LETTERS}]{{6}}(?![A-Z0-9])", text)
    # A word such as "thanks" is spelt with the letters of a code too.
    likely = [word for word in words if word in typed or not word.isalpha()]
    return list(dict.fromkeys(likely or words))


def room_code(typed: str) -> str | None:
    """Return the code that the text holds, or None if it holds none or several."""
    codes = room_codes(typed)
    return codes[0] if len(codes) == 1 else None


def pad_key(typed: str) -> str | None:
    """Return the key in a link to a score pad, or typed alone, unless there are none or several."""
    text = "".join(_plain(typed).split())
    keys = set(re.findall(rf"(?:^|/p/)([0-9a-f]{{{PAD_KEY_LENGTH}}})", text))
    return keys.pop() if len(keys) == 1 else None


def hand_keys(typed: str) -> list[str]:
    """Return the key in each link to a replay, a review or a file, or else the one word typed."""
    text = _plain(typed)
    keys = re.findall(r"/hands/([0-9a-f]{16})(?![0-9a-z])", text)
    return list(dict.fromkeys(keys or re.findall(r"^\W*([0-9a-z]+)\W*$", text)))


def _plain(typed: str) -> str:
    # A chat app may put the link inside its own, and a mail filter may wrap that once more.
    return folded(unquote(unquote(typed))) if len(typed) <= MAX_PASTED else ""
