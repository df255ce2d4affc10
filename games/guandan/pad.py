"""Guandan on a score pad, which takes each hand's finishing order."""

from random import Random

from games.core.inputs import Json
from games.core.moves import Seat
from games.core.pad import SEAT_CHOICES, Answers, Board, Note, PadResult, Question, ScorePad
from games.core.text import Reason, Refused, Text
from games.core.text import gettext_noop as _
from games.guandan import levels, settlement
from games.guandan.levels import Standing
from games.guandan.rules import SEATING, TEAMS, Rules


class Why(Reason):
    OUT_TWICE = _("A player goes out only once. Choose someone else for each place.")


class GuandanPad(ScorePad[Rules]):
    lead_question = "first"

    def opening(self, rules: Rules, rng: Random) -> Json:
        return levels.opening(rules, rng).to_json()

    def board(self, rules: Rules, standing: Json) -> Board:
        now = Standing.from_json(standing)
        return Board(
            headline=(Text(_("Level %(level)s"), level=now.level),),
            levels=now.levels,
            playing_team=now.owner,
            remarks=tuple(
                Text(_("Failures at A: %(count)s"), count=fails) if fails else None
                for fails in now.fails
            ),
        )

    def questions(self, rules: Rules, standing: Json) -> list[Question]:
        skippable = Text(_("Leave this out if partners came first and second."))
        return [
            Question("first", Text(_("First out")), SEAT_CHOICES),
            Question("second", Text(_("Second out")), SEAT_CHOICES),
            Question("third", Text(_("Third out")), SEAT_CHOICES, help=skippable),
        ]

    def settle(self, rules: Rules, standing: Json, answers: Answers) -> PadResult:
        before, order = Standing.from_json(standing), _order(answers)
        passed = levels.passes_ace(before, order)
        after = before if passed else levels.advance(before, order, rules)
        shares = settlement.shares(order)
        notes = [Note(Text(settlement.OUTCOMES[shares[s].outcome]), s) for s in order[:3]]
        if any(levels.was_sent_back(before, after, side) for side in TEAMS):
            notes.append(Note(Text(_("Three failures at A: back to 2"))))
        champions = SEATING.teams[SEATING.team(order[0])] if passed else ()
        return PadResult(shares, after.to_json(), tuple(notes), champions)


def _order(answers: Answers) -> list[Seat]:
    order = [int(answers.choice("first")), int(answers.choice("second"))]
    is_double_win = order[1] == SEATING.partner(order[0])
    if not is_double_win and order[0] != order[1]:
        order.append(int(answers.choice("third")))
    if len(set(order)) < len(order):
        raise Refused(Why.OUT_TWICE)
    return order if is_double_win else [*order, *set(SEATING.seats).difference(order)]
