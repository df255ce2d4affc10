"""What one of the expert's options has over another, and which of those things decides."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from games.mahjong.claims import PASS
from games.mahjong.tiles import INDEX
from games.mahjong.words import percent
from games.taojiang.bots.expert.evaluation import CLAIM_LOSS_SHARES, EvaluatedOption, Evaluation
from games.taojiang.bots.expert.hand_value import MEAN_LOSS, WIN_BONUS, utility
from games.taojiang.coach.facts import Choice, Estimate, Fact, Known
from games.taojiang.coach.progress import HandProgress

CLOSE_POINTS = 0.3
"""A difference below this many points is too small to call one option better."""
MIN_CHANCE = 0.005
"""A smaller chance, or gap between two risks, is too rough an estimate to put in figures."""
FULL_HAND = 14
"""A pattern that the melds rule out has a distance above this."""
MIN_SHARE_OF_LARGEST = 0.5
"""If the largest term shows in no figure, another is named only if it is this share of it."""


def choice_of(option: EvaluatedOption) -> Choice:
    return Choice(option.action, option.discard)


@dataclass(frozen=True)
class Comparison:
    evaluation: Evaluation
    mine: EvaluatedOption
    theirs: EvaluatedOption
    hands: Mapping[EvaluatedOption, HandProgress]

    def deciding_fact(self) -> Fact:
        """Return what puts `mine` ahead: the evidence for the largest term of its lead."""
        terms = sorted(self._terms(), key=lambda term: -term[0])
        for size, evidence in terms:
            is_major = size > 0 and size >= MIN_SHARE_OF_LARGEST * terms[0][0]
            if is_major and (fact := next(evidence, None)):
                return fact
        lead = self.mine.value - self.theirs.value
        if lead < CLOSE_POINTS:
            return self._fact(Estimate.CLOSE)
        return self._fact(Estimate.RATED_HIGHER)

    def merits(self) -> list[Fact]:
        """Return each certain advantage of the hand that `mine` leaves."""
        # The hand's own sentence already names its nearest patterns.
        named = [(Known.KEEPS_PATTERN, (pattern,)) for pattern in self.hands[self.mine].nearest]
        facts = (*self._sooner(), *self._bigger())
        return [fact for fact in facts if (fact.claim, fact.patterns) not in named]

    def fewer_live_tiles(self) -> Iterator[Fact]:
        if hands := self._hands():
            mine, theirs = hands
            if mine.lacking == theirs.lacking and mine.live_count < theirs.live_count:
                yield self._live_against(mine, theirs)

    @property
    def _fact(self) -> Callable[..., Fact]:
        return partial(Fact, move=choice_of(self.mine), other=choice_of(self.theirs))

    def _terms(self) -> list[tuple[float, Iterator[Fact]]]:
        """Split the lead in points by its causes, each with the facts that could show it.

        A product's change is split by taking each factor's change at the mean of the others.
        """
        both = (self.mine, self.theirs)
        chances = [option.chance for option in both]
        points = [option.points if option.chance else 0 for option in both]
        # A kong's risk is already taken out of its expectation.
        risks = [option.risk if option.discard else 0 for option in both]
        feeds = [self._claim_loss(option) for option in both]
        worth = sum(float(utility(option.expectation)) for option in both) / 2
        safe, unclaimed = 1 - sum(risks) / 2, 1 - sum(feeds) / 2
        per_chance = safe * unclaimed * (WIN_BONUS + sum(points) / 2)
        per_point = safe * unclaimed * sum(chances) / 2
        per_risk = self.evaluation.penalty - MEAN_LOSS + unclaimed * worth
        return [
            (per_chance * (chances[0] - chances[1]), self._likelier()),
            (per_point * (points[0] - points[1]), self._larger()),
            (per_risk * (risks[1] - risks[0]), self.safer()),
            (safe * worth * (feeds[1] - feeds[0]), iter([self._fact(Estimate.FEEDS_LESS)])),
        ]

    def _claim_loss(self, option: EvaluatedOption) -> float:
        claims = self.evaluation.opponents.claims
        return float(CLAIM_LOSS_SHARES @ claims[:, INDEX[option.discard]]) if option.discard else 0

    def _likelier(self) -> Iterator[Fact]:
        yield from self._sooner()
        mine, theirs = self.mine.chance, self.theirs.chance
        if mine >= MIN_CHANCE and percent(mine) != percent(theirs):
            yield self._fact(Estimate.LIKELIER, chance=mine, their_chance=theirs)

    def _larger(self) -> Iterator[Fact]:
        yield from self._bigger()
        if self.theirs.option.verb == "kong" and self.mine.risk < self.theirs.risk:
            yield from self.safer()
        both = (self.mine, self.theirs)
        # A kong's points are net of what it may give away, so they are not the size of its win.
        if all(each.option.verb != "kong" and each.chance >= MIN_CHANCE for each in both):
            mine, theirs = (round(each.points) for each in both)
            if mine > theirs:
                yield self._fact(Estimate.LARGER, points=mine, their_count=theirs)

    def safer(self) -> Iterator[Fact]:
        mine, theirs = self.mine.risk, self.theirs.risk
        if theirs - mine >= MIN_CHANCE and percent(mine) != percent(theirs):
            is_pass = self.mine.action == PASS and self.theirs.discard
            claim = Estimate.PASS_IS_SAFE if is_pass else Estimate.SAFER
            yield self._fact(claim, chance=mine, their_chance=theirs)

    def _hands(self) -> tuple[HandProgress, HandProgress] | None:
        """Return the hands that are left, unless a win or a kong makes them incomparable."""
        if {self.mine.option.verb, self.theirs.option.verb} & {"win", "kong"}:
            return None
        return self.hands[self.mine], self.hands[self.theirs]

    def _live_against(self, mine: HandProgress, theirs: HandProgress) -> Fact:
        return self._fact(Known.LIVE_AGAINST, count=mine.live_count, their_count=theirs.live_count)

    def _sooner(self) -> Iterator[Fact]:
        if not (hands := self._hands()):
            return
        mine, theirs = hands
        if mine.lacking < theirs.lacking and mine.live:
            yield self._fact(Known.NEARER)
        if mine.lacking == theirs.lacking and mine.live_count > theirs.live_count:
            yield self._live_against(mine, theirs)
        elif mine.lacking == theirs.lacking and mine.on_discard > theirs.on_discard:
            counts = {"count": mine.on_discard, "their_count": theirs.on_discard}
            yield self._fact(Known.MORE_ON_DISCARD, **counts)
        view = self.evaluation.view
        earth = view.setting.earth
        kept, other = mine.tiles.count(earth), theirs.tiles.count(earth)
        if kept == 2 > other and view.live()[INDEX[earth]]:
            yield self._fact(Known.KEEPS_TWO_EARTH)

    def _bigger(self) -> Iterator[Fact]:
        if not (hands := self._hands()):
            return
        mine, theirs = hands
        king = mine.setting.king
        if king not in mine.tiles and king in theirs.tiles:
            yield self._fact(Known.BECOMES_HARD)
        for pattern in sorted(mine.within_reach, key=mine.distances.__getitem__):
            lacking = mine.distances[pattern]
            if lacking < theirs.distances[pattern]:
                is_lost = theirs.distances[pattern] > FULL_HAND
                claim = Known.SAVES_PATTERN if is_lost else Known.KEEPS_PATTERN
                yield self._fact(claim, patterns=(pattern,), count=lacking)
