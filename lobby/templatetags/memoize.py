"""`{% memoize name=value ... %}` renders a block again only when its values change.

The block sees only those values, the game and the language, so it cannot go stale or show
another player's cards.
"""

import pickle
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.template.context import Context
from django.utils.translation import get_language

register = template.Library()

Values = dict[str, Any]

CACHE_SIZE = 500
"""Most tables share their rules and settings, so this is enough for a full hall."""


class MemoizeNode(template.Node):
    def __init__(self, values: dict[str, FilterExpression], nodelist: NodeList) -> None:
        self.values, self.nodelist = values, nodelist

    def render(self, context: Context) -> str:
        values = {name: value.resolve(context) for name, value in self.values.items()}
        return self.recall(
            context["game"],
            get_language(),
            values,
            lambda own: self.nodelist.render(context.new(own)),
        )

    def recall(
        self, game: object, language: str, values: Values, render: Callable[[Values], str]
    ) -> str:
        # The values are pickled, because lists and dictionaries cannot be keys.
        slot = _slot(self, game, language, pickle.dumps(values))
        if not slot:
            slot.append(render({**values, "game": game, "LANGUAGE_CODE": language}))
        return slot[0]


@lru_cache(maxsize=CACHE_SIZE)
def _slot(*key: object) -> list[str]:
    return []


# Games that were written for the first release call this tag `remember`.
@register.tag("remember")
@register.tag
def memoize(parser: Parser, token: Token) -> MemoizeNode:
    tag, *words = token.split_contents()
    values = token_kwargs(words, parser)
    if words:
        raise template.TemplateSyntaxError(f"{tag} takes name=value, not {words[0]!r}")
    nodelist = parser.parse([f"end{tag}"])
    parser.delete_first_token()
    return MemoizeNode(values, nodelist)
