"""What the seen cards prove about the other hands. The expert's odds only approximate this."""

from functools import cache

from games.cards.deck import Card
from games.core.moves import Seat
from games.guandan.plays import plays
from games.guandan.readings import Kind, Reading
from games.guandan.rules import SEATING
from games.guandan.view import GuandanView


class CardCount:
    def __init__(self, view: GuandanView) -> None:
        self.view, self.partner = view, SEATING.partner(view.me)
        self.opponents = [seat for seat in SEATING.opponents(view.me) if view.held[seat]]
        self._unseen = tuple(view.unseen.elements())
        self._readings = cache(self._find_readings)

    def answers(self, seat: Seat, reading: Reading | None) -> list[Reading]:
        """Return each reading with which the seat might beat a play, or lead if there is none."""
        is_open = seat == self.partner and self.view.partner_hand is not None
        possible = self._readings(self.view.partner_hand if is_open else self._unseen, reading)
        return [each for each in possible if each.size <= self.view.held[seat]]

    def opposing_answers(self, reading: Reading) -> list[Reading]:
        return [answer for seat in self.opponents for answer in self.answers(seat, reading)]

    def may_go_out(self, seat: Seat, reading: Reading | None) -> bool:
        return any(each.size == self.view.held[seat] for each in self.answers(seat, reading))

    def is_surely_beatable(self, reading: Reading) -> bool:
        """Return whether an opponent is known to beat the play in kind, or a bomb with a bomb."""
        hold_all = sum(self.view.held[seat] for seat in self.opponents) == len(self._unseen)
        if hold_all and (len(self.opponents) == 1 or reading.kind is Kind.SINGLE):
            known = self._unseen
        else:
            known = self._exchanged() if reading.kind is Kind.SINGLE else ()
        answers = self._readings(known, reading) if known else ()
        return any(each.is_bomb == reading.is_bomb for each in answers)

    def _exchanged(self) -> tuple[Card, ...]:
        """Return the cards of the tribute that an opponent received and cannot have parted with."""
        view, held = self.view, []
        for each in view.exchanges:
            for seat, card in ((each.receiver, each.paid), (each.payer, each.returned)):
                played = (turn.play for turn in view.turns if turn.seat == seat)
                is_gone = any(play and card in play.cards for play in played)
                if card and seat in self.opponents and not is_gone and each.paid != each.returned:
                    held.append(card)
        return tuple(held)

    def _find_readings(self, cards: tuple[Card, ...], against: Reading | None) -> list[Reading]:
        return [play.reading for play in plays(cards, self.view.level, self.view.rules, against)]
