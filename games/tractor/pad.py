"""Tractor on a score pad, which takes the attackers' points for each hand."""

from random import Random

from games.core.inputs import Json
from games.core.pad import SEAT_CHOICES, Answers, Board, Note, PadResult, Question, ScorePad
from games.core.text import Reason, Refused, Text
from games.core.text import gettext_noop as _
from games.shengji.scoring import MIN_CARD_POINTS
from games.tractor import settlement
from games.tractor.rules import SEATING, Rules
from games.tractor.standing import Standing, outcome

POINTS = range(10_000)


class Why(Reason):
    NOT_IN_FIVES = _("Points come in fives, so %(points)s cannot be right.")


class TractorPad(ScorePad[Rules]):
    def opening(self, rules: Rules, rng: Random) -> Json:
        return Standing().to_json()

    def board(self, rules: Rules, standing: Json) -> Board:
        now = Standing.from_json(standing, rules)
        return Board(
            headline=(Text(_("Level %(level)s"), level=now.level),),
            dealer=now.dealer,
            levels=now.levels,
            playing_team=None if now.dealer is None else SEATING.team(now.dealer),
        )

    def questions(self, rules: Rules, standing: Json) -> list[Question]:
        with_kitty = Text(_("Count the multiplied kitty too, if they took the last trick."))
        asked = [
            Question("points", Text(_("How many points did the attackers take?")), help=with_kitty)
        ]
        if Standing.from_json(standing, rules).dealer is None:
            asked.insert(0, Question("dealer", Text(_("Who was the dealer?")), SEAT_CHOICES))
        return asked

    def settle(self, rules: Rules, standing: Json, answers: Answers) -> PadResult:
        before = Standing.from_json(standing, rules)
        dealer = int(answers.choice("dealer")) if before.dealer is None else before.dealer
        total = answers.number("points", POINTS)
        if total % MIN_CARD_POINTS:
            raise Refused(Why.NOT_IN_FIVES, points=total)
        ended = outcome(before.levels, dealer, total, rules)
        shares = settlement.shares(dealer, total, ended)
        notes = (
            Note(Text(_("was the dealer")), dealer),
            Note(Text(_("The attackers took %(points)s"), points=total)),
        )
        champions = tuple(share.seat for share in shares if share.won and ended.match_over)
        return PadResult(shares, ended.after.to_json(), notes, champions)
