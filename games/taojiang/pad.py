"""Taojiang mahjong on a score pad, which takes each hand's fan and its bird."""

from collections.abc import Sequence
from random import Random

from games.core.inputs import Json
from games.core.moves import Seat
from games.core.pad import (
    SEAT_CHOICES,
    Answers,
    Board,
    Choice,
    Note,
    PadResult,
    Question,
    ScorePad,
)
from games.core.results import Share
from games.core.scorer import Outcome
from games.core.text import Refused, Text
from games.core.text import gettext_noop as _
from games.mahjong import pad
from games.mahjong.seating import SEATS
from games.taojiang import match, payments
from games.taojiang.rules import MATCH_HANDS, Rules
from games.taojiang.scoring import By

USUAL_FAN = (1, 2, 3, 4, 5, 6, 8, 10, 12)
FAN = pad.FAN[1:]
NO_BIRD = "none"
BIRDS = (
    *(Choice(numbers[0], numbers) for numbers in ("1·5·9", "2·6", "3·7", "4·8")),
    Choice(NO_BIRD, Text(_("No bird"))),
)
"""The numbers of one choice hit the same seats, so the first stands for them all."""


class TaojiangPad(ScorePad[Rules]):
    lead_question = pad.WINNER.name

    def opening(self, rules: Rules, rng: Random) -> Json:
        return match.opening()

    def board(self, rules: Rules, standing: Json) -> Board:
        left = Text(_("Hands left: %(count)s"), count=MATCH_HANDS - len(standing["sheet"]))
        return Board((left,), standing["dealer"])

    def questions(self, rules: Rules, standing: Json) -> list[Question]:
        on_a_kong = (Choice("", Text(_("No"))), Choice("yes", Text(_("Yes"))))
        asked = [
            pad.WINNER,
            pad.PAYER,
            Question("fan", pad.HOW_MANY_FAN, tuple(Choice(str(n), str(n)) for n in USUAL_FAN)),
            Question("bird", Text(_("What number is the bird?")), BIRDS),
            Question("other_fan", Text(_("Another number of fan")), is_rare=True),
            Question("kong", Text(_("Won on another's kong")), on_a_kong, is_rare=True),
        ]
        if rules.false_win:
            worth = Text(_("Give the fan that their hand was worth, and leave the rest out."))
            label, seats = Text(_("Called a false win")), (pad.NOBODY, *SEAT_CHOICES)
            asked.append(Question("false_win", label, seats, is_rare=True, help=worth))
        return asked

    def settle(self, rules: Rules, standing: Json, answers: Answers) -> PadResult:
        if "false_win" in answers:
            return _false_win(standing, int(answers.choice("false_win")), _fan(answers))
        if (winner := answers.seat(pad.WINNER.name)) is None:
            shares = [Share(seat, 0, False, "drawn") for seat in SEATS]
            return _result(standing, None, shares, [pad.DRAWN])
        payer, fan, bird = pad.payer_of(answers, winner), _fan(answers), answers.choice("bird")
        if (on_a_kong := "kong" in answers) and payer is None:
            raise Refused(pad.Why.NO_KONG_OWNER)
        by = By.ROB if on_a_kong else By.DRAW if payer is None else By.DISCARD
        tile = None if bird == NO_BIRD else f"{bird}m"
        changes = payments.for_win(rules, by, fan, winner, payer, tile)
        numbers = next(choice.label for choice in BIRDS if choice.value == bird)
        notes = [Note(Text(_("Bird %(numbers)s"), numbers=numbers))] if tile else []
        return _win(standing, by, fan, winner, payer, changes, notes)

    def settle_scored(self, rules: Rules, standing: Json, win: Outcome) -> PadResult:
        notes = [pad.patterns_note(win)]
        return _win(standing, By(win.by), win.total, win.winner, win.payer, win.changes, notes)


def _win(
    standing: Json,
    by: By,
    fan: int,
    winner: Seat,
    payer: Seat | None,
    changes: Sequence[int],
    details: list[Note],
) -> PadResult:
    outcomes = [pad.outcome(seat, [winner], payer) for seat in SEATS]
    notes = [pad.win_note(winner, fan, payer)]
    if payer is not None:
        notes.append(pad.payer_note(payer, on_a_kong=by is not By.DISCARD))
        outcomes[winner] = outcomes[winner] if by is By.DISCARD else "penalty_win"
    shares = [Share(seat, changes[seat], seat == winner, outcomes[seat]) for seat in SEATS]
    return _result(standing, winner, shares, notes + details)


def _fan(answers: Answers) -> int:
    return answers.number("other_fan" if "other_fan" in answers else "fan", FAN)


def _false_win(standing: Json, offender: Seat, worth: int) -> PadResult:
    shares = [
        Share(seat, change, False, "false_win" if seat == offender else "compensated")
        for seat, change in enumerate(payments.for_false_win(worth, offender))
    ]
    note = Note(Text(_("false win, %(fan)s fan"), fan=worth), offender)
    return _result(standing, offender, shares, [note])


def _result(
    standing: Json, caller: Seat | None, shares: list[Share], notes: list[Note]
) -> PadResult:
    sheet = [*standing["sheet"], [share.change for share in shares]]
    after = {"dealer": match.next_dealer(standing["dealer"], caller), "sheet": sheet}
    return PadResult(tuple(shares), after, tuple(notes), match.champions(sheet) or ())
