"""A game's house rules as one typed object, from which forms and summaries are made."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, ClassVar, Self, TypeVar, cast

from games.core.inputs import BadInput, Json, checked, one_of, within
from games.core.text import Text

Value = TypeVar("Value", bool, int, str, tuple[str, ...])


class Conflict(BadInput):
    """Switches that are each in range, but do not go together."""

    def __init__(self, text: Text) -> None:
        super().__init__(str(text))
        self.text = text


def _as_written(value: object) -> object:
    return value


@dataclass(frozen=True)
class Switch:
    default: bool | int | str | tuple[str, ...]
    label: str
    help: str
    span: range | None
    """A number must lie in this range."""
    choices: Mapping[str, str] | None
    """A string, or each string of a list, must be one of these keys. The values are
    their labels.
    """
    spelling: Callable[[object], object] = _as_written
    """This function turns another spelling of a choice into that choice."""

    @property
    def is_list(self) -> bool:
        return isinstance(self.default, tuple)

    @property
    def stride(self) -> int:
        """Return how much a tap on − or + changes a number."""
        return 100 if len(self.span or ()) > 1000 else 1

    def check(self, name: str, value: object) -> None:
        self.read(name, value)

    def read(self, name: str, value: object) -> object:
        """Return the value in its stored form."""
        if self.is_list:
            chosen = [self._choice(f"each of {name}", item) for item in checked(value, list, name)]
            return tuple(item for item in self.choices or () if item in chosen)
        if self.choices is not None:
            return self._choice(name, value)
        checked(value, type(self.default), name)
        return value if self.span is None else within(cast(int, value), self.span, name)

    def _choice(self, name: str, value: object) -> str:
        return one_of(checked(self.spelling(value), str, name), self.choices or (), name)


def switch(
    default: Value,
    label: str,
    help: str = "",
    *,
    span: range | None = None,
    choices: Mapping[str, str] | None = None,
    spelling: Callable[[object], object] = _as_written,
) -> Value:
    """Declare a field of a `Switches` class."""
    declared = Switch(default, label, help, span, choices, spelling)
    return field(default=default, metadata={"switch": declared})


@dataclass(frozen=True)
class Preset:
    label: str
    values: Mapping[str, bool | int | str]
    """These are the values that differ from the defaults."""


@dataclass(frozen=True)
class Switches:
    presets: ClassVar[Mapping[str, Preset]] = {}
    """These are the named sets of switches, the default first."""

    @classmethod
    def declared(cls) -> dict[str, Switch]:
        return {item.name: item.metadata["switch"] for item in fields(cls)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        """Read switches by name. Those left out keep the values of `preset`, or their defaults."""
        declared, data = cls.declared(), dict(data)
        if cls.presets and "preset" in data:
            preset = one_of(checked(data.pop("preset"), str, "preset"), cls.presets, "preset")
            data = {**cls.presets[preset].values, **data}
        for name, value in data.items():
            if name not in declared:
                raise BadInput(f"unknown rule {name[:40]!r}; the rules are {', '.join(declared)}")
            data[name] = declared[name].read(name, value)
        return cls(**data)

    @classmethod
    def set_by_presets(cls) -> list[str]:
        """Return the switches on which the presets differ."""
        return [
            name for name in cls.declared() if any(name in p.values for p in cls.presets.values())
        ]

    @property
    def preset(self) -> Preset | None:
        """Return the preset that these switches amount to, if any."""
        for key, preset in self.presets.items():
            plain = self.from_json({"preset": key})
            if all(getattr(plain, name) == getattr(self, name) for name in self.set_by_presets()):
                return preset
        return None

    def objection(self) -> Text | None:
        """Return why a new room may not have these switches. Stored rooms and commands
        still may.
        """
        return None

    def to_json(self) -> Json:
        return {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}
