"""Text that an engine chooses and a page translates, and the refusals that carry it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Self


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue. Whoever shows it translates it."""
    return message


@dataclass(frozen=True, init=False)
class Text:
    """A marked message with its parameters, which may be `Text` themselves."""

    message: str
    params: tuple[tuple[str, "Param"], ...]

    def __init__(self, message: str, /, **params: "Param") -> None:
        object.__setattr__(self, "message", message)
        object.__setattr__(self, "params", tuple(params.items()))

    def render(self, translate: Callable[[str], str]) -> str:
        params = {
            name: value.render(translate) if isinstance(value, Text) else value
            for name, value in self.params
        }
        return translate(self.message) % params if params else translate(self.message)

    def __str__(self) -> str:
        return self.render(str)

    def to_json(self) -> dict[str, Any]:
        """Return the text untranslated, so that each reader gets it in their own language."""
        params = {k: v.to_json() if isinstance(v, Text) else v for k, v in self.params}
        return {"message": self.message, "params": params}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        params = {
            k: cls.from_json(v) if isinstance(v, dict) else v for k, v in data["params"].items()
        }
        return cls(data["message"], **params)


Param = Text | str | int


def listed(items: Sequence[Text]) -> Text:
    """Join the items as in "a, b and c"."""
    first, *rest = items
    if not rest:
        return first
    joint = gettext_noop("%(a)s, %(b)s") if rest[1:] else gettext_noop("%(a)s and %(b)s")
    return Text(joint, a=first, b=listed(rest))


class Reason(Enum):
    """The base of each list of refusals. A member's value is its marked message."""


class Refused(Exception):
    """The request is not allowed, and nothing has changed."""

    def __init__(self, reason: Reason, /, **params: Param) -> None:
        self.reason = reason
        self.text = Text(reason.value, **params)
        super().__init__(str(self.text))


class Late(Reason):
    STALE = gettext_noop("The table has moved on.")


class Stale(Refused):
    """A repeated or late request. Pages drop it without a word."""

    def __init__(self) -> None:
        super().__init__(Late.STALE)
