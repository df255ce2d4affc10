"""`MahjongScorer`, which makes a report from a game's own count of one hand."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from games.core.coaching import Advice
from games.core.scorer import (
    MAX_PARAM_LENGTH,
    DeclaredSet,
    Outcome,
    PadState,
    Params,
    Question,
    Report,
    RulesT,
    Scorer,
    TextField,
    Wait,
    Worth,
)
from games.core.text import Reason, Refused, Text, listed
from games.core.text import gettext_noop as _
from games.mahjong.scorer import relevance, summaries, taps
from games.mahjong.scorer.answers import Answers
from games.mahjong.scorer.entry import FULL_HAND, TILE_KEYS, Entry, check, read
from games.mahjong.tiles import BONUS, Tile

_FIELDS = {
    "hand": (_("Tiles in hand, the winning one last"), "123m 456p 789s 22s"),
    "melds": (_("Claimed sets"), "345m, 777p"),
    "kongs": (_("Concealed kongs"), "9999m"),
    "flowers": (_("Flowers"), "15f"),
    "king": (_("King tile"), "6s"),
}


class Why(Reason):
    NO_WIN = _("This hand cannot be recorded. %(why)s")
    UNANSWERED = _("Still to answer: %(questions)s")


class MahjongScorer(Scorer[RulesT]):
    answer_keys: tuple[str, ...]
    """These are the questions' keys. A new answer removes later ones that contradict it."""
    wait_keys: tuple[str, ...]
    """The answers to these are known before the hand is won, so they count for its waits."""
    set_keys: tuple[str, ...] = ()
    """The answers to these are about the declared sets, and are forgotten when those change."""
    usual_ways: tuple[str, str]
    """These are the values of `by` for a discard and for a self-draw."""
    has_king = False

    def __init__(self) -> None:
        self.keys = (*TILE_KEYS, *self.answer_keys, "mode")

    @abstractmethod
    def faces(self, rules: RulesT) -> Collection[Tile]:
        """Return the kinds of tile that are in play."""

    @abstractmethod
    def count(
        self, rules: RulesT, entry: Entry, answers: Answers, pad: PadState | None
    ) -> Outcome | None:
        """Return the outcome, or None if the hand is not complete, asking what it depends on.

        This raises `Refused` if the tiles rule out an answer.
        """

    @abstractmethod
    def waits(self, rules: RulesT, entry: Entry) -> Sequence[Tile]:
        """Return the tiles that would complete a hand that is one tile short."""

    @abstractmethod
    def lacking(self, rules: RulesT, entry: Entry) -> int:
        """Return how many tiles the hand must draw to be complete."""

    def check(self, rules: RulesT, entry: Entry) -> None:
        """Raise `Refused` if nobody could hold these tiles."""
        check(entry, self.faces(rules), self.has_king)

    def known_to(self, pad: PadState) -> Mapping[str, str]:
        """Return the answers that a pad gives."""
        return {"dealer": str(pad.standing["dealer"])}

    def marked(self, entry: Entry) -> Mapping[Tile, str]:
        return {}

    def notes_on_waiting(self, rules: RulesT, entry: Entry) -> Iterator[Text]:
        """Yield what else the holder of 13 tiles should know."""
        return iter(())

    def advise(self, rules: RulesT, entry: Entry, pad: PadState | None) -> Sequence[Advice]:
        """Return the coach's discards from 14 tiles, if the game's coach can judge a lone hand."""
        return ()

    def report(self, rules: RulesT, params: Params, pad: PadState | None = None) -> Report:
        try:
            entry = self._read(params, pad)
        except Refused as refusal:
            typed = {key: params[key] for key in self.keys if params.get(key)}
            blank = self._blank_report(rules, Entry(), typed)
            return replace(blank, summary=refusal.text, is_impossible=True, is_unreadable=True)
        report = self._blank_report(rules, entry, entry.to_params())
        try:
            self.check(rules, entry)
        except Refused as refusal:
            return replace(report, summary=refusal.text, is_impossible=True)
        if self.has_king and not entry.king:
            return replace(report, summary=summaries.NO_KING)
        return self._counted(report, rules, entry, pad)

    def tap(self, rules: RulesT, params: Params, tap: str, pad: PadState | None = None) -> Params:
        verb, _space, argument = tap.partition(" ")
        entry = self._read(params, pad)
        if verb == "answer":
            key, _space, value = argument.partition(" ")
            answers: Mapping[str, str] = entry.answers
            if key in self.answer_keys:
                # An answer that is ruled out is kept, and the report then says why.
                answers = {**answers, key: value[:MAX_PARAM_LENGTH]}
                with suppress(Refused):
                    self.check(rules, entry)
                    answers = self._answered(rules, entry, key, answers[key], pad)[0]
            return replace(entry, answers=answers).to_params()
        edited = taps.edit(entry, verb, argument, self.has_king)
        stale = ["tile"] * (edited.hand != entry.hand)
        stale += self.set_keys * (edited.melds != entry.melds)
        answers = {key: value for key, value in edited.answers.items() if key not in stale}
        return replace(edited, answers=answers).to_params()

    def outcome(self, rules: RulesT, params: Params, pad: PadState) -> Outcome:
        report = self.report(rules, params, pad)
        if not (report.outcome and report.outcome.wins):
            raise Refused(Why.NO_WIN, why=report.summary)
        if labels := [question.label for question in report.unanswered]:
            raise Refused(Why.UNANSWERED, questions=listed(labels))
        return report.outcome

    def _read(self, params: Params, pad: PadState | None) -> Entry:
        return read({**params, **(self.known_to(pad) if pad else {})}, self.answer_keys)

    def _blank_report(self, rules: RulesT, entry: Entry, params: Params) -> Report:
        faces = self.faces(rules)
        unused = {"flowers": BONUS[0] not in faces, "king": not self.has_king}
        fields = tuple(
            TextField(key, Text(label), params.get(key, ""), example)
            for key, (label, example) in _FIELDS.items()
            if key in params or not unused.get(key)
        )
        return Report(
            params,
            taps.keyboard(entry, faces, self.has_king),
            fields,
            summaries.of_short_hand(entry.size),
            # A flower that has no key to take it out lies with the hand.
            held=(*entry.hand, *(entry.flowers if unused["flowers"] else ())),
            sets=tuple(DeclaredSet(m.tiles, m.concealed, taps.removal(m)) for m in entry.melds),
            marked=self.marked(entry),
        )

    def _counted(self, report: Report, rules: RulesT, entry: Entry, pad: PadState | None) -> Report:
        def result_of(key: str, value: str) -> Hashable:
            return _result(self._answered(rules, entry, key, value, pad)[1], by_seat=bool(pad))

        answers = Answers(entry.answers)
        try:
            outcome = self.count(rules, entry, answers, pad)
        except Refused as refusal:
            given = [each for each in self._open(answers.asked, pad) if not each.is_assumed]
            mending = tuple(relevance.that_mend(given, result_of))
            return replace(report, summary=refusal.text, is_impossible=True, questions=mending)
        questions = tuple(relevance.that_matter(self._open(answers.asked, pad), result_of))
        report = replace(report, questions=questions)
        if entry.size == FULL_HAND and not (outcome and outcome.wins):
            report = replace(report, advice=tuple(self.advise(rules, entry, pad)))
        if outcome:
            return replace(report, summary=summaries.of_outcome(outcome), outcome=outcome)
        if entry.size < FULL_HAND - 1:
            return report
        if entry.size < FULL_HAND:
            report = replace(report, notes=tuple(self.notes_on_waiting(rules, entry)))
            if tiles := self.waits(rules, entry):
                return self._with_waits(report, rules, entry, tiles, pad)
        distance = summaries.of_distance(entry.size, self.lacking(rules, entry))
        return replace(report, summary=distance)

    def _with_waits(
        self,
        report: Report,
        rules: RulesT,
        entry: Entry,
        tiles: Sequence[Tile],
        pad: PadState | None,
    ) -> Report:
        asked: dict[str, Question] = {}

        def worth(given: Mapping[str, str], tile: Tile, by: str) -> Worth | None:
            answers = Answers({**given, "tile": tile, "by": by})
            outcome = self.count(rules, replace(entry, hand=(*entry.hand, tile)), answers, pad)
            for question in answers.asked:
                asked.setdefault(question.key, question)
            return Worth(outcome.total, outcome.wins) if outcome and outcome.groups else None

        def waits(given: Mapping[str, str]) -> tuple[Wait, ...]:
            return tuple(
                Wait(tile, *(worth(given, tile, by) for by in self.usual_ways)) for tile in tiles
            )

        known = {key: value for key, value in entry.answers.items() if key in self.wait_keys}
        try:
            found = waits(known)
        except Refused as refusal:
            # Counting the hand with one of its waits finds the answer that the tiles rule out.
            full = replace(entry, hand=(*entry.hand, tiles[0]), answers=known)
            questions = self._counted(report, rules, full, pad).questions
            kept = tuple(each for each in questions if each.key in self.wait_keys)
            return replace(report, summary=refusal.text, is_impossible=True, questions=kept)
        candidates = [asked[key] for key in self.wait_keys if key in asked]
        mattering = relevance.that_matter(
            self._open(candidates, pad), lambda key, value: waits({**known, key: value})
        )
        questions = (*report.questions, *mattering)
        return replace(report, summary=summaries.of_waits(found), waits=found, questions=questions)

    def _open(self, asked: Sequence[Question], pad: PadState | None) -> list[Question]:
        """Return the questions that the pad does not answer."""
        known = self.known_to(pad) if pad else {}
        return [question for question in asked if question.key not in known]

    def _answered(
        self, rules: RulesT, entry: Entry, key: str, value: str, pad: PadState | None
    ) -> tuple[Mapping[str, str], Outcome | None]:
        """Return the answers with a new one, less any later ones that contradict it, and their
        outcome. This raises `Refused` if the tiles or an earlier answer rule the new one out.
        """
        later = self.answer_keys[self.answer_keys.index(key) + 1 :]
        attempts, refusals = [{**entry.answers, key: value}], []
        for given in attempts:
            answers = Answers(given)
            try:
                return given, self.count(rules, entry, answers, pad)
            except Refused as refusal:
                refusals.append(refusal)
            # Only an answer that the count came to can have been the cause.
            for suspect in (q.key for q in answers.asked if q.key in later and not q.is_assumed):
                fewer = {k: v for k, v in given.items() if k != suspect}
                if fewer not in attempts:
                    attempts.append(fewer)
        raise refusals[0]


def _result(outcome: Outcome | None, *, by_seat: bool) -> Hashable:
    """Return what a reader sees of an outcome. Only a pad has names to tell the seats apart."""
    if not outcome:
        return None
    # Whoever gave the tile is the same payer, whether it was a discard or part of a kong.
    roles = [None if seat == outcome.payer else role for seat, role in enumerate(outcome.roles)]
    by_role = frozenset(Counter(zip(roles, outcome.changes, strict=True)).items())
    paid = outcome.changes if by_seat else by_role
    return outcome.lines, outcome.total, outcome.objection, paid if outcome.wins else None
