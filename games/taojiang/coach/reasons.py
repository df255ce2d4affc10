"""Why an option stands where it does. Every number is one that the expert weighed."""

from collections.abc import Iterator, Sequence

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong import words
from games.mahjong.claims import PASS
from games.mahjong.tiles import INDEX, name
from games.mahjong.words import percent
from games.taojiang.bots.expert.choices import Evaluation, Weighed
from games.taojiang.bots.expert.hands import Hands
from games.taojiang.bots.expert.worth import merit
from games.taojiang.coach import moves
from games.taojiang.coach.shape import NAMES, shapes
from games.taojiang.coach.signs import described
from games.taojiang.offers import READY, WIN

DANGEROUS = 0.03
"""A chance of giving a win away, or a difference of two, that is worth a sentence."""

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
    def __init__(self, expert: Evaluation, options: Sequence[Weighed]) -> None:
        """The best option is the first."""
        self.expert, self.view, self.best = expert, expert.view, options[0]
        playing = [option for option in options if option.action != WIN]
        hands = Hands.joined([option.hand for option in playing])
        self.shapes = dict(zip(playing, shapes(hands), strict=True))

    def of(self, option: Weighed) -> list[Text]:
        if option.action == WIN:
            return [Text(moves.WINS, fan=self.view.win_fan)]
        if option.option.verb == "kong":
            return [*self._kong(option), self._prospects(option)]
        if self.view.is_locked and option.discard:
            return [Text(moves.IS_LOCKED, tile=name(option.discard)), self._prospects(option)]
        tile, shape = name(option.discard) if option.discard else "", self.shapes[option].told()
        leaves = Text(_LEAVES[option.option.verb], tile=tile, shape=shape)
        remarks = [*self._caution(option), *self._danger(option), *self._gain(option)]
        return [leaves, *remarks[:2], self._prospects(option)]

    def _prospects(self, option: Weighed) -> Text:
        if option.chance < 0.005:
            return Text(_("From there the hand has next to no chance of winning."))
        line = _("From there it wins about %(chance)s of the time, for about %(points)s points.")
        return Text(line, chance=percent(option.chance), points=round(option.points))

    def _kong(self, option: Weighed) -> Iterator[Text]:
        shape = self.shapes[option]
        line = _("The kong turns up three tiles: with %(live)s, one wins %(hit)s of the time.")
        yield Text(line, live=words.live(shape.helps, shape.unseen), hit=percent(option.hit))
        if option.risk >= DANGEROUS:
            line = _("It gives another seat the win %(risk)s of the time.")
            yield Text(line, risk=percent(option.risk))

    def _danger(self, option: Weighed) -> Iterator[Text]:
        if option.discard and option.risk >= DANGEROUS:
            table = self.expert.table
            feared = table.seats[table.wins[:, INDEX[option.discard]].argmax()]
            yield Text(
                _("The %(tile)s gives a win away %(risk)s of the time, most likely to %(who)s."),
                tile=name(option.discard),
                risk=percent(option.risk),
                who=described(self.view, feared),
            )

    def _caution(self, option: Weighed) -> Iterator[Text]:
        """Where the best option is not the one that makes the best hand."""
        bold = max(self.shapes, key=lambda each: float(merit(each.prospects)))
        if option is not self.best or not bold.discard or bold.risk - option.risk < DANGEROUS / 2:
            return
        yield Text(
            _("Throwing the %(tile)s is better for the hand, but its risk is %(risk)s."),
            tile=name(bold.discard),
            risk=percent(bold.risk),
        )

    def _gain(self, option: Weighed) -> Iterator[Text]:
        """What it has over the best option, or if it is that, over the next."""
        rival = next((other for other in self.shapes if other is not option), None)
        if not rival or rival.option.verb == "kong":
            return
        mine, theirs = self.shapes[option], self.shapes[rival]
        other = moves.named(self.view, rival.action)
        if mine.lacking < theirs.lacking:
            yield Text(_("That is nearer than choosing to %(other)s."), other=other)
        elif mine.lacking == theirs.lacking and mine.live != theirs.live:
            line = _("That is %(mine)s live tiles, against %(theirs)s for choosing to %(other)s.")
            is_richer = merit(option.prospects) > merit(rival.prospects)
            if mine.live < theirs.live and is_richer:
                line = _FEWER_BUT_BETTER
            yield Text(line, mine=mine.live, theirs=theirs.live, other=other)
        for aim in mine.within_reach:
            if mine.lacking < mine.distances[aim] < theirs.distances[aim]:
                line = _("It keeps %(pattern)s within %(n)s tiles.")
                yield Text(line, pattern=NAMES[aim], n=mine.distances[aim])
        earth = option.hand.earth
        if option.hand.held[earth] == 2 > rival.hand.held[earth] and mine.unseen[earth]:
            yield Text(_("It keeps two earth tiles, and drawing a third wins at once."))
