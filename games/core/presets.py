"""Any rules as a preset and the changes to it, and that pair as text for an address."""

from typing import TypeVar

from games.core.inputs import BadInput, Json, folded, one_of
from games.core.switches import Switch, Switches

RulesT = TypeVar("RulesT", bound=Switches)

MAX_ENCODED = 1000
STANDARD = "standard"
"""This stands for the defaults of a game that has no presets."""
_NONE = "none"
_TRUTHS = {"yes": True, "no": False}


def keys(kind: type[Switches]) -> list[str]:
    return list(kind.presets) or [STANDARD]


def plain(kind: type[RulesT], key: str) -> RulesT:
    """Return a preset with nothing changed."""
    return kind.from_json({"preset": key} if kind.presets else {})


def nearest(rules: Switches) -> str:
    """Return the preset that the rules name, or else the one from which they differ least."""
    return rules.book or min(keys(type(rules)), key=lambda key: len(_differences(rules, key)))


def _differences(rules: Switches, key: str) -> Json:
    usual = plain(type(rules), key).to_json()
    return {name: value for name, value in rules.to_json().items() if value != usual.get(name)}


def encode(rules: Switches) -> str:
    """Return the rules as in `competition.max_bomb-8.tribute-no`."""
    key = nearest(rules)
    parts = (f"{name}-{_written(value)}" for name, value in _differences(rules, key).items())
    return ".".join([key, *parts])


def decode(kind: type[RulesT], text: str) -> RulesT:
    """Read what `encode` wrote, in any letter case or width, or raise `BadInput`."""
    if len(text) > MAX_ENCODED:
        raise BadInput(f"rules must be at most {MAX_ENCODED} characters")
    # A link at the end of a sentence may bring its full stop along.
    first, *parts = folded(text).rstrip(".").split(".")
    key = one_of(first, keys(kind), "preset")
    declared = kind.declared(key)
    values: Json = {"preset": key} if kind.presets else {}
    for part in parts:
        name, _, written = part.partition("-")
        if name in values:
            raise BadInput(f"{name} is given twice")
        values[name] = _read(declared[one_of(name, declared, "a rule")], name, written)
    return kind.from_json(values)


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ("-".join(value) or _NONE) if isinstance(value, list) else str(value)


def _read(switch: Switch, name: str, written: str) -> object:
    if switch.is_list:
        return [] if written == _NONE else written.split("-")
    if isinstance(switch.default, bool):
        return _TRUTHS[one_of(written, _TRUTHS, name)]
    return int(written) if isinstance(switch.default, int) and written.isdecimal() else written
