"""What both coaches say about leading and following."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Protocol, TypeVar

from games.cards.deck import Card
from games.core.coaching import Advice
from games.core.moves import Action
from games.shengji import units
from games.shengji.coach.explanations import Explainer, Scored, ViewT
from games.shengji.coach.facts import Badge, Estimate, Fact, Known, Quote
from games.shengji.coach.kept_cards import KeptCards
from games.shengji.coach.labels import percent
from games.shengji.coach.wording import Wording
from games.shengji.state import action
from games.shengji.trumps import TRUMPS, points

MAX_OPTIONS = 4
LIKELY = 0.675
"""With a better chance than this, the coach says that a side should take the trick. It lies
between two of the figures that a chance is rounded to, so one figure always gets the same words.
"""
CLEAR_DIFFERENCE = 0.15
"""Two chances that are this far apart matter more than the cards that are played."""


class ScoredCards(Scored, Protocol):
    @property
    def cards(self) -> tuple[Card, ...]: ...


CardsT = TypeVar("CardsT", bound=ScoredCards)


def forced_advice(wording: Wording) -> Advice:
    """Return the advice for a seat that has only one legal play."""
    forced = wording.view.forced_play
    move, reason = action("play", forced), wording.say(Fact(Known.FORCED, forced))
    badge = wording.say(Fact(Badge.RECOMMENDED))
    return Advice(move, (reason,), wording.label(move), forced, (badge,))


class BasePlayExplainer(Explainer[ViewT, CardsT]):
    quote = Quote.INSTEAD

    @abstractmethod
    def may_fail(self, play: tuple[Card, ...]) -> bool:
        """Return whether the play is a throw of which unseen cards beat a part."""

    @abstractmethod
    def chance(self, play: tuple[Card, ...]) -> float:
        """Return the chance that the seat's side takes the trick after that play."""

    @abstractmethod
    def can_draw_trumps(self) -> bool:
        """Return whether a seat that may be an opponent may hold a trump."""

    @abstractmethod
    def advantage_in_score(self, better: CardsT, worse: CardsT) -> list[Fact]:
        """Return the part of the expert's score that most puts one play ahead of the other."""

    def advantage(self, better: CardsT, worse: CardsT) -> list[Fact]:
        if self.may_fail(worse.cards):
            # Any other reason would take it for granted that both throws stand.
            return [] if self.may_fail(better.cards) else [Fact(Known.CANNOT_FAIL)]
        return self.advantage_in_score(better, worse)

    def action(self, option: CardsT) -> Action:
        return action("play", option.cards)

    def pieces(self, option: CardsT) -> tuple[Card, ...]:
        return option.cards

    def badges(self, option: CardsT) -> list[Fact]:
        view, trump, play = self.view, self.view.trump, option.cards
        is_trumps = trump.common_suit(play) == TRUMPS
        if not view.trick:
            if len(units.shape(play, trump)) > 1:
                return [] if self.may_fail(play) else [Fact(Badge.SAFE_THROW)]
            return [Fact(Badge.DRAWS)] if is_trumps and self.can_draw_trumps() else []
        if view.trick.is_beaten_by(play, trump):
            ruffs = is_trumps and trump.suits[view.trick.lead[0]] != TRUMPS
            return [Fact(Badge.RUFFS if ruffs else Badge.GOES_AHEAD)]
        return [Fact(Badge.POINTS, points=points(play))] if points(play) else []

    @property
    def plays_last(self) -> bool:
        return bool(self.view.trick and len(self.view.trick.plays) == len(self.view.held) - 1)

    def ends_hand(self, play: tuple[Card, ...]) -> bool:
        return len(play) == len(self.view.hand)

    def better_trick(self, kept: KeptCards) -> list[Fact]:
        view, trick = self.view, self.view.trick_after(kept.better)
        chance, rival = self.chance(kept.better), self.chance(kept.worse)
        if self.plays_last:
            wins = trick.winner == view.me != view.trick_after(kept.worse).winner
            return [Fact(Known.TAKES, kept.better, points=trick.points)] if wins else []
        if 0.5 < chance < rival + CLEAR_DIFFERENCE and len(kept.better) > len(kept.worse):
            return [Fact(Estimate.LONGER_LEAD)]
        if chance > rival and percent(chance) != percent(rival):
            return [Fact(Estimate.BETTER_CHANCE, chance=chance, otherwise=rival)]
        return [Fact(Estimate.SHORTER_LEAD)] * (rival < 0.5 and len(kept.better) < len(kept.worse))

    def better_points(self, kept: KeptCards) -> list[Fact]:
        view, given, otherwise = self.view, points(kept.better), points(kept.worse)
        if given <= otherwise:
            return kept.point_cards() if given < otherwise else self.better_trick(kept)
        winner = view.trick_after(kept.better).winner
        is_partner = view.is_with_dealer(winner) == view.is_with_dealer(view.me)
        if self.plays_last and (winner == view.me or (is_partner and view.sides_are_known)):
            return [Fact(Known.BANKS_POINTS, points=given)]
        is_likely = self.chance(kept.better) > LIKELY
        return [Fact(Estimate.GIVES_POINTS if is_likely else Estimate.SHEDS_POINTS, points=given)]

    def better_draw(self, kept: KeptCards) -> list[Fact]:
        trump = self.view.trump
        led, otherwise = (len(trump.of_suit(play, TRUMPS)) for play in (kept.better, kept.worse))
        return self.draws(kept.better, kept.unseen) if led > otherwise else []

    def draws(self, play: tuple[Card, ...], unseen: Sequence[Card]) -> list[Fact]:
        view, trump = self.view, self.view.trump
        if view.trick or trump.suits[play[0]] != TRUMPS or not self.can_draw_trumps():
            return []
        held, out = (len(trump.of_suit(cards, TRUMPS)) for cards in (view.hand, unseen))
        return [Fact(Known.DRAWS, count=held, unseen=out)]
