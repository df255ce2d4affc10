"""What puts the recommended move ahead of a rival: the largest term of the gap in their values."""

from dataclasses import replace
from typing import NamedTuple

from games.hongkong.bots.expert.evaluation import NEXT_DRAW_FACTOR, EvaluatedOption
from games.hongkong.coach.aims import is_allowed
from games.hongkong.coach.choices import Choices, is_kong, worth
from games.hongkong.coach.facts import Estimate, Fact, Known
from games.hongkong.coach.prospect import Prospect
from games.mahjong.claims import PASS
from games.mahjong.seating import OPPONENTS, SEATING
from games.mahjong.words import percent

MIN_SHOWN_CHIPS = 0.1
"""Chips are shown to one decimal place, so a smaller gap may not be visible."""


class _Terms(NamedTuple):
    """The parts that add up to an option's value."""

    hand: float
    draw: float
    """This is the gain from drawing at once, with the chips for a kong."""
    safety: float


def advantage(choices: Choices, rival: EvaluatedOption) -> Fact:
    """Return the main reason. One that is about the hand quotes the hand's description."""
    best = choices.best
    mine, theirs = choices.prospect(best), choices.prospect(rival)
    about = Fact(Estimate.AS_GOOD, best.action, best.discard, rival.action, rival.discard)
    described = replace(about, quoted=(_description(choices, rival),))
    ours, others = _terms(choices, best), _terms(choices, rival)
    reasons = [
        (ours.hand - others.hand, _better_hand(described, mine, theirs)),
        (ours.draw - others.draw, extra_draw(choices, best)),
        (ours.safety - others.safety, _safer(about, choices.risk(best), choices.risk(rival))),
    ]
    gap = best.value - rival.value
    for gain, fact in sorted(reasons, key=lambda reason: -reason[0]):
        # A lesser term is given only if it accounts for much of the gap.
        if fact and gain > gap / len(reasons):
            return fact
    return described if gap < choices.close else replace(described, claim=Estimate.AHEAD, worth=gap)


def extra_draw(choices: Choices, option: EvaluatedOption) -> Fact | None:
    """Return the fact that the option draws a tile at once, if it does."""
    view = choices.view
    if is_kong(option):
        chips = OPPONENTS * view.rules.kong_chips
        return Fact(Known.PAID_KONG if chips else Known.KONG_DRAWS, option.action, chips=chips)
    last = view.last
    is_next = last and not last.adding and SEATING.next_seat(last.seat) == view.seat
    return Fact(Known.DRAWS_NEXT, PASS) if option.action == PASS and is_next and view.wall else None


def with_rival_count(sentence: Fact, mine: Prospect, theirs: Prospect) -> Fact | None:
    """Add another discard's count to the sentence, if only live tiles separate the two hands."""
    ours, other = mine.progress, theirs.progress
    if not all(each.move == f"discard {each.tile}" for each in (ours, other)):
        return None
    if not (mine.path and theirs.path) or (ours.aim, ours.away) != (other.aim, other.away):
        return None
    if len(ours.live) == len(other.live):
        return None
    fact = ours.fact(Known.RIVAL_LIVE, sentence)
    return replace(fact, rival=other.move, rival_tile=other.tile, live=other.live)


def _description(choices: Choices, rival: EvaluatedOption) -> Fact:
    """Describe the recommended hand. A ready one is also set against any other choice of wait."""
    mine = choices.prospect(choices.best)
    sentence = mine.progress.sentence
    ready = (each for each in choices.discards if each.forecast and each.forecast.waits)
    other = next((each for each in ready if each is not choices.best), rival)
    if other is rival or len(choices.prospect(other).progress.live) >= len(mine.progress.live):
        return sentence
    return with_rival_count(sentence, mine, choices.prospect(other)) or sentence


def _terms(choices: Choices, option: EvaluatedOption) -> _Terms:
    hand, drawn = worth(option), extra_draw(choices, option)
    draw = (NEXT_DRAW_FACTOR - 1) * hand + drawn.chips if drawn else 0
    return _Terms(hand, draw, option.value - hand - draw)


def _safer(about: Fact, risk: float, other: float) -> Fact | None:
    if other - risk < MIN_SHOWN_CHIPS or about.rival == f"kong {about.rival_tile}":
        return None
    claim = Estimate.SAFER if about.tile else Estimate.SPARES_DISCARD
    return replace(about, claim=claim, risk=risk, other=other)


def _better_hand(about: Fact, mine: Prospect, theirs: Prospect) -> Fact | None:
    if mine.path and theirs.path and mine.path.expected_chips > theirs.path.expected_chips:
        chips, other = mine.path.chips, theirs.path.chips
        if chips / other < mine.chance / theirs.chance:
            if likelier := _likelier(about, mine, theirs):
                return likelier
        elif round(chips) > round(other):
            return replace(about, claim=Estimate.BIGGER, chips=round(chips), other=other)
    total, other = mine.forecast.expected_chips, theirs.forecast.expected_chips
    if total - other < MIN_SHOWN_CHIPS:
        return None
    return replace(about, claim=Estimate.MORE_WAYS, worth=total, other=other)


def _likelier(about: Fact, mine: Prospect, theirs: Prospect) -> Fact | None:
    """Return the plainest figure that shows why the hand wins more often."""
    ours, other = mine.progress, theirs.progress
    if ours.away < other.near:
        return replace(about, claim=Known.RIVAL_AWAY, near=other.near)
    if ours.aim and not is_allowed(ours.aim, other.setting):
        return replace(about, claim=Known.RIVAL_RULES_OUT, aim=ours.aim)
    # Distances to two different hands say little, so both are measured to the same one.
    alike = replace(other, wanted=ours.aim)
    if alike.aim and ours.away < min(other.away, alike.away):
        return replace(about, claim=Known.RIVAL_FARTHER, aim=alike.aim, away=alike.away)
    if len(ours.live) > len(other.live) and (
        counted := with_rival_count(about.quoted[0], mine, theirs)
    ):
        return counted
    # A chance is that of one aim, so it would understate a hand that has another.
    is_visible = mine.chance > theirs.chance and percent(mine.chance) != percent(theirs.chance)
    if ours.aim != other.aim or not is_visible:
        return None
    return replace(about, claim=Estimate.LIKELIER, chance=mine.chance, other=theirs.chance)
