"""A game's house rules as one typed object, from which forms and summaries are made."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, ClassVar, Self, TypeVar, cast

from games.inputs import BadInput, Json, checked, one_of, within
from games.text import Text

Value = TypeVar("Value", bool, int, str, tuple[str, ...])


class Conflict(BadInput):
    """Switches that are each in range, but do not go together."""

    def __init__(self, text: Text) -> None:
        super().__init__(str(text))
        self.text = text


@dataclass(frozen=True)
class Switch:
    default: bool | int | str | tuple[str, ...]
    label: str
    help: str
    span: range | None
    """The values that a number may take."""
    choices: Mapping[str, str] | None
    """The values that a string, or each string of a list, may take, with their labels."""

    @property
    def is_list(self) -> bool:
        return isinstance(self.default, tuple)

    @property
    def stride(self) -> int:
        """What a tap on − or + changes a number by."""
        return 100 if len(self.span or ()) > 1000 else 1

    def check(self, name: str, value: object) -> None:
        if self.is_list:
            for item in checked(value, list, name):
                one_of(checked(item, str, f"each of {name}"), self.choices or (), f"each of {name}")
            return
        checked(value, type(self.default), name)
        if self.span is not None:
            within(cast(int, value), self.span, name)
        if self.choices is not None:
            one_of(cast(str, value), self.choices, name)


def switch(
    default: Value,
    label: str,
    help: str = "",
    *,
    span: range | None = None,
    choices: Mapping[str, str] | None = None,
) -> Value:
    """Declare a field of a `Switches` class."""
    return field(default=default, metadata={"switch": Switch(default, label, help, span, choices)})


@dataclass(frozen=True)
class Preset:
    label: str
    values: Mapping[str, bool | int | str]
    """Where it differs from the defaults."""


@dataclass(frozen=True)
class Switches:
    presets: ClassVar[Mapping[str, Preset]] = {}
    """Named sets of switches, the default first."""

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
            declared[name].check(name, value)
            if declared[name].is_list:
                data[name] = tuple(item for item in declared[name].choices or () if item in value)
        return cls(**data)

    @classmethod
    def set_by_presets(cls) -> list[str]:
        """The switches on which the presets differ."""
        return [
            name for name in cls.declared() if any(name in p.values for p in cls.presets.values())
        ]

    @property
    def preset(self) -> Preset | None:
        """The preset that these switches amount to, if any."""
        for key, preset in self.presets.items():
            plain = self.from_json({"preset": key})
            if all(getattr(plain, name) == getattr(self, name) for name in self.set_by_presets()):
                return preset
        return None

    def to_json(self) -> Json:
        return {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}
