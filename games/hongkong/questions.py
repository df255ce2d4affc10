"""What Hong Kong tables differ on, with the payments and the fan that follow from the answers."""

from collections.abc import Sequence

from games.core.moves import Seat
from games.core.questionnaire import Chart, Question, Questionnaire
from games.core.text import Param, Text
from games.core.text import gettext_noop as _
from games.hongkong import payments
from games.hongkong.patterns import fan_table
from games.hongkong.rules import OLD_STYLE, Rules

_MINIMUM = Question("min_fan", _("How many fan does a hand need to win?"))
_LIMIT = Question("limit_fan", _("At how many fan do payments stop?"))
_OLD_STYLE_QUESTIONS = (
    _MINIMUM,
    _LIMIT,
    Question("ladder", _("How fast do payments grow?")),
    Question("payment", _("Who pays when a discard wins?")),
)
_HOUSE_QUESTIONS = (_MINIMUM, _LIMIT, Question("kong_chips", _("How many chips does a kong earn?")))

_DEALER, _WINNER, _DISCARDER, _BYSTANDER = range(4)
_EXAMPLE_FAN = 5
"""This is the lowest fan at which the two ladders differ."""


class HongKongQuestionnaire(Questionnaire[Rules]):
    def first_preset(self, language: str) -> str | None:
        return OLD_STYLE if language == "zh-hant" else None

    def questions(self, rules: Rules) -> Sequence[Question]:
        return _OLD_STYLE_QUESTIONS if rules.is_old_style else _HOUSE_QUESTIONS

    def without_effect(self, rules: Rules) -> set[str]:
        is_moot = {
            "flowers_count": not rules.min_fan,
            "liability.twelve_flush": "twelve_tiles" in rules.liability,
            "liability.nine_tiles": rules.payment == "full",
            "liability.fresh_tile": rules.payment == "full",
        }
        return super().without_effect(rules) | {name for name, holds in is_moot.items() if holds}

    def example(self, rules: Rules) -> Sequence[Text]:
        fans = _paid_fans(rules)
        shown = {fans[0], fans[-1]} | ({_EXAMPLE_FAN} & {*fans})
        lines = [_payment(rules, fan) for fan in sorted(shown)]
        if rules.kong_chips:
            said = _("A kong brings %(chips)s in all.")
            lines.append(Text(said, chips=payments.for_kongs(rules, [_WINNER])[_WINNER]))
        return lines

    def charts(self, rules: Rules) -> Sequence[Chart]:
        patterns: list[tuple[Param, Param]] = [
            (Text(each.name), Text(_("Limit hand")) if each.is_limit else each.fan)
            for each in fan_table(rules).values()
        ]
        return [_payment_chart(rules), Chart(Text(_("Fan for each pattern")), (), patterns)]


def _paid_fans(rules: Rules) -> range:
    """Return each number of fan that has a payment of its own."""
    return range(min(rules.min_fan, rules.limit_fan), rules.limit_fan + 1)


def _owed(
    rules: Rules, fan: int, discarder: Seat | None = None, winner: Seat = _WINNER
) -> list[int]:
    return [-change for change in payments.for_win(rules, fan, _DEALER, winner, discarder)]


def _payment(rules: Rules, fan: int) -> Text:
    drawn, thrown = _owed(rules, fan), _owed(rules, fan, _DISCARDER)
    if drawn[_DEALER] != drawn[_BYSTANDER]:
        said = _(
            "%(fan)s fan, not the dealer's: the discarder pays %(discarder)s."
            " On a self-draw the dealer pays %(dealer)s, and the others %(each)s each."
        )
    elif thrown[_BYSTANDER]:
        said = _(
            "%(fan)s fan: the discarder pays %(discarder)s, and the other two %(others)s each."
            " On a self-draw all pay %(each)s each."
        )
    else:
        said = _(
            "%(fan)s fan: the discarder pays %(discarder)s. On a self-draw all pay %(each)s each."
        )
    return Text(
        said,
        fan=fan,
        discarder=thrown[_DISCARDER],
        others=thrown[_BYSTANDER],
        dealer=drawn[_DEALER],
        each=drawn[_BYSTANDER],
    )


def _payment_chart(rules: Rules) -> Chart:
    lowest = _paid_fans(rules)[0]
    # A flower win needs no minimum, so it may be paid for fewer fan than any other hand.
    if flower_win := fan_table(rules).get("seven_flowers"):
        lowest = min(lowest, flower_win.fan)
    fans = range(lowest, rules.limit_fan + 1)
    columns = {_("From the discarder"): [_owed(rules, f, _DISCARDER)[_DISCARDER] for f in fans]}
    if _owed(rules, lowest, _DISCARDER)[_BYSTANDER]:
        others = [_owed(rules, fan, _DISCARDER)[_BYSTANDER] for fan in fans]
        columns[_("The other two each pay")] = others
    columns[_("Self-draw: each pays")] = [_owed(rules, fan)[_BYSTANDER] for fan in fans]
    if not rules.is_old_style:
        columns[_("Self-draw: to or from the dealer")] = [_owed(rules, f)[_DEALER] for f in fans]
        to_dealer = [_owed(rules, fan, _DISCARDER, _DEALER)[_DISCARDER] for fan in fans]
        columns[_("The discarder pays the dealer")] = to_dealer
    rows = list(zip(fans, *columns.values(), strict=True))
    return Chart(Text(_("Payments")), [Text(_("Fan")), *map(Text, columns)], rows)
