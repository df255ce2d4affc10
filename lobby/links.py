"""Room codes as people type them."""

import unicodedata


def room_code(typed: str) -> str | None:
    """Return the code in its stored form, or None if the text holds no code."""
    code = "".join(unicodedata.normalize("NFKC", typed).upper().split())
    return code if code.isalnum() else None
