"""What a free table's host decides, and the deal that follows from it."""

from collections.abc import Sequence

from games.cards.deck import TWO_DECKS
from games.core.questionnaire import Question, Questionnaire
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.tractor_free.rules import Rules

_QUESTIONS = (
    Question("kitty", _("How many cards are buried?")),
    Question("min_players", _("How few may play?")),
    Question("max_players", _("How many may play?")),
    Question("deal_ms", _("Time between dealt cards (ms)")),
)


class FreeQuestionnaire(Questionnaire[Rules]):
    def questions(self, rules: Rules) -> Sequence[Question]:
        return _QUESTIONS

    def example(self, rules: Rules) -> Sequence[Text]:
        dealt = len(TWO_DECKS) - rules.kitty
        sizes = range(rules.min_players, rules.max_players + 1)
        return [
            *(_shares(dealt, size) for size in sizes),
            Text(_("The deal takes %(seconds)s s."), seconds=round(dealt * rules.deal_ms / 1000)),
        ]


def _shares(cards: int, players: int) -> Text:
    each, over = divmod(cards, players)
    if not over:
        return Text(_("%(players)s players get %(each)s cards each."), players=players, each=each)
    said = _("%(players)s players get %(each)s or %(more)s cards, so the hands are uneven.")
    return Text(said, players=players, each=each, more=each + 1)
