"""Hong Kong mahjong on a score pad, which takes each hand's fan or the scorer's count of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from games.core.inputs import Json
from games.core.moves import Seat
from games.core.pad import Answers, Board, Note, PadResult, Question, ScorePad
from games.core.results import Share
from games.core.scorer import Outcome
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong import pad_questions, payments
from games.hongkong.rules import Rules
from games.hongkong.setting import By
from games.hongkong.standing import Standing
from games.mahjong import pad, tiles
from games.mahjong.seating import SEATS


class HongKongPad(ScorePad[Rules]):
    lead_question = pad.WINNER.name

    def opening(self, rules: Rules, rng: Random) -> Json:
        return Standing().to_json(rules)

    def board(self, rules: Rules, standing: Json) -> Board:
        now = Standing.from_json(rules, standing)
        headline = [Text(_("%(wind)s round"), wind=tiles.direction(now.round_wind))]
        if now.dealer_run:
            headline.append(Text(_("Dealer stays ×%(run)s"), run=now.dealer_run))
        return Board(tuple(headline), now.dealer, pad.winds(now.dealer))

    def questions(self, rules: Rules, standing: Json) -> list[Question]:
        return list(pad_questions.questions(rules))

    def settle(self, rules: Rules, standing: Json, answers: Answers) -> PadResult:
        before = Standing.from_json(rules, standing)
        ending, kongs = pad_questions.ending(rules, answers), pad_questions.kongs(answers)
        paid = payments.for_ending(rules, before.dealer, ending)
        for_wins, for_kongs = payments.changes(paid), payments.for_kongs(rules, kongs)
        changes = [for_wins[seat] + for_kongs[seat] for seat in SEATS]
        notes = [pad.win_note(each.winner, each.fan, ending.discarder) for each in paid]
        liable = ending.liable.seat if ending.liable else None
        notes += _payer_notes(ending.by, ending.discarder, liable)
        notes = notes or [pad.DRAWN]
        for seat in sorted(set(kongs)):
            notes.append(Note(Text(_("kongs: %(count)s"), count=kongs.count(seat)), seat))
        winners = [each.winner for each in paid]
        return _result(rules, before, winners, ending.discarder, changes, notes)

    def settle_scored(self, rules: Rules, standing: Json, win: Outcome) -> PadResult:
        notes = [pad.win_note(win.winner, win.total, win.payer)]
        notes += [*_payer_notes(By(win.by), win.payer, win.liable), pad.patterns_note(win)]
        before = Standing.from_json(rules, standing)
        return _result(rules, before, [win.winner], win.payer, win.changes, notes)


def _payer_notes(by: By, payer: Seat | None, liable: Seat | None) -> Iterator[Note]:
    if liable is not None:
        yield Note(Text(_("is liable for it all")), liable)
    elif payer is not None:
        yield pad.payer_note(payer, by is By.ROBBED_KONG)


def _result(
    rules: Rules,
    before: Standing,
    winners: Sequence[Seat],
    payer: Seat | None,
    changes: Sequence[int],
    notes: Sequence[Note],
) -> PadResult:
    shares = tuple(
        Share(seat, changes[seat], seat in winners, pad.outcome(seat, winners, payer))
        for seat in SEATS
    )
    if after := before.after(rules, winners, changes):
        return PadResult(shares, after.to_json(rules), tuple(notes))
    final = replace(before, gains=before.gains_after(changes))
    return PadResult(shares, final.to_json(rules), tuple(notes), payments.champions(final.gains))
