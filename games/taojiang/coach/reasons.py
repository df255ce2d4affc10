"""The reasons for each of the expert's options. Every number comes from its evaluation."""

from collections.abc import Iterator, Sequence

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong import words
from games.mahjong.claims import PASS
from games.mahjong.tiles import INDEX, name
from games.mahjong.words import percent
from games.taojiang.bots.expert.evaluation import EvaluatedOption, Evaluation
from games.taojiang.bots.expert.hand_value import utility
from games.taojiang.bots.expert.hands import HandBatch
from games.taojiang.coach import moves
from games.taojiang.coach.opponents import describe_seat
from games.taojiang.coach.progress import NAMES, progress_of
from games.taojiang.prompts import READY, WIN

DANGEROUS_CHANCE = 0.03
"""A chance of giving a win away, or a gap between two, is mentioned from this size up."""

_LEAVES = {
    "discard": _("Discarding the %(tile)s leaves the hand %(shape)s."),
    "chow": _("The chow, and then discarding the %(tile)s, leaves the hand %(shape)s."),
    "pung": _("The pung, and then discarding the %(tile)s, leaves the hand %(shape)s."),
    PASS: _("Passing leaves the hand %(shape)s."),
    READY: _("Declaring is worth 2 fan, and locks the hand: %(shape)s."),
}
_FEWER_BUT_BETTER = _(
    "Choosing to %(other)s has %(theirs)s live tiles to its %(mine)s, but they lead to less."
)


class Reasons:
    def __init__(self, evaluation: Evaluation, options: Sequence[EvaluatedOption]) -> None:
        """Take the options with the best one first."""
        self.evaluation, self.view, self.best = evaluation, evaluation.view, options[0]
        playing = [option for option in options if option.action != WIN]
        hands = HandBatch.joined([option.hand for option in playing])
        self.progress = dict(zip(playing, progress_of(hands), strict=True))

    def of(self, option: EvaluatedOption) -> list[Text]:
        if option.action == WIN:
            return [Text(moves.WINS, fan=self.view.win_fan)]
        if option.option.verb == "kong":
            return [*self._kong(option), self._expectation(option)]
        if self.view.is_locked and option.discard:
            return [Text(moves.IS_LOCKED, tile=name(option.discard)), self._expectation(option)]
        tile = name(option.discard) if option.discard else ""
        progress = self.progress[option].describe()
        leaves = Text(_LEAVES[option.option.verb], tile=tile, shape=progress)
        remarks = [*self._caution(option), *self._danger(option), *self._gain(option)]
        return [leaves, *remarks[:2], self._expectation(option)]

    def _expectation(self, option: EvaluatedOption) -> Text:
        if option.chance < 0.005:
            return Text(_("From there the hand has next to no chance of winning."))
        line = _("From there it wins about %(chance)s of the time, for about %(points)s points.")
        return Text(line, chance=percent(option.chance), points=round(option.points))

    def _kong(self, option: EvaluatedOption) -> Iterator[Text]:
        progress = self.progress[option]
        line = _("The kong turns up three tiles: with %(live)s, one wins %(hit)s of the time.")
        yield Text(
            line, live=words.live_tiles(progress.helps, progress.unseen), hit=percent(option.hit)
        )
        if option.risk >= DANGEROUS_CHANCE:
            line = _("It gives another seat the win %(risk)s of the time.")
            yield Text(line, risk=percent(option.risk))

    def _danger(self, option: EvaluatedOption) -> Iterator[Text]:
        if option.discard and option.risk >= DANGEROUS_CHANCE:
            opponents = self.evaluation.opponents
            threat = opponents.seats[opponents.wins[:, INDEX[option.discard]].argmax()]
            yield Text(
                _("The %(tile)s gives a win away %(risk)s of the time, most likely to %(who)s."),
                tile=name(option.discard),
                risk=percent(option.risk),
                who=describe_seat(self.view, threat),
            )

    def _caution(self, option: EvaluatedOption) -> Iterator[Text]:
        """Yield a remark if the best option gives up the best hand for safety."""
        attacking = max(self.progress, key=lambda each: float(utility(each.expectation)))
        if (
            option is not self.best
            or not attacking.discard
            or attacking.risk - option.risk < DANGEROUS_CHANCE / 2
        ):
            return
        yield Text(
            _("Throwing the %(tile)s is better for the hand, but its risk is %(risk)s."),
            tile=name(attacking.discard),
            risk=percent(attacking.risk),
        )

    def _gain(self, option: EvaluatedOption) -> Iterator[Text]:
        """Yield the option's advantages over the best option, or the best's over the next."""
        rival = next((other for other in self.progress if other is not option), None)
        if not rival or rival.option.verb == "kong":
            return
        mine, theirs = self.progress[option], self.progress[rival]
        other = moves.move_name(self.view, rival.action)
        if mine.lacking < theirs.lacking:
            yield Text(_("That is nearer than choosing to %(other)s."), other=other)
        elif mine.lacking == theirs.lacking and mine.live != theirs.live:
            line = _("That is %(mine)s live tiles, against %(theirs)s for choosing to %(other)s.")
            is_better = utility(option.expectation) > utility(rival.expectation)
            if mine.live < theirs.live and is_better:
                line = _FEWER_BUT_BETTER
            yield Text(line, mine=mine.live, theirs=theirs.live, other=other)
        for target in mine.within_reach:
            if mine.lacking < mine.distances[target] < theirs.distances[target]:
                line = _("It keeps %(pattern)s within %(n)s tiles.")
                yield Text(line, pattern=NAMES[target], n=mine.distances[target])
        earth = option.hand.earth
        if option.hand.held[earth] == 2 > rival.hand.held[earth] and mine.unseen[earth]:
            yield Text(_("It keeps two earth tiles, and drawing a third wins at once."))
