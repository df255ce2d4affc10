"""A scene as the checks read it: the real hands, the unseen cards, and the moves in question."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from games.cards.deck import RANK, RANKS, TWO_DECKS, Card, Rank
from games.core.facts import Statement
from games.core.moves import AS, Action, Seat
from games.guandan.coach.facts import Fact, Known
from games.guandan.plays import plays
from games.guandan.readings import Play, Reading
from games.guandan.rules import Rules
from games.guandan.state import State
from tools.coach_check.scenes import Scene

Check = Callable[["Position", Fact], object]
FEW_CARDS = 10


@lru_cache(maxsize=4096)
def _readings(
    cards: tuple[Card, ...], level: Rank, rules: Rules, against: Reading | None
) -> tuple[Reading, ...]:
    return tuple(play.reading for play in plays(cards, level, rules, against))


def reading(play: Play | None) -> Reading:
    if not play:
        raise ValueError("The fact lacks a play that its claim names.")
    return play.reading


def is_move(play: Play | None, action: Action | None) -> bool:
    """Return whether the action is that play, or a pass if there is no play."""
    if not play or not action:
        return not play and action == "pass"
    cards, _, meant = action.partition(AS)
    return sorted(cards.split()[1:]) == sorted(play.cards) and meant in ("", str(play.reading))


def both(first: Check, second: Check) -> Check:
    return lambda position, fact: first(position, fact) and second(position, fact)


class Position:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.view = scene, scene.view
        self.state: State = scene.state
        self.me: Seat = scene.view.seat
        self.hands, self.level = self.state.hands, self.state.level
        self.hand, self.wild = self.hands[self.me], f"{self.level}H"
        self.partner = (self.me + 2) % 4
        self.opponents = [s for s in ((self.me + 1) % 4, (self.me + 3) % 4) if self.hands[s]]
        top = self.state.top
        self.top: Reading | None = reading(top.play) if top else None
        self.maker: Seat | None = top.seat if top else None

    def agrees_with(self, fact: Fact) -> bool:
        """Return whether the play to beat, the seat's count and both plays are the real ones."""
        if fact.top not in (None, self.top):
            return False
        if fact.held and (fact.seat is None or fact.held != len(self.hands[fact.seat])):
            return False
        return all(self._is_legal(play) for play in (fact.play, fact.other) if play)

    def _is_legal(self, play: Play) -> bool:
        is_held = Counter(play.cards) <= Counter(self.hand)
        beats = not self.top or self.beats(play.reading, self.top)
        return is_held and beats and self.is_play(play)

    def is_play(self, play: Play) -> bool:
        return play.reading.size == len(play.cards) and play.reading in self.readings(play.cards)

    def readings(self, cards: Iterable[Card], over: Reading | None = None) -> tuple[Reading, ...]:
        return _readings(tuple(sorted(cards)), self.level, self.state.rules, over)

    def beats(self, one: Reading, other: Reading) -> bool:
        return one.beats(other, self.level)

    def power(self, card: Card) -> int:
        order = [*(rank for rank in RANKS if rank != self.level), self.level, "LJ", "BJ"]
        return order.index(RANK.get(card, card))

    def unseen(self) -> list[Card]:
        played = [card for turn in self.state.turns if turn.play for card in turn.play.cards]
        shown = self.view.partner_hand or ()
        return list((Counter(TWO_DECKS) - Counter([*self.hand, *played, *shown])).elements())

    def possible(self, seat: Seat | None, over: Reading | None) -> list[Reading]:
        """Return what the seat might play over a play, for all that the viewer knows."""
        if seat is None:
            return []
        is_open = seat == self.partner and self.view.partner_hand is not None
        found = self.readings(self.hands[seat] if is_open else self.unseen(), over)
        return [each for each in found if each.size <= len(self.hands[seat])]

    def possible_answers(self, play: Play | None) -> list[Reading]:
        return [each for seat in self.opponents for each in self.possible(seat, reading(play))]

    def real_answers(self, play: Play | None) -> list[Reading]:
        hands = (self.hands[seat] for seat in self.opponents)
        return [each for hand in hands for each in self.readings(hand, reading(play))]

    def may_go_out(self, seat: Seat | None, over: Reading | None) -> bool:
        sizes = (each.size for each in self.possible(seat, over))
        return seat is not None and len(self.hands[seat]) in sizes

    def yet_to_play(self) -> list[Seat]:
        """Return the seats with cards between the viewer and the top play's maker."""
        steps = range(1, ((self.maker or 0) - self.me) % 4) if self.top else ()
        return [seat for step in steps if self.hands[seat := (self.me + step) % 4]]

    def next_leader(self) -> Seat | None:
        if self.maker is None or self.hands[self.maker]:
            return self.maker
        return (self.maker + 2) % 4

    def has_led(self, seats: Iterable[Seat], play: Play | None) -> bool:
        leads = [turn for turn in self.state.turns if turn.leads]
        kinds = (reading(turn.play).kind for seat in seats for turn in leads if turn.seat == seat)
        return reading(play).kind in kinds

    def is_subject(self, fact: Fact) -> bool:
        """Return whether the fact is about the option, or about either move of a verdict."""
        is_coachs = self.scene.is_verdict and is_move(fact.play, self.scene.rival)
        return is_coachs or is_move(fact.play, self.scene.action)

    def is_runner_up(self, play: Play | None) -> bool:
        """Return whether the coach's own move is being compared with this one."""
        scene = self.scene
        is_second = any(is_move(play, option.action) for option in scene.options[1:2])
        if scene.is_verdict:
            return is_second or is_move(play, scene.action)
        return is_second and scene.action == scene.options[0].action

    def is_recommended(self, play: Play | None) -> bool:
        """Return whether the expert recommends this move. A search's options are only described."""
        badges = (each for each in self.scene.options[0].badges if isinstance(each, Statement))
        return self.is_first(play) and any(each.fact.claim is Known.RECOMMENDED for each in badges)

    def is_first(self, play: Play | None) -> bool:
        return is_move(play, self.scene.options[0].action)
