"""A game's house rules as one typed object, from which forms and summaries are made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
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
class Variant:
    """What differs about a switch under one preset. A field that is None does not differ."""

    default: bool | int | str | None = None
    span: Sequence[int] | None = None
    help: str | None = None


@dataclass(frozen=True)
class Switch:
    default: bool | int | str | tuple[str, ...]
    label: str
    help: str
    span: Sequence[int] | None
    """A number must be one of these, which are in order. A tuple may have gaps."""
    choices: Mapping[str, str] | None
    """A string, or each string of a list, must be one of these keys. The values are
    their labels.
    """
    spelling: Callable[[object], object] = _as_written
    """This function turns another spelling of a choice into that choice."""
    only: str = ""
    """The switch has effect under this preset alone. With "", it has effect under all."""
    variants: Mapping[str, Variant] = field(default_factory=dict, hash=False)
    """This maps a preset to the default, range or help that the switch has there."""
    needs: str = ""
    """The switch has no effect while the switch of this name is off."""

    def under(self, preset: str) -> Self:
        """Return the switch with the default, range and help that it has under that preset."""
        if preset not in self.variants:
            return self
        changes = vars(self.variants[preset])
        return replace(self, **{key: value for key, value in changes.items() if value is not None})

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
    span: Sequence[int] | None = None,
    choices: Mapping[str, str] | None = None,
    spelling: Callable[[object], object] = _as_written,
    only: str = "",
    variants: Mapping[str, Variant] | None = None,
    needs: str = "",
) -> Value:
    """Declare a field of a `Switches` class."""
    declared = Switch(default, label, help, span, choices, spelling, only, variants or {}, needs)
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
    def all_declared(cls) -> dict[str, Switch]:
        """Return every switch, whichever preset it has effect under."""
        switches = (item for item in fields(cls) if "switch" in item.metadata)
        return {item.name: item.metadata["switch"] for item in switches}

    @classmethod
    def declared(cls, preset: str = "") -> dict[str, Switch]:
        """Return the switches that have effect under a preset, by default the first, each with
        the range that it has there.
        """
        preset = preset or next(iter(cls.presets), "")
        switches = cls.all_declared().items()
        return {name: each.under(preset) for name, each in switches if each.only in ("", preset)}

    @property
    def book(self) -> str:
        """Return the preset whose rule book is in force, or "" if the game has only one book."""
        return ""

    def in_force(self) -> dict[str, Switch]:
        """Return the switches that have effect, given the book and the other switches."""
        switches = self.declared(self.book).items()
        return {name: s for name, s in switches if not s.needs or getattr(self, s.needs)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        """Read switches by name. Those left out keep the values of `preset`, or their defaults."""
        return cls(**cls._read(data)[1])

    @classmethod
    def _read(cls, data: Mapping[str, Any]) -> tuple[str, Json]:
        """Return the preset that is named, or the first, and the checked values under it."""
        data, preset = dict(data), next(iter(cls.presets), "")
        if cls.presets and "preset" in data:
            preset = one_of(checked(data.pop("preset"), str, "preset"), cls.presets, "preset")
            data = {**cls.presets[preset].values, **data}
        declared = {name: each.under(preset) for name, each in cls.all_declared().items()}
        for name, value in data.items():
            if name not in declared:
                raise BadInput(f"unknown rule {name[:40]!r}; the rules are {', '.join(declared)}")
            data[name] = declared[name].read(name, value)
        return preset, {name: s.default for name, s in declared.items() if s.variants} | data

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
        values = {name: getattr(self, name) for name in self.declared(self.book)}
        return {k: list(v) if isinstance(v, tuple) else v for k, v in values.items()}


@dataclass(frozen=True)
class BookSwitches(Switches):
    """Switches whose presets are separate rule books, so the preset is a value of its own."""

    book: str = field(default="", kw_only=True)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        book, values = cls._read(data)
        return cls(**values, book=book)

    @property
    def preset(self) -> Preset:
        """Return the book's preset, whichever switches were changed."""
        return self.presets[self.book]

    def to_json(self) -> Json:
        # The first book goes unnamed, as it does in everything stored before there was a second.
        is_first = self.book == next(iter(self.presets))
        return ({} if is_first else {"preset": self.book}) | super().to_json()
