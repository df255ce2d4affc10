"""A template's tags as the statements of a function."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any

from django.template import Engine, Node, Template, defaulttags
from django.template.base import TextNode, VariableNode
from django.template.library import SimpleNode
from django.template.loader_tags import IncludeNode
from django.templatetags.i18n import BlockTranslateNode, TranslateNode
from django.templatetags.static import StaticNode
from django.utils import translation

from lobby.rendering.compiler import runtime
from lobby.rendering.compiler.expressions import Expressions
from lobby.templatetags.memoize import MemoizeNode

Render = Callable[[runtime.Scope], str]

_LINE_BREAK = re.compile(r" *\n[ \n]*")


class _Unknown(Exception):
    """A tag that is not compiled, and may depend on those around it."""


@lru_cache(maxsize=2048)
def compiled(name: str, language: str) -> Render:
    """To be called with that language active."""
    template = Engine.get_default().get_template(name)
    try:
        with translation.override(language):
            return _Compiler(template, language).function(template.nodelist)
    except _Unknown:
        return lambda scope: template.render(runtime.context(scope))


class _Compiler(Expressions):
    """Scopes are dictionaries, named by how deeply they are nested."""

    def __init__(self, template: Template, language: str) -> None:
        super().__init__(language)
        self.template = template

    def function(self, nodes: Iterable[Node]) -> Render:
        body = ["html = []", *self._nodes(nodes, "scope"), "return ''.join(html)"]
        source = "\n".join(["def render(scope):", *_indented(body)])
        # The source is made of the hall's own templates, and of nothing that a player wrote.
        exec(compile(source, f"<{self.template.name}>", "exec"), self.globals)
        render: Render = self.globals["render"]
        return render

    def _nodes(self, nodes: Iterable[Any], scope: str) -> Iterator[str]:
        inner = f"{scope}_"
        for node in nodes:
            match node:
                case defaulttags.LoadNode() | defaulttags.CommentNode():
                    pass
                case defaulttags.IfNode():
                    yield from self._if(node, scope)
                case defaulttags.ForNode(is_reversed=False):
                    yield from self._for(node, scope, inner)
                case defaulttags.WithNode():
                    yield f"{inner} = {scope} | {self.values(node.extra_context, scope)}"
                    yield from self._nodes(node.nodelist, inner)
                case _:
                    yield f"html.append({self._html(node, scope)})"

    def _if(self, node: Any, scope: str) -> Iterator[str]:
        for number, (test, nodes) in enumerate(node.conditions_nodelists):
            keyword = "elif" if number else "if"
            yield f"{keyword} {self.condition(test, scope)}:" if test else "else:"
            yield from _indented(self._nodes(nodes, scope))

    def _for(self, node: Any, scope: str, inner: str) -> Iterator[str]:
        loop, targets = f"{inner}loop", ", ".join(f"{inner}[{name!r}]" for name in node.loopvars)
        yield f"{loop} = Loop.over({self.value(node.sequence, scope, missing=None)}, {scope})"
        yield f"{inner} = {scope} | {{'forloop': {loop}}}"
        yield f"for {loop}.counter0, ({targets}) in enumerate({loop}.items):"
        yield from _indented(self._nodes(node.nodelist_loop, inner))
        if node.nodelist_empty:
            yield f"if not len({loop}.items):"
            yield from _indented(self._nodes(node.nodelist_empty, scope))

    def _html(self, node: Any, scope: str) -> str:
        match node:
            case TextNode():
                # Indentation would be a third of every push.
                return repr(_LINE_BREAK.sub("\n", node.s))
            case VariableNode():
                return f"show({self.value(node.filter_expression, scope)})"
            case TranslateNode(asvar=None) if _is_literal(node.filter_expression):
                return repr(runtime.by_django(self.template, node, {}))
            case BlockTranslateNode(asvar=None, counter=None, message_context=None):
                return self._sentence(node, scope)
            case IncludeNode(isolated_context=False):
                return self._include(node, scope)
            case SimpleNode(target_var=None) if not node.kwargs:
                passed = [scope] if node.takes_context else []
                passed += [self.value(argument, scope) for argument in node.args]
                return f"show({self.constant(node.func)}({', '.join(passed)}))"
            case MemoizeNode():
                recall, block = (
                    self.constant(node.recall),
                    self.constant(self.function(node.nodelist)),
                )
                values = self.values(node.values, scope)
                return f"{recall}({scope}['game'], {self.language!r}, {values}, {block})"
            case defaulttags.URLNode(asvar=None) | StaticNode(varname=None):
                return f"{self.constant(partial(runtime.by_django, self.template, node))}({scope})"
        raise _Unknown

    def _sentence(self, node: Any, scope: str) -> str:
        message, names = node.render_token_list(node.singular)
        given = {name: self.value(value, scope) for name, value in node.extra_context.items()}
        shown = (
            f"{name!r}: show({given.get(name, f'{scope}.get({name!r}, str())')})" for name in names
        )
        return f"{translation.gettext(message)!r} % {{{', '.join(shown)}}}"

    def _include(self, node: Any, scope: str) -> str:
        render = f"{self.constant(compiled)}({self.value(node.template, scope)}, {self.language!r})"
        if node.extra_context:
            return f"{render}({scope} | {self.values(node.extra_context, scope)})"
        return f"{render}({scope})"


def _is_literal(expression: Any) -> bool:
    return not (expression.filters or getattr(expression.var, "lookups", None))


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines] or ["    pass"]
