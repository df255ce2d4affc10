"""A template's variables, filters and conditions as Python expressions."""

import operator
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any

from django.template import Context
from django.template.base import FilterExpression, Variable
from django.utils.safestring import mark_safe

from lobby.rendering.compiler import runtime

_PLAIN = ("and", "or", "==", "!=", "is", "is not")
_FALLIBLE = {
    "in": lambda item, items: item in items,
    "not in": lambda item, items: item not in items,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_PURE = ("say", "translated", "capfirst", "yesno")
"""The filters whose answer depends only on their arguments and the language."""


@cache
def _remembering(apply: Callable[..., Any], language: str) -> Callable[..., Any]:
    is_pure = getattr(apply, "_filter_name", "") in _PURE
    return lru_cache(maxsize=1024, typed=True)(apply) if is_pure else apply


class Expressions:
    """Each method takes the name of the variable that holds the scope, and returns source."""

    def __init__(self, language: str) -> None:
        self.language = language
        helpers = (runtime.find, runtime.show, runtime.holds, runtime.keep_safe, runtime.Loop)
        self.globals: dict[str, Any] = {helper.__name__: helper for helper in helpers}

    def constant(self, value: object) -> str:
        name = f"constant{len(self.globals)}"
        self.globals[name] = value
        return name

    def value(self, expression: Any, scope: str, missing: str | None = "") -> str:
        source = self._variable(expression.var, scope, missing)
        for apply, arguments in expression.filters:
            passed = [source]
            for is_variable, argument in arguments:
                passed.append(
                    self._variable(argument if is_variable else mark_safe(argument), scope)
                )
            if getattr(apply, "needs_autoescape", False):
                name = self.constant(partial(apply, autoescape=True))
            else:
                name = self.constant(_remembering(apply, self.language))
            if getattr(apply, "is_safe", False):
                name, passed = "keep_safe", [name, *passed]
            source = f"{name}({', '.join(passed)})"
        return source

    def values(self, named: dict[str, FilterExpression], scope: str) -> str:
        """As a dictionary."""
        pairs = (f"{name!r}: {self.value(value, scope)}" for name, value in named.items())
        return "{" + ", ".join(pairs) + "}"

    def condition(self, test: Any, scope: str) -> str:
        if test.id == "literal":
            return self.value(test.value, scope, missing=None)
        left = self.condition(test.first, scope)
        if test.id == "not":
            return f"(not {left})"
        right = self.condition(test.second, scope)
        if test.id in _PLAIN:
            return f"({left} {test.id} {right})"
        return f"holds({self.constant(_FALLIBLE[test.id])}, {left}, {right})"

    def _variable(self, variable: Any, scope: str, missing: str | None = "") -> str:
        if not isinstance(variable, Variable):
            return self.constant(variable)
        if not variable.lookups:
            return self.constant(variable.resolve(Context()))
        name, *path = variable.lookups
        if name in ("True", "False", "None"):
            return name
        if not path:
            return f"{scope}.get({name!r}, {missing!r})"
        # Most paths are plain attributes. Any other comes to something callable, or to `find`.
        plain = f"{scope}.get({name!r})"
        for step in path:
            plain = f"getattr({plain}, {step!r}, find)"
        in_full = f"find({scope}, {name!r}, {tuple(path)!r}, {missing!r})"
        return f"({in_full} if callable(found := {plain}) else found)"
