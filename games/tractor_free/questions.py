"""What a free table's host decides, and the deal that follows from it."""

from collections.abc import Sequence

from games.cards.deck import FACES
from games.core.questionnaire import Question, Questionnaire
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.tractor_free.rules import Rules

_QUESTIONS = (
    Question("decks", _("How many decks do you use?")),
    Question("kitty", _("How many cards are buried?")),
    Question("max_players", _("How many may play?")),
    Question("deal_ms", _("Time between dealt cards (ms)")),
)


class FreeQuestionnaire(Questionnaire[Rules]):
    def questions(self, rules: Rules) -> Sequence[Question]:
        return _QUESTIONS

    def example(self, rules: Rules) -> Sequence[Text]:
        dealt = len(FACES) * rules.decks - rules.kitty
        needs = Text(_("%(decks)s decks need at least %(decks)s players."), decks=rules.decks)
        return [
            *([needs] if rules.decks > rules.min_players else []),
            *(_shares(dealt, size) for size in rules.sizes),
            Text(_("The deal takes %(seconds)s s."), seconds=round(dealt * rules.deal_ms / 1000)),
        ]


def _shares(cards: int, players: int) -> Text:
    each, over = divmod(cards, players)
    if not over:
        return Text(_("%(players)s players get %(each)s cards each."), players=players, each=each)
    said = _("%(players)s players get %(each)s or %(more)s cards, so the hands are uneven.")
    return Text(said, players=players, each=each, more=each + 1)
