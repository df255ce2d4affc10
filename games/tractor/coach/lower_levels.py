"""The options of the beginner and the intermediate, each with its reason."""

from collections.abc import Iterator

from games.core.coaching import Advice
from games.core.moves import Action
from games.shengji.bots import burying, declaring
from games.shengji.coach import habits
from games.shengji.coach.declarations import passing
from games.shengji.coach.facts import Estimate, Fact, Known, RuleOfThumb
from games.shengji.coach.kept_cards import kept_by_suit
from games.shengji.state import Phase, action
from games.shengji.trumps import TRUMPS, points
from games.tractor.bots import beginner, intermediate
from games.tractor.bots.intermediate_play import PlayRater, RatedPlay
from games.tractor.coach import trick_facts
from games.tractor.coach.facts import TractorEstimate, TractorKnown
from games.tractor.coach.labels import TractorWording
from games.tractor.view import TractorView

_Reasoned = Iterator[tuple[Action, list[Fact]]]


def advise(view: TractorView, level: str) -> list[Advice]:
    wording = TractorWording(view)
    options = _beginner(view) if level == "beginner" else _intermediate(view)
    return [
        Advice(
            move,
            wording.say_all(facts),
            None if place else wording.label(move),
            () if move == view.pass_action else tuple(move.split()[1:]),
        )
        for place, (move, facts) in enumerate(options)
    ]


def _beginner(view: TractorView) -> _Reasoned:
    if choice := beginner.decide(view):
        yield choice.action, [habits.reason(view, choice.habit)]


def _intermediate(view: TractorView) -> _Reasoned:
    if view.is_declaring:
        return _declarations(view)
    if view.phase is Phase.BURYING:
        return _burials(view)
    return ((action("play", p.cards), [_play(view, p)]) for p in PlayRater(view).ranked())


def _declarations(view: TractorView) -> _Reasoned:
    wanted = intermediate.ranked_declarations(view)
    for shown in wanted:
        count = declaring.trump_count(view, shown.suit)
        yield action("declare", shown.cards), [Fact(TractorKnown.TRUMP_COUNT, count=count)]
    if view.pass_action:
        is_too_short = view.possible_declarations and not wanted
        yield view.pass_action, [Fact(RuleOfThumb.TOO_SHORT) if is_too_short else passing(view)]


def _burials(view: TractorView) -> _Reasoned:
    for burial in burying.for_voids(view):
        kept = kept_by_suit(view, burial)
        voids = [
            Fact(TractorKnown.ONLY_TOP_CARDS, suit=suit)
            if kept[suit]
            else Fact(Known.EMPTIES, suit=suit, count=len(kept[TRUMPS]))
            for suit in burying.emptied_suits(view, burial)
        ]
        yield action("bury", burial), voids or [Fact(RuleOfThumb.BURY_WEAK)]


def _play(view: TractorView, play: RatedPlay) -> Fact:
    suits, trick, is_likely_won = view.trump.suits, play.trick, play.win_chance > 0.5
    if len(trick.plays) == len(view.held):
        return trick_facts.outcome(view, play.cards)
    if is_likely_won and trick.winner == view.me:
        follows = suits[play.cards[0]] == suits[trick.lead[0]]
        return Fact(TractorEstimate.SHOULD_TAKE if follows else TractorEstimate.SHOULD_RUFF)
    if is_likely_won and points(play.cards):
        return Fact(TractorEstimate.PARTNER_SHOULD_TAKE)
    return Fact(Estimate.CHANCE, chance=play.win_chance)
