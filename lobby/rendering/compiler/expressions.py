"""Compiling a template's variables, filters and conditions to Python expressions."""

import operator
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any

from django.template import Context
from django.template.base import FilterExpression, Variable
from django.utils.safestring import SafeString, mark_safe

from games.core.text import Text
from lobby.rendering.compiler import runtime

_PYTHON_OPERATORS = ("and", "or", "==", "!=", "is", "is not")
_FALLIBLE_OPERATORS = {
    "in": lambda item, items: item in items,
    "not in": lambda item, items: item not in items,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
"""These operators may raise TypeError, which a template's condition treats as false."""
_PURE_FILTERS = ("say", "translated", "capfirst", "yesno")
"""The result of these filters depends only on their arguments and the language."""
_IMMUTABLE_TYPES = frozenset({str, SafeString, Text, bool, int, type(None)})


@cache
def _cached_filter(function: Callable[..., Any], language: str) -> Callable[..., Any]:
    """Return the filter with a cache for this language, or unchanged if it is not pure."""
    if getattr(function, "_filter_name", "") not in _PURE_FILTERS:
        return function
    cached = lru_cache(maxsize=1024, typed=True)(function)

    def apply(value: Any, *args: Any) -> Any:
        # Any other value may change between renders, even if it is hashable.
        if type(value) not in _IMMUTABLE_TYPES:
            return function(value, *args)
        try:
            return cached(value, *args)
        except TypeError:
            # The filter's argument, or a parameter of the `Text`, is unhashable.
            return function(value, *args)

    return apply


class ExpressionCompiler:
    """Each method returns Python source. `scope` names the variable that holds the context."""

    def __init__(self, language: str) -> None:
        self.language = language
        helpers = (
            runtime.resolve,
            runtime.to_html,
            runtime.plain_html,
            runtime.compare,
            runtime.keep_safe,
            runtime.ForLoop,
        )
        self.globals: dict[str, Any] = {helper.__name__: helper for helper in helpers}

    def html(self, source: str) -> str:
        """Return the source of a value as HTML. Most are plain, and need no call of Python code."""
        is_plain = f"type(shown := {source}) in {self.constant(runtime.PLAIN_TYPES)}"
        return f"(plain_html(shown) if {is_plain} else to_html(shown))"

    def constant(self, value: object) -> str:
        """Store a value among the compiled function's globals, and return its name there."""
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
                name = self.constant(_cached_filter(apply, self.language))
            if getattr(apply, "is_safe", False):
                name, passed = "keep_safe", [name, *passed]
            source = f"{name}({', '.join(passed)})"
        return source

    def values(self, named: dict[str, FilterExpression], scope: str) -> str:
        """Return the source of a dictionary of these expressions."""
        pairs = (f"{name!r}: {self.value(value, scope)}" for name, value in named.items())
        return "{" + ", ".join(pairs) + "}"

    def condition(self, test: Any, scope: str) -> str:
        if test.id == "literal":
            return self.value(test.value, scope, missing=None)
        left = self.condition(test.first, scope)
        if test.id == "not":
            return f"(not {left})"
        right = self.condition(test.second, scope)
        if test.id in _PYTHON_OPERATORS:
            return f"({left} {test.id} {right})"
        return f"compare({self.constant(_FALLIBLE_OPERATORS[test.id])}, {left}, {right})"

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
        # Most paths are plain attributes, so those are tried first. A method or a missing
        # attribute gives a callable here, and the path is then resolved by Django's full rules.
        plain = f"{scope}.get({name!r})"
        for step in path:
            plain = f"getattr({plain}, {step!r}, resolve)"
        resolved = f"resolve({scope}, {name!r}, {tuple(path)!r}, {missing!r})"
        return f"({resolved} if callable(found := {plain}) else found)"
