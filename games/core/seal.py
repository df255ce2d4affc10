"""A deal's seal: shown as the hand starts, it binds the hall to the deal without telling it."""

import hashlib
import json
import secrets

from games.core.inputs import Json


def new_salt() -> str:
    """Without it, someone could try the deals that fit what they have seen."""
    return secrets.token_hex(16)


def sealed_text(salt: str, deal: Json) -> str:
    """One spelling of a deal, however a database or a file orders its keys."""
    return f"{salt}\n{json.dumps(deal, sort_keys=True, separators=(',', ':'))}\n"


def seal(salt: str, deal: Json) -> str:
    return hashlib.sha256(sealed_text(salt, deal).encode(errors="replace")).hexdigest()
