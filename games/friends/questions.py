"""What tables of Finding Friends differ on, and the deal and the scores under the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.cards.deck import FACES
from games.core.questionnaire import Chart, Question, Questionnaire
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.friends import standing
from games.friends.rules import SIZES, Rules
from games.friends.standing import Standing
from games.shengji import questions, scoring
from games.shengji.units import TRIPLE

_QUESTIONS = (
    Question("players", _("How many of you are playing?")),
    Question("teams", _("How are the sides chosen?")),
    Question("decks", _("How many decks do you use?")),
    questions.LAST_LEVEL,
)
_CALL_SWITCHES = {"callable", "join_twice", "short_team_bonus"}
_DEAL_COLUMNS = (
    _("Number of players"),
    _("Number of decks"),
    _("Cards each"),
    _("Cards in the kitty"),
    _("Dealer's side"),
)


class FriendsQuestionnaire(Questionnaire[Rules]):
    def questions(self, rules: Rules) -> Sequence[Question]:
        return _QUESTIONS

    def without_effect(self, rules: Rules) -> set[str]:
        idle = super().without_effect(rules)
        if rules.has_fixed_teams:
            idle |= _CALL_SWITCHES
        if rules.deck_count < TRIPLE.width:
            idle.add("protect_sets")
        return idle

    def example(self, rules: Rules) -> Sequence[Text]:
        return [_deal_example(rules), *_win_examples(rules), questions.shut_out_example(rules)]

    def charts(self, rules: Rules) -> Sequence[Chart]:
        # A room may grow or shrink under the same rules, so the charts cover every size.
        sizes = [size for size in SIZES if not (rules.has_fixed_teams and size % 2)]
        tables = [replace(rules, players=size) for size in sizes]
        deals = [
            (each.players, each.deck_count, _hand_size(each), each.kitty_size, each.players // 2)
            for each in tables
        ]
        deck_counts = sorted({each.deck_count for each in tables})
        return [
            Chart(Text(_("The deal")), [Text(column) for column in _DEAL_COLUMNS], deals),
            _bands_chart(deck_counts),
            questions.multiplier_chart(rules, max(deck_counts)),
        ]


def _bands_chart(deck_counts: Sequence[int]) -> Chart:
    """Return the bands of the result, with a column of points for each number of decks."""
    columns = [Text(_("%(decks)s decks"), decks=decks) for decks in deck_counts]
    rows = [
        (*(band[0] for band in alike), Text(_("%(side)s +%(gain)s"), side=winners, gain=gain))
        for alike in zip(*map(questions.bands, deck_counts), strict=True)
        for _span, winners, gain in alike[:1]
    ]
    title = Text(_("The attackers' points, and who rises"))
    return Chart(title, [*columns, Text(_("Levels gained"))], rows)


def _hand_size(rules: Rules) -> int:
    return (len(FACES) * rules.deck_count - rules.kitty_size) // rules.players


def _deal_example(rules: Rules) -> Text:
    said = _(
        "%(players)s players with %(decks)s decks get %(each)s cards each, and %(kitty)s are"
        " buried. The attackers need %(points)s points."
    )
    return Text(
        said,
        players=rules.players,
        decks=rules.deck_count,
        each=_hand_size(rules),
        kitty=rules.kitty_size,
        points=scoring.points_to_win(rules.deck_count),
    )


def _win_examples(rules: Rules) -> Iterator[Text]:
    """Yield what a narrow win is worth to a full team, and to a dealer who found no friend."""
    total, levels = scoring.points_per_level(rules.deck_count), Standing.opening(rules).levels
    dealer, friend, attacker = 0, 2, 1
    team = range(dealer, rules.players - 1, 2)
    scores = standing.outcome(levels, dealer, team, total, rules).scores
    said = _(
        "If they take %(total)s, the dealer scores %(dealer)s, each friend scores %(friend)s,"
        " and each attacker loses %(attacker)s."
    )
    yield Text(
        said, total=total, dealer=scores[dealer], friend=scores[friend], attacker=-scores[attacker]
    )
    if not rules.has_fixed_teams:
        alone = standing.outcome(levels, dealer, [dealer], total, rules)
        said = _("With no friend at all, the dealer would score %(dealer)s for that.")
        yield Text(said, dealer=alone.scores[dealer])
