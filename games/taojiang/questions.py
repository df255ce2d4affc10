"""What Taojiang tables differ on, with hands and payments that show what each answer does."""

from collections.abc import Sequence

from games.core.moves import Seat
from games.core.questionnaire import Chart, Question, Questionnaire
from games.core.text import Param, Text, listed
from games.core.text import gettext_noop as _
from games.mahjong.tiles import parse
from games.taojiang import payments, scoring
from games.taojiang.rules import Rules
from games.taojiang.scoring import COMBINED_FAN, PATTERNS, By, Score, Setting

_QUESTIONS = (
    Question(
        "false_win",
        _("Is a false win paid for?"),
        {False: _("No, the table refuses it"), True: _("Yes, it pays everyone")},
    ),
    Question("discard_pays", _("How much does the discarder pay?")),
    Question("big_hand_pair", _("Which pair may all pungs or a full flush have?")),
    Question("hard_kings", _("How many kings may stand for themselves in a hard hand?")),
)

_WINNER, _PAYER = 0, 1
_EARTH = "1p"
_PLAIN_WITH_A_KING = "123p456m789m345s55s"
_PUNGS_WITHOUT_EYES = "111m444m777p999s33s"
_CHARTED_FANS = (1, 2, 4, 6, 8)


class TaojiangQuestionnaire(Questionnaire[Rules]):
    def questions(self, rules: Rules) -> Sequence[Question]:
        return _QUESTIONS

    def example(self, rules: Rules) -> Sequence[Text]:
        return [
            _worked(rules, _("A plain win whose one king stands for itself"), _PLAIN_WITH_A_KING),
            _worked(rules, _("All pungs with no king and a pair of threes"), _PUNGS_WITHOUT_EYES),
            Text(_("The bird then doubles the shares that it hits.")),
        ]

    def charts(self, rules: Rules) -> Sequence[Chart]:
        patterns: list[tuple[Param, Param]] = [(Text(p.name), p.fan) for p in PATTERNS.values()]
        patterns += [
            (listed([Text(p.name) for key, p in PATTERNS.items() if key in keys]), fan)
            for keys, fan in COMBINED_FAN.items()
        ]
        soft, hard = (Score(frozenset({"plain"}), is_hard, ()).fan for is_hard in (False, True))
        patterns.append((Text(_("A hard hand")), f"×{hard // soft}"))
        ways = {
            _("Self-draw: each pays"): (By.DRAW, None),
            _("From the discarder"): (By.DISCARD, _PAYER),
            _("A robbed kong's owner pays"): (By.ROB, _PAYER),
        }
        rows = [(fan, *(_owed(rules, fan, *way) for way in ways.values())) for fan in _CHARTED_FANS]
        return [
            Chart(Text(_("Payments before the bird")), [Text(_("Fan")), *map(Text, ways)], rows),
            Chart(Text(_("The patterns (门子)")), (), patterns),
        ]


def _owed(rules: Rules, fan: int, by: By, payer: Seat | None) -> int:
    return -payments.for_win(rules, by, fan, _WINNER, payer, bird=None)[_PAYER]


def _worked(rules: Rules, name: str, tiles: str) -> Text:
    *hand, last = parse(tiles)
    setting = Setting(rules, _EARTH)
    if not (drawn := scoring.score(hand, last, By.DRAW, setting)):
        return Text(_("%(hand)s does not win."), hand=Text(name))
    each = _owed(rules, drawn.fan, By.DRAW, None)
    if not (thrown := scoring.score(hand, last, By.DISCARD, setting)):
        said = _("%(hand)s is %(fan)s fan. It wins only by self-draw, and all pay %(each)s each.")
        return Text(said, hand=Text(name), fan=drawn.fan, each=each)
    said = _(
        "%(hand)s is %(fan)s fan. The discarder pays %(discarder)s."
        " On a self-draw all pay %(each)s each."
    )
    discarder = _owed(rules, thrown.fan, By.DISCARD, _PAYER)
    return Text(said, hand=Text(name), fan=drawn.fan, discarder=discarder, each=each)
