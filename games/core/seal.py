"""A deal's seal: a hash, shown as the hand starts, that commits the hall to a deal it
keeps secret.
"""

import hashlib
import json
import secrets

from games.core.inputs import Json


def new_salt() -> str:
    """Return a new salt, without which someone could try the deals that fit what they have seen."""
    return secrets.token_hex(16)


def sealed_text(salt: str, deal: Json) -> str:
    """Return the text that is hashed, which is the same however a database orders the keys."""
    return f"{salt}\n{json.dumps(deal, sort_keys=True, separators=(',', ':'))}\n"


def seal(salt: str, deal: Json) -> str:
    return hashlib.sha256(sealed_text(salt, deal).encode(errors="replace")).hexdigest()
