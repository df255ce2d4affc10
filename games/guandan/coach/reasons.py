"""Why the expert rates an option as it does: a sentence for each factor that counts."""

from collections.abc import Iterator, Sequence

from games.guandan import words
from games.guandan.bots.expert import Expert, Factor, Weighed
from games.guandan.coach.breaks import broken
from games.guandan.plays import plays
from games.guandan.readings import Play, Reading
from games.text import Text
from games.text import gettext_noop as _
from games.values import Seat

MOST = 3
NOTABLE = 0.25
"""A factor smaller than this is not worth a sentence."""
LIKELY, UNLIKELY = 0.65, 0.35

_ALWAYS = (Factor.SHAPE, Factor.TIMING, Factor.YIELD)

Remark = tuple[Factor, Text]


def _bombs(split: Sequence[Play]) -> int:
    return sum(play.reading.is_bomb for play in split)


class Reasoner:
    def __init__(self, expert: Expert, ranked: Sequence[Weighed]) -> None:
        self.expert, self.ranked, self.best = expert, ranked, ranked[0]
        self.view, self.odds = expert.view, expert.odds

    def reasons(self, option: Weighed) -> tuple[Text, ...]:
        """What it does to the hand, which names the cards, and then what else counts most."""
        if not option.play:
            return tuple(self._passing(option))
        remarks = self._ordered(option, option.play)
        first = remarks.pop(Factor.OUT, None) or remarks.pop(Factor.SHAPE)
        return (first, *remarks.values())[:MOST]

    def chief(self, option: Weighed) -> Text:
        """The one thing that speaks most for the best option, or against another."""
        if not option.play:
            return next(self._passing(option))
        remarks = self._ordered(option, option.play)
        if option.play.reading.is_bomb and len(remarks) > 1 and self.view.top:
            # That it spends a bomb goes without saying.
            del remarks[Factor.SHAPE]
        return next(iter(remarks.values()))

    def _ordered(self, option: Weighed, play: Play) -> dict[Factor, Text]:
        if Factor.OUT in option.factors:
            line = _("The %(play)s is all that you have left. Play it, and you are out.")
            return {Factor.OUT: Text(line, play=words.play(play.reading))}
        remarks = dict(self._remarks(option, play))
        if option is self.best:
            order = sorted(remarks, key=lambda factor: -option.factors.get(factor, 0))
        else:
            gaps = {factor: self._shortfall(option, factor) for factor in remarks}
            # What it shares with the best option is no news.
            order = [f for f in sorted(gaps, key=gaps.__getitem__) if f in _ALWAYS or gaps[f]]
        return {factor: remarks[factor] for factor in order}

    def _shortfall(self, option: Weighed, factor: Factor) -> float:
        return option.factors.get(factor, 0) - self.best.factors.get(factor, 0)

    def _breaks(self, option: Weighed) -> Play | None:
        return option.play and broken(self.expert.plan, option.play.cards, option.rest, option.play)

    def _remarks(self, option: Weighed, play: Play) -> Iterator[Remark]:
        reading = play.reading
        said = {
            Factor.SHAPE: self._shape(option, reading),
            Factor.STANDS: self._stands(option, reading),
            Factor.RETAKE: self._retake(option, reading),
            Factor.HABIT: self._habit(option, reading),
            Factor.TIMING: self._timing(option),
            Factor.YIELD: self._yield(option),
            Factor.BLOCK: self._block(option, reading),
            Factor.FEED: self._feed(option, reading),
            Factor.RACE: self._race(option, reading),
        }
        return ((factor, text) for factor, text in said.items() if text)

    def _shape(self, option: Weighed, reading: Reading) -> Text:
        now, after = len(self.expert.plan), len(option.rest)
        names = {"play": words.play(reading), "left": words.plays(after)}
        if _bombs(option.rest) + reading.is_bomb != _bombs(self.expert.plan):
            names["left"] = words.outlook(option.rest)
        if lost := self._breaks(option):
            if after < now and not lost.reading.is_bomb:
                line = _("The %(play)s takes from your %(lost)s, but the rest still make %(left)s.")
            elif option is self.best:
                line = _(
                    "The %(play)s costs you your %(lost)s and leaves %(left)s, but it is worth it."
                )
            else:
                line = _("The %(play)s breaks up your %(lost)s, and you would still need %(left)s.")
            return Text(line, lost=words.play(lost.reading), **names)
        if option is self.best and (contrast := self._contrast(reading, after)):
            return contrast
        weight = option.factors[Factor.SHAPE]
        if reading.is_bomb and option is not self.best and not self.view.top:
            line = _(
                "Leading the %(play)s wastes it. A bomb is for winning the lead, and you have that."
            )
        elif reading.is_bomb:
            line = _("Spending the %(play)s leaves you %(left)s.")
        elif option is not self.best and after >= now:
            line = _("The %(play)s unsettles your other groups, and you would still need %(left)s.")
        elif option is not self.best and self.expert.burden(reading) < 0:
            line = _("The %(play)s is one of your strongest plays. Keep it to win the lead later.")
        elif option is not self.best and self._is_easier_than_best(option):
            assert self.best.play
            line = _("The %(play)s will be easier to get rid of later than the %(best)s.")
            return Text(line, best=words.play(self.best.play.reading), **names)
        elif option is not self.best and not self.view.top:
            line = _("The %(play)s is a sound lead too, and leaves you %(left)s.")
            if self.best.score - option.score > NOTABLE:
                line = _("The %(play)s breaks nothing up, and leaves you %(left)s.")
        elif weight > 0.6 and not self.view.top:
            line = _(
                "The %(play)s would rarely get a chance on someone else's lead, so shed it now. "
                "That leaves %(left)s."
            )
        elif weight > 0.3 and self.view.top:
            line = _(
                "The %(play)s is spare, so this is a free chance to shed it. That leaves %(left)s."
            )
        else:
            line = _("The %(play)s breaks nothing up, and leaves you %(left)s.")
        return Text(line, **names)

    def _is_easier_than_best(self, option: Weighed) -> bool:
        return bool(self.best.play) and self._shortfall(option, Factor.SHAPE) < -0.1

    def _contrast(self, reading: Reading, after: int) -> Text | None:
        """Against the lower play of its kind that a beginner would reach for."""
        for other in sorted(self.ranked, key=self._strength):
            if not (other.play and reading.beats(other.play.reading, self.view.level)):
                continue
            if len(other.rest) > after and (kept := self._breaks(other)):
                return Text(
                    _(
                        "The %(play)s keeps your %(kept)s whole: %(left)s left, instead of "
                        "%(more)s after the %(other)s."
                    ),
                    play=words.play(reading),
                    kept=words.play(kept.reading),
                    left=words.plays(after),
                    more=len(other.rest),
                    other=words.play(other.play.reading),
                )
        return None

    def _strength(self, option: Weighed) -> tuple[float, int]:
        return option.play.reading.strength(self.view.level) if option.play else (0, 0)

    def _stands(self, option: Weighed, reading: Reading) -> Text | None:
        view, odds, kind = self.view, self.odds, words.kind(reading)
        if Factor.YIELD in option.factors and option.factors[Factor.STANDS] < NOTABLE:
            return None
        chance = odds.stands(reading)
        is_cheap = option is self.best and option.factors[Factor.SHAPE] > 0
        if chance < UNLIKELY and view.top and is_cheap:
            return Text(
                _("It may well be beaten, but that will cost them a higher %(kind)s."), kind=kind
            )
        if UNLIKELY <= chance < LIKELY and view.top and option is self.best:
            return Text(_("It has a fair chance to stand, and then the lead is yours."))
        if chance < LIKELY or (reading.is_bomb and option is not self.best):
            return None
        most = max(view.held[seat] for seat in odds.opponents)
        answers = plays(list(view.unseen.elements()), view.level, view.rules, reading)
        answers = [answer for answer in answers if len(answer.cards) <= most]
        if not answers:
            return Text(_("Count the cards: neither opponent can beat it, so you lead next."))
        if reading.is_bomb:
            return Text(_("A bigger bomb is unlikely, so you should lead next."))
        if all(answer.reading.is_bomb for answer in answers):
            return Text(_("Count the cards: only a bomb can beat it now."))
        if all(odds.has_declined(seat, reading) for seat in odds.opponents):
            line = _(
                "Your opponents have passed on a %(kind)s no higher than this, so it should stand."
            )
            return Text(line, kind=kind)
        return Text(
            _("They are unlikely to hold a higher %(kind)s, so you may well lead next."), kind=kind
        )

    def _retake(self, option: Weighed, reading: Reading) -> Text | None:
        if (
            reading.is_bomb
            or not option.factors.get(Factor.RETAKE)
            or self.odds.stands(reading) >= LIKELY
        ):
            return None
        higher = self.expert.higher(reading, [play.reading for play in option.rest])
        top = max(higher, key=self.odds.stands)
        if self.odds.stands(top) < LIKELY:
            return None
        return Text(_("If it is beaten, your %(top)s can win the trick back."), top=words.play(top))

    def _habit(self, option: Weighed, reading: Reading) -> Text | None:
        value, kind = option.factors.get(Factor.HABIT, 0), words.kind(reading)
        if value < 0 and option is not self.best:
            return Text(_("An opponent has led a %(kind)s before, so it may suit them."), kind=kind)
        if value <= 0:
            return None
        if self.view.partner_hand is not None:
            return Text(_("Your partner has a higher %(kind)s to follow it with."), kind=kind)
        return Text(_("Your partner has led a %(kind)s before, and may have more."), kind=kind)

    def _timing(self, option: Weighed) -> Text | None:
        if Factor.TIMING not in option.factors:
            return None
        heir = self.expert.heir
        is_near = self.expert.nearness(heir) > 0.15
        if option.score < 0:
            if is_near:
                return Text(_("A bomb now would leave you too little to finish with."))
            return self._about(heir, _("It is early for a bomb: %(who)s still has %(cards)s."))
        if is_near and option.factors[Factor.BLOCK] <= NOTABLE:
            return self._about(heir, _("%(who)s is down to %(cards)s and must not keep the lead."))
        if any(play.reading.is_bomb for play in option.rest):
            return Text(_("You can afford it, because you have another bomb in reserve."))
        return None

    def _yield(self, option: Weighed) -> Text | None:
        if Factor.YIELD not in option.factors or not self.view.against:
            return None
        if option.score < 0:
            return Text(_("It takes the trick away from your own partner."))
        if self.expert.stands_if_passing(self.view.against) < LIKELY:
            line = _(
                "Your partner's %(top)s would probably be beaten anyway, so you take nothing away."
            )
            return Text(line, top=words.play(self.view.against))
        return Text(_("It overtakes your partner, but here your own hand gains more."))

    def _block(self, option: Weighed, reading: Reading) -> Text | None:
        value, view, odds = option.factors[Factor.BLOCK], self.view, self.odds
        if value < -NOTABLE:
            seat = max(odds.opponents, key=lambda seat: odds.goes_out(seat, reading))
            return self._about(seat, _("%(who)s has just %(cards)s, and could go out on it."))
        if value > NOTABLE and view.against:
            for seat in self.expert.to_come:
                if seat != odds.partner and odds.goes_out(seat, view.against):
                    line = _("%(who)s has just %(cards)s, so raise the play to shut them out.")
                    return self._about(seat, line)
            line = _("%(who)s has just %(cards)s, and could go out at once if left the lead.")
            return self._about(self.expert.heir, line)
        others = (other.factors.get(Factor.BLOCK, 0) for other in self.ranked)
        seat = min(odds.opponents, key=view.held.__getitem__)
        if option is self.best and min(others) < -NOTABLE and not odds.goes_out(seat, reading):
            return self._about(
                seat, _("%(who)s has just %(cards)s, and is not likely to go out on this.")
            )
        return None

    def _feed(self, option: Weighed, reading: Reading) -> Text | None:
        value, seat = option.factors[Factor.FEED], self.odds.partner
        if value < -NOTABLE:
            return self._about(seat, _("%(who)s has just %(cards)s, and this could shut them out."))
        if value > NOTABLE:
            return self._about(seat, _("%(who)s has just %(cards)s, and may go out on it."))
        return None

    def _race(self, option: Weighed, reading: Reading) -> Text | None:
        is_behind = self._shortfall(option, Factor.RACE) < 0
        if is_behind and self._shortfall(option, Factor.RACE) < -NOTABLE and len(option.rest) <= 4:
            return Text(_("It makes the rest of your hand harder to get out in time."))
        if is_behind or option.factors[Factor.RACE] < NOTABLE or len(option.rest) > 3:
            return None
        if self.expert.race.after(reading, tuple(sorted(p.reading for p in option.rest))) < 0.5:
            return None
        rest = words.listed([words.play(play.reading) for play in option.rest])
        return Text(
            _("With just the %(rest)s to follow, you have a good chance of going out."), rest=rest
        )

    def _passing(self, option: Weighed) -> Iterator[Text]:
        view, odds = self.view, self.odds
        assert view.top and view.against
        top = words.play(view.against)
        rival = next((other for other in self.ranked if other.play), None)
        if view.top.seat == odds.partner and option is self.best:
            if view.held[odds.partner]:
                line = _(
                    "Your partner's %(top)s holds the trick. Save your cards for the opponents."
                )
            else:
                line = _(
                    "Your partner went out on the %(top)s. If it stands, the lead passes to you."
                )
            yield Text(line, top=top)
        elif not (rival and rival.play):
            yield Text(_("Nothing in your hand beats the %(top)s, so pass and wait."), top=top)
        elif option is self.best:
            yield self._why_not(rival, rival.play)
            if (
                odds.partner in self.expert.to_come
                and odds.follows(odds.partner, view.against) > 0.5
            ):
                yield Text(_("Your partner still has a turn, and may beat it more cheaply."))
        else:
            yield self._cost_of_passing(rival, rival.play)

    def _why_not(self, rival: Weighed, play: Play) -> Text:
        name = words.play(play.reading)
        if rival.factors[Factor.FEED] < -NOTABLE:
            line = _("%(who)s has just %(cards)s, and may go out if you stay out of the way.")
            return self._about(self.odds.partner, line)
        if lost := self._breaks(rival):
            line = _("The %(play)s would beat it, but only by breaking up your %(lost)s.")
            return Text(line, play=name, lost=words.play(lost.reading))
        if play.reading.is_bomb and self.expert.nearness(self.expert.heir) <= 0.15:
            line = _("Save your %(play)s for later: %(who)s still has %(cards)s.")
            return self._about(self.expert.heir, line, play=name)
        line = _("The %(play)s would beat it, but you will need that to win the lead later.")
        return Text(line, play=name)

    def _cost_of_passing(self, rival: Weighed, play: Play) -> Text:
        name, factors = words.play(play.reading), rival.factors
        if Factor.OUT in factors:
            return Text(_("Passing misses the chance to go out with the %(play)s."), play=name)
        if factors[Factor.SHAPE] >= max(factors.values()):
            return Text(_("Passing wastes a chance to shed the %(play)s."), play=name)
        if Factor.YIELD in factors:
            return Text(
                _("Passing saves your cards, but the %(play)s does more for your side."), play=name
            )
        line = _(
            "Passing saves your %(play)s, but may leave the lead to %(who)s, who has %(cards)s."
        )
        return self._about(self.expert.heir, line, play=name)

    def _about(self, seat: Seat, line: str, **names: Text) -> Text:
        held = words.cards(self.view.held[seat])
        return Text(line, who=words.who(seat, self.view.me), cards=held, **names)
