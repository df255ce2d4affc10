"""The expert's evaluation. Each option is a sum of named factors, which the coach puts in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from math import exp, prod

from games.cards.deck import without
from games.core.moves import Seat
from games.guandan import split_costs
from games.guandan.bots.expert.endgame import Endgame, Remaining
from games.guandan.bots.expert.odds import Odds
from games.guandan.bots.expert.weights import WEIGHTS, Weights
from games.guandan.plays import plays
from games.guandan.readings import MIN_BOMB_SIZE, WIDTH, Kind, Play, Reading
from games.guandan.rules import HAND_SIZE, SEATING
from games.guandan.splits import Split, count_bombs, split
from games.guandan.view import GuandanView

PLAN_BEAM_WIDTH = 8
BEAM_WIDTH = 2
SHORT_HAND = 10
"""With this many cards or fewer, every lead is scored, and not only the plan's."""
GO_OUT_SCORE = 100


class Factor(Enum):
    OUT = auto()
    """The play empties the hand."""
    SHAPE = auto()
    """The rest of the hand is cheaper to shed."""
    STANDS = auto()
    """The play may go unbeaten, which wins or keeps the lead."""
    RETAKE = auto()
    """A higher play of the same kind is left to win the trick back."""
    PAST_LEADS = auto()
    """The partner or an opponent has led this kind before."""
    BOMB_TIMING = auto()
    """This is a good or a bad moment for a bomb."""
    OVERTAKE = auto()
    """The play takes the trick from the partner."""
    BLOCK = auto()
    """The play stops an opponent from going out, or lets one go out."""
    FEED = auto()
    """The play lets the partner go out, or shuts the partner out."""
    ENDGAME = auto()
    """The play changes the chance of going out before the opponents."""


@dataclass(frozen=True)
class ScoredPlay:
    play: Play | None
    """This is None for a pass."""
    rest: Split
    factors: dict[Factor, float]
    """Each factor is relative to passing. On lead, each is relative to zero."""

    @property
    def score(self) -> float:
        return sum(self.factors.values())


def plan_of(view: GuandanView) -> Split:
    return split(view.hand, view.level, view.rules, split_costs.shedding_cost, PLAN_BEAM_WIDTH)


class Evaluator:
    """The evaluation of one decision, which both the expert and the coach use."""

    def __init__(self, view: GuandanView, weights: Weights = WEIGHTS) -> None:
        self.view, self.weights = view, weights
        self.odds = Odds(view, weights)
        self.plan = plan_of(view)
        self.threat = max(map(self.closeness_to_out, self.odds.opponents), default=0)
        self.endgame = Endgame(self.odds, self.threat)
        self.cost = cache(self._play_cost)
        self.yet_to_play: list[Seat] = []
        """These seats get a turn after this one, before the top play's maker is reached."""
        for seat in SEATING.after(view.me):
            if view.top and seat == view.top.seat:
                break
            if view.held[seat]:
                self.yet_to_play.append(seat)

    def ranked(self) -> list[ScoredPlay]:
        """Return the promising plays and any pass with their scores, the best first."""
        options = [self.evaluate(play) for play in dict.fromkeys(self._candidates())]
        if self.view.top:
            options.append(ScoredPlay(None, self.plan, {}))
        return sorted(options, key=lambda option: -option.score)

    @property
    def next_leader(self) -> Seat:
        """Return who leads if the top play stands: its maker, or the partner of one who is out."""
        assert self.view.top
        maker = self.view.top.seat
        return maker if self.view.held[maker] else SEATING.partner(maker)

    def closeness_to_out(self, seat: Seat) -> float:
        """Return 1 for a seat with one card, falling toward 0 for a full hand."""
        return exp((1 - max(1, self.view.held[seat])) / self.weights.horizon)

    def evaluate(self, play: Play) -> ScoredPlay:
        view = self.view
        if len(play.cards) == len(view.hand):
            return ScoredPlay(play, (), {Factor.OUT: GO_OUT_SCORE + play.reading.step})
        planned = [(each.reading, sorted(each.cards)) for each in self.plan]
        if (play.reading, sorted(play.cards)) in planned:
            index = planned.index((play.reading, sorted(play.cards)))
            rest = self.plan[:index] + self.plan[index + 1 :]
        else:
            hand = tuple(without(view.hand, play.cards))
            rest = split(hand, view.level, view.rules, split_costs.shedding_cost, BEAM_WIDTH)
        left, reading = _left(rest), play.reading
        factors = {
            Factor.SHAPE: self._shape(reading, rest),
            Factor.ENDGAME: self.weights.endgame * self.endgame.after(reading, left),
            **self._last_cards(reading),
        }
        if not (view.top and view.against):
            factors |= self._leading(reading, left)
        else:
            factors[Factor.ENDGAME] -= self.weights.endgame * self._endgame_if_passing(view.against)
            if view.top.seat == self.odds.partner:
                factors |= self._over_partner(reading, view.against)
            else:
                factors |= self._over_opponent(reading, left, view.against)
                # A pass would let the opponent lead their last play. Their going out on this
                # play is added back, because `_last_cards` has already counted it.
                stopped = self.odds.stands(reading) + self.odds.goes_out(self.next_leader, reading)
                factors[Factor.BLOCK] += (
                    self.weights.block * self.odds.leads_out(self.next_leader) * min(1, stopped)
                )
        return ScoredPlay(play, rest, factors)

    def _candidates(self) -> list[Play]:
        view = self.view
        # A straight flush's cards go last, so that other plays take other suits of those ranks.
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
        ends = {view.held[seat] for seat in SEATING.after(view.me)}

        def is_promising(play: Play) -> bool:
            reading = play.reading
            if reading.size == len(view.hand):
                return True
            if reading in covered or (reading.is_bomb and has_bomb):
                return False
            if reading.kind is Kind.FULL_HOUSE:
                has_spare_pair = sorted(play.cards[3:]) in map(sorted, pairs)
                return bool(view.top) and (has_spare_pair or play == lowest[reading])
            # A lead leaves the plan only to suit or to avoid a seat's last one or two cards.
            return bool(view.top) or (reading.size <= 2 and bool(ends & {1, 2}))

        return planned + list(filter(is_promising, found))

    def _shape(self, reading: Reading, rest: Split) -> float:
        w = self.weights
        more_plays = max(0, len(rest) + 1 - len(self.plan))
        bombs_lost = max(0, count_bombs(self.plan) - count_bombs(rest) - reading.is_bomb)
        saving = self._plan_cost(self.plan) - self._plan_cost(rest)
        return saving - w.extra_play * more_plays - w.lost_bomb * bombs_lost

    def _plan_cost(self, plan: Split) -> float:
        """Return the cost of all the plays, discounting strength beyond what the weak ones need."""
        total = sum(self.cost(play.reading) for play in plan)
        return max(total, total * self.weights.surplus)

    def _play_cost(self, reading: Reading) -> float:
        w, stands = self.weights, self.odds.stands(reading)
        if reading.is_bomb:
            return -w.bomb - w.bomb_step * (reading.step - MIN_BOMB_SIZE) - w.bomb_stands * stands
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
        """Return how the play changes the chance that an opponent or the partner goes out."""
        odds, against = self.odds, self.view.against

        def opening(seat: Seat) -> float:
            before = odds.goes_out(seat, against) if against and seat in self.yet_to_play else 0
            return odds.goes_out(seat, reading) - before

        return {
            Factor.BLOCK: -self.weights.block * sum(map(opening, odds.opponents)),
            Factor.FEED: self.weights.feed * opening(odds.partner),
        }

    def _leading(self, reading: Reading, left: Remaining) -> dict[Factor, float]:
        w, odds = self.weights, self.odds
        theirs = any((seat, reading.kind) in odds.led for seat in odds.opponents)
        follows = sum(
            self.closeness_to_out(seat) * odds.follows(seat, reading) for seat in odds.opponents
        )
        return {
            Factor.STANDS: w.lead_stands * odds.stands(reading)
            - w.lead_rank * odds.rank_among_unseen(reading)
            - w.lead_followed * follows
            + w.lead_cards * reading.size
            + w.lead_single * (reading.kind is Kind.SINGLE),
            Factor.RETAKE: w.retake * max(map(odds.stands, self.higher(reading, left)), default=0),
            Factor.PAST_LEADS: w.partners_kind * self._suits_partner(reading)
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

    def _over_opponent(
        self, reading: Reading, left: Remaining, against: Reading
    ) -> dict[Factor, float]:
        w, odds, next_leader = self.weights, self.odds, self.next_leader
        lead = (
            w.win_lead
            + w.win_lead_threat * self.closeness_to_out(next_leader)
            + w.win_lead_short / len(left)
        )
        if odds.partner in self.yet_to_play:
            lead *= 1 - w.partner_behind * odds.follows(odds.partner, against)
        factors = {Factor.STANDS: w.follow + lead * odds.stands(reading)}
        if reading.is_bomb:
            factors[Factor.BOMB_TIMING] = (
                w.bomb_use
                + w.bomb_spare * sum(other.is_bomb for other in left)
                - w.bomb_early * self.view.held[next_leader] / HAND_SIZE
                + w.bomb_high * odds.rank_among_unseen(against)
            )
        return factors

    def _over_partner(self, reading: Reading, against: Reading) -> dict[Factor, float]:
        w, stands = self.weights, self.stands_if_passing(against)
        near = w.overtake_near * self.closeness_to_out(self.odds.partner)
        return {
            Factor.OVERTAKE: -w.overtake - (near + w.overtake_stands) * stands,
            Factor.STANDS: w.cover * (1 + self.threat) * max(0, self.odds.stands(reading) - stands),
        }

    def stands_if_passing(self, against: Reading) -> float:
        """Return the chance that the partner's play gets past the opponents still to come."""
        return prod(1 - self.odds.follows(seat, against) for seat in self.yet_to_play)

    def _endgame_if_passing(self, against: Reading) -> float:
        left, top = _left(self.plan), self.view.top
        waiting = self.endgame.waiting(left, None)
        if not top or top.seat != self.odds.partner:
            return waiting
        # The partner's lead is no danger, and if they are out it becomes this seat's own.
        kept = (
            waiting / self.endgame.survival
            if self.view.held[top.seat]
            else self.endgame.leading(left)
        )
        stands = self.stands_if_passing(against)
        return stands * kept + (1 - stands) * waiting


_WITH_PAIRS = (Kind.PAIR, Kind.FULL_HOUSE)


def _left(plan: Split) -> Remaining:
    return tuple(sorted(play.reading for play in plan))
