"""Finding the questions that matter, by trying every answer to each."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace

from games.core.scorer import Choice, Question
from games.core.text import Refused

ResultOf = Callable[[str, str], Hashable]
"""This gives the result with one question answered that way, or raises `Refused`."""

USUAL_WAYS = 2
"""A game lists a discard and a self-draw first among its ways of winning."""


def that_matter(asked: Iterable[Question], result_of: ResultOf) -> Iterator[Question]:
    """Yield each question whose possible answers do not all give the same result."""
    for question in asked:
        results = _results(question, result_of)
        if len(set(results.values())) > 1:
            yield replace(question, choices=tuple(_offered(question, results)))


def that_mend(asked: Iterable[Question], result_of: ResultOf) -> Iterator[Question]:
    """Yield each question to which another answer would make an impossible win possible."""
    for question in asked:
        if results := _results(question, result_of):
            yield replace(question, choices=tuple(_offered(question, results)))


def _results(question: Question, result_of: ResultOf) -> dict[str, Hashable]:
    results = {}
    for choice in question.choices:
        try:
            results[choice.value] = result_of(question.key, choice.value)
        except Refused:
            continue
    return results


def _offered(question: Question, results: dict[str, Hashable]) -> Iterator[Choice]:
    """Yield the possible choices, less any rare way of winning that counts like an earlier one."""
    earlier: set[Hashable] = set()
    for place, choice in enumerate(question.choices):
        if choice.value in results:
            is_rare = question.key == "by" and place >= USUAL_WAYS
            is_needless = is_rare and results[choice.value] in earlier
            earlier.add(results[choice.value])
            if not is_needless or choice.value == question.value:
                yield choice
        elif choice.value == question.value:
            yield choice
