"""The facts that explain each of the expert's options."""

from collections.abc import Iterator, Sequence

from games.mahjong.claims import PASS
from games.mahjong.tiles import COPIES, INDEX
from games.taojiang.bots.expert.evaluation import EvaluatedOption, Evaluation
from games.taojiang.bots.expert.hand_value import utility
from games.taojiang.bots.expert.lookahead import chance_of_any
from games.taojiang.coach import moves
from games.taojiang.coach.comparison import MIN_CHANCE, Comparison, choice_of
from games.taojiang.coach.facts import Estimate, Fact, Known
from games.taojiang.coach.opponents import sign_of
from games.taojiang.coach.progress import progress_after
from games.taojiang.prompts import READY, WIN
from games.taojiang.scoring import By

DANGEROUS_CHANCE = 0.03
"""A chance of giving a win away, or a gap between two, is mentioned from this size up."""
MAX_REMARKS = 2

_LEAVES = {
    "discard": Known.DISCARD_LEAVES,
    "chow": Known.CHOW_LEAVES,
    "pung": Known.PUNG_LEAVES,
    PASS: Known.PASS_LEAVES,
    READY: Known.DECLARING_LEAVES,
}


class Reasons:
    def __init__(self, evaluation: Evaluation, options: Sequence[EvaluatedOption]) -> None:
        """Take the options with the best one first."""
        view = evaluation.view
        self.evaluation, self.view, self.options, self.best = evaluation, view, options, options[0]
        hands = progress_after(view, [choice_of(option) for option in options])
        self.hands = dict(zip(options, hands, strict=True))

    def of(self, option: EvaluatedOption) -> list[Fact]:
        """Return what the option does, how it compares, its danger and its prospects."""
        if option.action == WIN:
            return [self.outcome(option)]
        remarks = list(dict.fromkeys(self._remarks(option)))[:MAX_REMARKS]
        return [
            self.outcome(option),
            *self.kong_fan(option),
            *remarks,
            *self.earth_win(option),
            *self.danger(option),
            self.prospects(option),
        ]

    def outcome(self, option: EvaluatedOption) -> Fact:
        move = choice_of(option)
        if option.action == WIN:
            return moves.win_fact(self.view)
        if moves.is_forced_discard(self.view):
            return Fact(Known.IS_LOCKED, move)
        left = self.hands[option]
        if option.option.verb == "kong":
            return Fact(Estimate.KONG_HITS, move, live=left.live, chance=self._hit(option))
        return Fact(_LEAVES[option.option.verb], move, quoted=left.shape())

    def compare(self, mine: EvaluatedOption, theirs: EvaluatedOption) -> Comparison:
        return Comparison(self.evaluation, mine, theirs, self.hands)

    def danger(self, option: EvaluatedOption) -> Iterator[Fact]:
        move, opponents = choice_of(option), self.evaluation.opponents
        if option.risk < DANGEROUS_CHANCE:
            return
        if option.discard:
            seat = opponents.seats[opponents.wins[:, INDEX[option.discard]].argmax()]
            sign = sign_of(self.view, seat)
            yield Fact(Estimate.DANGER, move, chance=option.risk, seat=seat, quoted=sign)
        else:
            yield Fact(Estimate.KONG_RISK, move, chance=option.risk)

    def earth_win(self, option: EvaluatedOption) -> Iterator[Fact]:
        """Yield the fact that explains why a hand far from complete is almost sure to win."""
        if option.action != WIN and self.hands[option].tiles.count(self.view.setting.earth) >= 3:
            yield Fact(Known.KEEPS_THREE_EARTH, choice_of(option))

    def prospects(self, option: EvaluatedOption) -> Fact:
        move = choice_of(option)
        if option.chance < MIN_CHANCE:
            return Fact(Estimate.HOPELESS, move)
        if option.option.verb == "kong":
            return Fact(Estimate.KONG_OUTLOOK, move, chance=option.chance)
        return Fact(Estimate.OUTLOOK, move, chance=option.chance, points=round(option.points))

    def _hit(self, kong: EvaluatedOption) -> float:
        """Return the chance of a kong win. A kong that is robbed turns up no tiles."""
        tile = kong.option.pieces[0]
        if self.view.hand.count(tile) == COPIES:
            return kong.hit
        robbed = chance_of_any(self.evaluation.opponents.completes)[INDEX[tile]]
        return kong.hit * (1 - float(robbed))

    def kong_fan(self, option: EvaluatedOption) -> Iterator[Fact]:
        if option.option.verb == "kong" and (left := self.hands[option]).live:
            fan = min(left.fan(tile, By.KONG) for tile, _copies in left.live)
            yield Fact(Known.KONG_FAN, choice_of(option), fan=fan)

    def _remarks(self, option: EvaluatedOption) -> Iterator[Fact]:
        """Compare the best option with the next, and any other with the best."""
        if option is not self.best:
            comparison = self.compare(option, self.best)
            yield from comparison.fewer_live_tiles()
            yield from comparison.merits()
        elif len(self.options) > 1:
            comparison = self.compare(option, self.options[1])
            yield (deciding := comparison.deciding_fact())
            yield from self._caution(deciding)
            yield from comparison.merits()

    def _caution(self, deciding: Fact) -> Iterator[Fact]:
        """Yield a fact if the best gives up the best hand for safety, unless it said so."""
        discarding = [option for option in self.options if option.discard]
        attacking = max(discarding, key=lambda each: float(utility(each.expectation)), default=None)
        if not attacking or (deciding.claim, deciding.other) == (
            Estimate.SAFER,
            choice_of(attacking),
        ):
            return
        is_better = utility(attacking.expectation) > utility(self.best.expectation)
        if is_better and attacking.risk - self.best.risk >= DANGEROUS_CHANCE / 2:
            best, other = choice_of(self.best), choice_of(attacking)
            yield Fact(Estimate.TOO_RISKY, best, other, their_chance=attacking.risk)
