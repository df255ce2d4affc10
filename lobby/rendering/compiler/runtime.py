"""The helpers that compiled templates call. Each is a faster form of what Django does."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Any

from django.template import Context, Node, Template
from django.template.base import render_value_in_context
from django.utils.safestring import SafeData, SafeString, mark_safe

Scope = dict[str, Any]

_MISSING = object()
PLAIN_TYPES = frozenset({str, int})


def resolve(scope: Scope, name: str, path: Sequence[str], missing: object) -> Any:
    """Return the value of `name.path`, where each step is a key, an attribute or an index."""
    value = scope.get(name, _MISSING)
    for step in path:
        if hasattr(value, "__getitem__"):
            value = _get_item(value, step)
        else:
            value = getattr(value, step, _MISSING)
        if callable(value):
            value = _call(value)
    return missing if value is _MISSING else value


def _get_item(value: Any, step: str) -> Any:
    try:
        return value[step]
    except (TypeError, LookupError):
        if not step.isdigit():
            return getattr(value, step, _MISSING)
    try:
        return value[int(step)]
    except LookupError:
        return _MISSING


def _call(value: Any) -> Any:
    if getattr(value, "do_not_call_in_templates", False):
        return value
    return "" if getattr(value, "alters_data", False) else value()


@lru_cache(maxsize=4096)
def plain_html(value: str | int) -> str:
    return escape(str(value))


def to_html(value: Any) -> str:
    """Return the value as HTML, which is escaped unless the value is marked safe."""
    if type(value) is SafeString:
        return value
    if type(value) in PLAIN_TYPES:
        return plain_html(value)
    return render_value_in_context(value, make_context({}))


def compare(test: Callable[[Any, Any], bool], left: Any, right: Any) -> bool:
    """Return False for a comparison that cannot be made, such as one with a missing value."""
    try:
        return test(left, right)
    except TypeError:
        return False


def keep_safe(apply: Callable[..., Any], value: Any, *args: Any) -> Any:
    """Apply an `is_safe` filter, whose result is safe if its input was."""
    changed = apply(value, *args)
    return mark_safe(changed) if isinstance(value, SafeData) else changed


@dataclass(slots=True)
class ForLoop:
    """The value of a template's `forloop` variable."""

    items: Any
    parentloop: object
    counter0: int = 0

    @classmethod
    def over(cls, items: Iterable[Any] | None, scope: Scope) -> "ForLoop":
        sized = items if hasattr(items, "__len__") else list(items or ())
        return cls(sized, scope.get("forloop"))

    @property
    def counter(self) -> int:
        return self.counter0 + 1

    @property
    def revcounter(self) -> int:
        return len(self.items) - self.counter0

    @property
    def revcounter0(self) -> int:
        return self.revcounter - 1

    @property
    def first(self) -> bool:
        return not self.counter0

    @property
    def last(self) -> bool:
        return self.counter0 + 1 == len(self.items)


def make_context(scope: Scope) -> Context:
    # Localisation is off because all of the hall's languages write numbers alike.
    return Context(dict(scope), use_l10n=False)


def render_with_django(template: Template, node: Node, scope: Scope) -> str:
    values = make_context(scope)
    with values.bind_template(template):
        return node.render(values)
