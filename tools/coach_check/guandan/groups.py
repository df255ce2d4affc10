"""The checks of what a play or a gift does to the groups of the hand."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.cards.deck import RANK, Card
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.readings import Play
from tools.coach_check.guandan.position import Check, Position, both, reading


def is_split(p: Position, split: Sequence[Play], gone: Iterable[Card] = ()) -> bool:
    """Return whether these are legal plays that, with the cards that are gone, make the hand."""
    cards = [*gone, *(card for play in split for card in play.cards)]
    return sorted(cards) == sorted(p.hand) and all(map(p.is_play, split))


def taken(fact: Fact) -> tuple[Card, ...]:
    return (fact.card,) if fact.card else fact.play.cards if fact.play else ()


def counts_hold(p: Position, fact: Fact) -> bool:
    return is_split(p, fact.plan) and is_split(p, fact.rest, taken(fact))


def bombs(split: Iterable[Play]) -> int:
    return sum(play.reading.is_bomb for play in split)


def _ranks(p: Position, cards: Iterable[Card]) -> Counter[str]:
    return Counter("wild" if card == p.wild else RANK[card] for card in cards)


def _vanished(fact: Fact) -> list[Play]:
    """Return the plan's groups of which fewer exist afterwards, counting the play itself."""
    before = [play.reading for play in fact.plan]
    after = [play.reading for play in (*fact.rest, fact.play) if play]
    return [play for play in fact.plan if after.count(play.reading) < before.count(play.reading)]


def _loses_cards(p: Position, group: Play, fact: Fact) -> bool:
    """Return whether the cards given up come from the group, which is not played whole."""
    own, gone = _ranks(p, group.cards), _ranks(p, taken(fact))
    if group.reading.kind == "straight_flush":
        spent = Counter(taken(fact))
        return any(p.hand.count(card) - spent[card] < group.cards.count(card) for card in spent)
    has_stand_in = any(_ranks(p, play.cards) == gone for play in fact.plan)
    is_absorbed = own <= gone and (not group.reading.is_bomb or reading(fact.play).is_bomb)
    return any(rank in gone for rank in own) and not is_absorbed and not has_stand_in


def breaks_group(p: Position, fact: Fact) -> bool:
    group = fact.group
    is_lost = group is not None and group in _vanished(fact) and _loses_cards(p, group, fact)
    return is_lost and counts_hold(p, fact)


def breaks_nothing(p: Position, fact: Fact) -> bool:
    is_hurt = any(_loses_cards(p, group, fact) for group in _vanished(fact))
    return not is_hurt and counts_hold(p, fact)


def is_clean(p: Position, fact: Fact) -> bool:
    keeps_bombs = bombs(fact.rest) + reading(fact.play).is_bomb == bombs(fact.plan)
    return breaks_nothing(p, fact) and len(fact.rest) < len(fact.plan) and keeps_bombs


def is_spare_gift(p: Position, fact: Fact) -> bool:
    return breaks_nothing(p, fact) and len(fact.rest) < len(fact.plan)


def _regroups(p: Position, fact: Fact) -> bool:
    planned = [(play.reading, _ranks(p, play.cards)) for play in fact.plan]
    has_new = any((play.reading, _ranks(p, play.cards)) not in planned for play in fact.rest)
    return counts_hold(p, fact) and has_new


def _is_awkward(p: Position, fact: Fact) -> bool:
    play = reading(fact.play)
    return not play.is_bomb and (play.size > 2 or p.power(play.rank) < 5)


def _is_strong(p: Position, fact: Fact) -> bool:
    """Return whether at most five ranks could still beat it in kind."""
    play = reading(fact.play)
    higher = {each.rank for each in p.possible_answers(fact.play) if each.matches(play)}
    return len(higher) <= 5


def _is_gift(p: Position, fact: Fact) -> bool:
    moves = (p.scene.action, p.scene.rival) if p.scene.is_verdict else (p.scene.action,)
    return any(move and move.split()[1:] == [fact.card] for move in moves)


_OF_A_PLAY: dict[Known | Estimate, Check] = {
    Known.GOES_OUT: lambda p, f: sorted(taken(f)) == sorted(p.hand),
    Known.SPENDS_BOMB: lambda p, f: reading(f.play).is_bomb and is_clean(p, f),
    Known.REGROUPS: _regroups,
    Known.TAKES_FROM: lambda p, f: breaks_group(p, f) and len(f.rest) < len(f.plan),
    Known.ADDS_PLAYS: lambda p, f: breaks_group(p, f) and len(f.rest) > len(f.plan),
    Known.BREAKS: breaks_group,
    Known.BREAKS_NOTHING: is_clean,
    Known.SPARE: lambda p, f: p.top and not reading(f.play).is_bomb and is_clean(p, f),
    Estimate.WASTES_BOMB: lambda p, f: (
        not p.top and reading(f.play).is_bomb and not p.is_first(f.play)
    ),
    Estimate.WORTH_BREAKING: lambda p, f: breaks_group(p, f) and p.is_first(f.play),
    Estimate.SHED_NOW: lambda p, f: not p.top and _is_awkward(p, f) and is_clean(p, f),
    Estimate.KEEP_FOR_LEAD: lambda p, f: _is_strong(p, f) and not p.is_first(f.play),
    Estimate.SOUND_LEAD: lambda p, f: not p.top and is_clean(p, f) and not p.is_first(f.play),
}
CHECKS: dict[Known | Estimate, Check] = {
    **{claim: both(Position.is_subject, check) for claim, check in _OF_A_PLAY.items()},
    Known.GIFT_BREAKS: both(_is_gift, breaks_group),
    Known.GIFT_BREAKS_NOTHING: both(_is_gift, is_spare_gift),
    Known.GIFT_REGROUPS: both(_is_gift, _regroups),
}
