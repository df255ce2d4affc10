"""Compiling a template's tags to the statements of a Python function."""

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
from django.utils.html import strip_spaces_between_tags

from lobby.rendering.compiler import runtime
from lobby.rendering.compiler.expressions import ExpressionCompiler
from lobby.templatetags.memoize import MemoizeNode

Render = Callable[[runtime.Scope], str]

_INDENTATION = re.compile(r" *\n[ \n]*")
_PREFORMATTED = re.compile(r"<(pre|textarea)\b", re.IGNORECASE)


class UnsupportedTag(Exception):
    """A tag that cannot be compiled. It may rely on other tags, so Django renders the template."""


@lru_cache(maxsize=2048)
def compiled(name: str, language: str, keeps_indentation: bool = False) -> Render:
    """Return a function that renders the template. Call it with that language active."""
    template = Engine.get_default().get_template(name)
    try:
        return compile_template(template, language, keeps_indentation)
    except UnsupportedTag:
        return lambda scope: template.render(runtime.make_context(scope))


def compile_template(template: Template, language: str, keeps_indentation: bool = False) -> Render:
    """Compile a template, or raise `UnsupportedTag`.

    Indentation and blank lines are dropped, because they would be a third of every push. A template
    with a `<pre>` or a `<textarea>` keeps them, and so does each template that it includes.
    """
    keeps_indentation = keeps_indentation or bool(_PREFORMATTED.search(template.source))
    with translation.override(language):
        return _Compiler(template, language, keeps_indentation).function(template.nodelist)


class _Compiler(ExpressionCompiler):
    """Each scope is a dictionary, whose name gains an underscore at each level of nesting."""

    def __init__(self, template: Template, language: str, keeps_indentation: bool) -> None:
        super().__init__(language)
        self.template, self.keeps_indentation = template, keeps_indentation
        self.is_after_newline = False
        """This is True where the HTML so far ends in a newline, whichever branches were taken."""

    def function(self, nodes: Iterable[Node]) -> Render:
        self.is_after_newline = False
        body = ["html = []", *self._nodes(nodes, "scope"), "return ''.join(html)"]
        source = "\n".join(["def render(scope):", *_indented(body)])
        # This is safe because the source comes from the hall's templates, never from a player.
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
                case SimpleNode(target_var=str(name)) if not node.kwargs:
                    # The scope is copied, because it may belong to the template that included this.
                    yield f"{scope} = {scope} | {{{name!r}: {self._call_tag(node, scope)}}}"
                case TextNode():
                    if text := self._text(node.s):
                        yield f"html.append({text!r})"
                case _:
                    yield f"html.append({self._html(node, scope)})"
                    self.is_after_newline = False

    def _text(self, text: str) -> str:
        if not self.keeps_indentation:
            text = _INDENTATION.sub("\n", text)
            text = text.removeprefix("\n") if self.is_after_newline else text
        if text:
            self.is_after_newline = text.endswith("\n")
        return text

    def _if(self, node: Any, scope: str) -> Iterator[str]:
        before = after = self.is_after_newline
        for number, (test, nodes) in enumerate(node.conditions_nodelists):
            keyword = "elif" if number else "if"
            yield f"{keyword} {self.condition(test, scope)}:" if test else "else:"
            self.is_after_newline = before
            yield from _indented(self._nodes(nodes, scope))
            after &= self.is_after_newline
        self.is_after_newline = after

    def _for(self, node: Any, scope: str, inner: str) -> Iterator[str]:
        loop, targets = f"{inner}loop", ", ".join(f"{inner}[{name!r}]" for name in node.loopvars)
        yield f"{loop} = ForLoop.over({self.value(node.sequence, scope, missing=None)}, {scope})"
        yield f"{inner} = {scope} | {{'forloop': {loop}}}"
        yield f"for {loop}.counter0, ({targets}) in enumerate({loop}.items):"
        # A round follows either what precedes the loop, or the round before.
        last = node.nodelist_loop[-1:]
        self.is_after_newline &= any(_ends_in_newline(each) for each in last)
        is_kept = self.is_after_newline and not node.nodelist_empty
        yield from _indented(self._nodes(node.nodelist_loop, inner))
        self.is_after_newline = False
        if node.nodelist_empty:
            yield f"if not len({loop}.items):"
            yield from _indented(self._nodes(node.nodelist_empty, scope))
        self.is_after_newline = is_kept

    def _html(self, node: Any, scope: str) -> str:
        match node:
            case VariableNode():
                return self.html(self.value(node.filter_expression, scope))
            case TranslateNode(asvar=None) if _is_literal(node.filter_expression):
                return repr(runtime.render_with_django(self.template, node, {}))
            case BlockTranslateNode(asvar=None, counter=None, message_context=None):
                return self._block_translate(node, scope)
            case IncludeNode(isolated_context=False):
                return self._include(node, scope)
            case SimpleNode(target_var=None) if not node.kwargs:
                return f"to_html({self._call_tag(node, scope)})"
            case defaulttags.SpacelessNode():
                block = self.constant(self.function(node.nodelist))
                return f"{self.constant(strip_spaces_between_tags)}({block}({scope}).strip())"
            case MemoizeNode():
                recall, block = (
                    self.constant(node.recall),
                    self.constant(self.function(node.nodelist)),
                )
                values = self.values(node.values, scope)
                return f"{recall}({scope}['game'], {self.language!r}, {values}, {block})"
            case defaulttags.URLNode(asvar=None) | StaticNode(varname=None):
                render = partial(runtime.render_with_django, self.template, node)
                return f"{self.constant(render)}({scope})"
        raise UnsupportedTag(node.token.contents)

    def _call_tag(self, node: Any, scope: str) -> str:
        passed = [scope] if node.takes_context else []
        passed += [self.value(argument, scope) for argument in node.args]
        return f"{self.constant(node.func)}({', '.join(passed)})"

    def _block_translate(self, node: Any, scope: str) -> str:
        message, names = node.render_token_list(node.singular)
        given = {name: self.value(value, scope) for name, value in node.extra_context.items()}
        shown = (
            f"{name!r}: to_html({given.get(name, f'{scope}.get({name!r}, str())')})"
            for name in names
        )
        return f"{translation.gettext(message)!r} % {{{', '.join(shown)}}}"

    def _include(self, node: Any, scope: str) -> str:
        name = self.value(node.template, scope)
        render = f"{self.constant(compiled)}({name}, {self.language!r}, {self.keeps_indentation})"
        if node.extra_context:
            return f"{render}({scope} | {self.values(node.extra_context, scope)})"
        return f"{render}({scope})"


def _ends_in_newline(node: Node) -> bool:
    return isinstance(node, TextNode) and node.s.rstrip(" ").endswith("\n")


def _is_literal(expression: Any) -> bool:
    return not (expression.filters or getattr(expression.var, "lookups", None))


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines] or ["    pass"]
