"""The expert's evaluation. Each option is a sum of named factors, which the coach puts in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from math import exp, prod

from games.cards.deck import without
from games.core.moves import Seat
from games.guandan import split_costs
from games.guandan.bots.expert.endgame import Left, Race
from games.guandan.bots.expert.odds import Odds
from games.guandan.bots.expert.weights import WEIGHTS, Weights
from games.guandan.plays import plays
from games.guandan.readings import WIDTH, Kind, Play, Reading
from games.guandan.splits import Split, count_bombs, split
from games.guandan.view import GuandanView
from games.teams import after, partner

PLAN_BREADTH = 8
BREADTH = 2
SHORT_HAND = 10
"""With no more cards than this, every lead is weighed, and not only those of the plan."""
OUT = 100


class Factor(Enum):
    OUT = auto()
    """It is the last play."""
    SHAPE = auto()
    """How much lighter the hand is without it."""
    STANDS = auto()
    """It may win the lead, or keep it."""
    RETAKE = auto()
    """A higher play of its kind is left, to win the trick back."""
    HABIT = auto()
    """The partner has led its kind, or the opponents have."""
    TIMING = auto()
    """Whether this is the moment for a bomb."""
    YIELD = auto()
    """It takes the trick from the partner."""
    BLOCK = auto()
    """It keeps an opponent from going out, or lets one."""
    FEED = auto()
    """It lets the partner go out, or shuts them out."""
    RACE = auto()
    """The chance of getting the rest out in time."""


@dataclass(frozen=True)
class Weighed:
    play: Play | None
    """None is a pass."""
    rest: Split
    factors: dict[Factor, float]
    """Each measured from passing, or on lead from nothing."""

    @property
    def score(self) -> float:
        return sum(self.factors.values())


def plan_of(view: GuandanView) -> Split:
    return split(view.hand, view.level, view.rules, split_costs.burden, PLAN_BREADTH)


class Expert:
    """One decision."""

    def __init__(self, view: GuandanView, weights: Weights = WEIGHTS) -> None:
        self.view, self.weights = view, weights
        self.odds = Odds(view, weights)
        self.plan = plan_of(view)
        self.threat = max(map(self.nearness, self.odds.opponents), default=0)
        self.race = Race(self.odds, self.threat)
        self.burden = cache(self._burden)
        self.to_come: list[Seat] = []
        """Those who will get a turn on this play before it comes back to whoever made it."""
        for seat in after(view.me):
            if view.top and seat == view.top.seat:
                break
            if view.held[seat]:
                self.to_come.append(seat)

    def ranked(self) -> list[Weighed]:
        """The options worth a thought, the best first."""
        options = [self.weigh(play) for play in dict.fromkeys(self._candidates())]
        if self.view.top:
            options.append(Weighed(None, self.plan, {}))
        return sorted(options, key=lambda option: -option.score)

    @property
    def heir(self) -> Seat:
        """Who leads if an opponent's play stands: its maker, or if they are out, their partner."""
        assert self.view.top
        maker = self.view.top.seat
        return maker if self.view.held[maker] else partner(maker)

    def nearness(self, seat: Seat) -> float:
        """1 for a seat with one card, falling toward 0 for a full hand."""
        return exp((1 - max(1, self.view.held[seat])) / self.weights.horizon)

    def weigh(self, play: Play) -> Weighed:
        view = self.view
        if len(play.cards) == len(view.hand):
            return Weighed(play, (), {Factor.OUT: OUT + play.reading.step})
        planned = [(each.reading, sorted(each.cards)) for each in self.plan]
        if (play.reading, sorted(play.cards)) in planned:
            index = planned.index((play.reading, sorted(play.cards)))
            rest = self.plan[:index] + self.plan[index + 1 :]
        else:
            hand = tuple(without(view.hand, play.cards))
            rest = split(hand, view.level, view.rules, split_costs.burden, BREADTH)
        left, reading = _left(rest), play.reading
        factors = {
            Factor.SHAPE: self._shape(reading, rest),
            Factor.RACE: self.weights.race * self.race.after(reading, left),
            **self._last_cards(reading),
        }
        if not (view.top and view.against):
            factors |= self._leading(reading, left)
        else:
            factors[Factor.RACE] -= self.weights.race * self._race_if_passing(view.against)
            if view.top.seat == self.odds.partner:
                factors |= self._over_partner(reading, view.against)
            else:
                factors |= self._over_opponent(reading, left, view.against)
                # A pass would let them lead their last play. Going out on this one is counted.
                stopped = self.odds.stands(reading) + self.odds.goes_out(self.heir, reading)
                factors[Factor.BLOCK] += (
                    self.weights.block * self.odds.leads_out(self.heir) * min(1, stopped)
                )
        return Weighed(play, rest, factors)

    def _candidates(self) -> list[Play]:
        view = self.view
        # A straight flush's cards go last, so that other plays take their twins of other suits.
        flushes = [c for p in self.plan if p.reading.kind is Kind.STRAIGHT_FLUSH for c in p.cards]
        found = plays(
            [*without(view.hand, flushes), *flushes], view.level, view.rules, view.against
        )
        readings = {play.reading for play in found}
        planned = [play for play in self.plan if play.reading in readings]
        if len(view.hand) <= SHORT_HAND:
            return planned + found
        covered = {play.reading for play in planned}
        has_bomb = any(reading.is_bomb for reading in covered)
        pairs = [play.cards[-2:] for play in self.plan if play.reading.kind in _WITH_PAIRS]
        lowest = {play.reading: play for play in reversed(found)}
        ends = {view.held[seat] for seat in after(view.me)}

        def is_promising(play: Play) -> bool:
            reading = play.reading
            if reading.size == len(view.hand):
                return True
            if reading in covered or (reading.is_bomb and has_bomb):
                return False
            if reading.kind is Kind.FULL_HOUSE:
                has_spare_pair = sorted(play.cards[3:]) in map(sorted, pairs)
                return bool(view.top) and (has_spare_pair or play == lowest[reading])
            # A lead breaks the plan only to suit, or to avoid, someone's last cards.
            return bool(view.top) or (reading.size <= 2 and bool(ends & {1, 2}))

        return planned + list(filter(is_promising, found))

    def _shape(self, reading: Reading, rest: Split) -> float:
        w = self.weights
        more_plays = max(0, len(rest) + 1 - len(self.plan))
        bombs_lost = max(0, count_bombs(self.plan) - count_bombs(rest) - reading.is_bomb)
        lighter = self._load(self.plan) - self._load(rest)
        return lighter - w.extra_play * more_plays - w.lost_bomb * bombs_lost

    def _load(self, plan: Split) -> float:
        """Strength beyond what the weak plays need is worth less."""
        total = sum(self.burden(play.reading) for play in plan)
        return max(total, total * self.weights.surplus)

    def _burden(self, reading: Reading) -> float:
        w, stands = self.weights, self.odds.stands(reading)
        if reading.is_bomb:
            return -w.bomb - w.bomb_step * (reading.step - 4) - w.bomb_stands * stands
        if reading.kind in WIDTH:
            base, by_rank, by_standing = w.run, w.run_rank, w.run_stands
        elif reading.kind is Kind.SINGLE:
            base, by_rank, by_standing = w.single, w.single_rank, w.single_stands
        elif reading.kind is Kind.PAIR:
            base, by_rank, by_standing = w.pair, w.pair_rank, w.pair_stands
        else:
            base, by_rank, by_standing = w.triple, w.triple_rank, w.triple_stands
        return base - by_rank * self.odds.rank_among_unseen(reading) - by_standing * stands

    def _last_cards(self, reading: Reading) -> dict[Factor, float]:
        """How the play changes the chances that an opponent, or the partner, goes out on it."""
        odds, against = self.odds, self.view.against

        def opening(seat: Seat) -> float:
            before = odds.goes_out(seat, against) if against and seat in self.to_come else 0
            return odds.goes_out(seat, reading) - before

        return {
            Factor.BLOCK: -self.weights.block * sum(map(opening, odds.opponents)),
            Factor.FEED: self.weights.feed * opening(odds.partner),
        }

    def _leading(self, reading: Reading, left: Left) -> dict[Factor, float]:
        w, odds = self.weights, self.odds
        theirs = any((seat, reading.kind) in odds.led for seat in odds.opponents)
        gift = sum(self.nearness(seat) * odds.follows(seat, reading) for seat in odds.opponents)
        return {
            Factor.STANDS: w.lead_stands * odds.stands(reading)
            - w.lead_rank * odds.rank_among_unseen(reading)
            - w.gift * gift
            + w.lead_cards * reading.size
            + w.lead_single * (reading.kind is Kind.SINGLE),
            Factor.RETAKE: w.retake * max(map(odds.stands, self.higher(reading, left)), default=0),
            Factor.HABIT: w.partners_kind * self._suits_partner(reading)
            - w.opponents_kind * theirs,
        }

    def higher(self, reading: Reading, left: Iterable[Reading]) -> list[Reading]:
        return [r for r in left if r.matches(reading) and r.beats(reading, self.view.level)]

    def _suits_partner(self, reading: Reading) -> bool:
        odds = self.odds
        if self.view.partner_hand is not None:
            return bool(odds.follows(odds.partner, reading))
        has_led = (odds.partner, reading.kind) in odds.led
        return has_led and self.view.held[odds.partner] >= reading.size

    def _over_opponent(self, reading: Reading, left: Left, against: Reading) -> dict[Factor, float]:
        w, odds, heir = self.weights, self.odds, self.heir
        lead = w.seize + w.seize_threat * self.nearness(heir) + w.seize_short / len(left)
        if odds.partner in self.to_come:
            lead *= 1 - w.partner_behind * odds.follows(odds.partner, against)
        factors = {Factor.STANDS: w.follow + lead * odds.stands(reading)}
        if reading.is_bomb:
            factors[Factor.TIMING] = (
                w.bomb_use
                + w.bomb_spare * sum(other.is_bomb for other in left)
                - w.bomb_early * self.view.held[heir] / 27
                + w.bomb_high * odds.rank_among_unseen(against)
            )
        return factors

    def _over_partner(self, reading: Reading, against: Reading) -> dict[Factor, float]:
        w, stands = self.weights, self.stands_if_passing(against)
        near = w.overtake_near * self.nearness(self.odds.partner)
        return {
            Factor.YIELD: -w.overtake - (near + w.overtake_stands) * stands,
            Factor.STANDS: w.cover * (1 + self.threat) * max(0, self.odds.stands(reading) - stands),
        }

    def stands_if_passing(self, against: Reading) -> float:
        """The chance that the partner's play gets past the opponents who are still to come."""
        return prod(1 - self.odds.follows(seat, against) for seat in self.to_come)

    def _race_if_passing(self, against: Reading) -> float:
        left, top = _left(self.plan), self.view.top
        waiting = self.race.waiting(left, None)
        if not top or top.seat != self.odds.partner:
            return waiting
        # The partner's lead is no danger, and if they are out it becomes this seat's own.
        kept = waiting / self.race.survival if self.view.held[top.seat] else self.race.leading(left)
        stands = self.stands_if_passing(against)
        return stands * kept + (1 - stands) * waiting


_WITH_PAIRS = (Kind.PAIR, Kind.FULL_HOUSE)


def _left(plan: Split) -> Left:
    return tuple(sorted(play.reading for play in plan))
