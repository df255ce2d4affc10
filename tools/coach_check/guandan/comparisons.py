"""The checks of sentences that compare two moves, and of the reasons for and against a pass."""

from dataclasses import replace

from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.readings import Play
from tools.coach_check.guandan.groups import bombs, breaks_group, counts_hold, is_clean, is_split
from tools.coach_check.guandan.position import FEW_CARDS, Check, Position, both, reading


def _swapped(fact: Fact) -> Fact:
    return replace(
        fact, play=fact.other, other=fact.play, rest=fact.other_rest, other_rest=fact.rest
    )


def _favours_first(p: Position, fact: Fact) -> bool:
    """Return whether the fact sets the coach's move against the next option or the player's."""
    moves_hold = p.is_subject(fact) and p.is_first(fact.play) and p.is_runner_up(fact.other)
    return moves_hold and counts_hold(p, fact) and counts_hold(p, _swapped(fact))


def _faults_other(p: Position, fact: Fact) -> bool:
    return p.is_subject(fact) and not p.is_first(fact.play) and p.is_first(fact.other)


def _is_kept(fact: Fact) -> bool:
    return reading(fact.group) in (play.reading for play in fact.rest)


def _avoids_break(p: Position, fact: Fact) -> bool:
    return _is_kept(fact) and counts_hold(p, fact) and breaks_group(p, _swapped(fact))


def _is_not_higher(p: Position, play: Play | None, other: Play | None) -> bool:
    return reading(play) != reading(other) and not p.beats(reading(play), reading(other))


def _may_be_safer(p: Position, play: Play | None, other: Play | None) -> bool:
    return _is_not_higher(p, other, play) and bool(p.possible_answers(other))


def _is_weaker(p: Position, fact: Fact) -> bool:
    """Return whether the play is lower, where the two can be compared by rank."""
    play, other = reading(fact.play), reading(fact.other)
    sets = ("single", "pair", "triple", "full_house")
    if play.kind in sets and other.kind in sets:
        return p.power(play.rank) < p.power(other.rank)
    return not play.is_bomb and _is_not_higher(p, fact.play, fact.other)


def _is_likelier_out(p: Position, fact: Fact, on: Play | None, than: Play | None) -> bool:
    return fact.held > 0 and p.may_go_out(fact.seat, reading(on)) and _is_not_higher(p, on, than)


def _is_given_up(p: Position, fact: Fact) -> bool:
    """Return whether the coach passes, and the fact is about the play that it turns down."""
    return p.is_first(None) and p.is_runner_up(fact.play)


def _is_missed(p: Position, fact: Fact) -> bool:
    return p.scene.action == "pass" and fact.play is not None and p.is_first(fact.play)


def _compares_gifts(p: Position, fact: Fact) -> bool:
    first, second = (option.pieces[0] for option in p.scene.options[:2])
    other = (p.scene.action or "").split()[-1] if p.scene.is_verdict else second
    splits = is_split(p, fact.rest, [first]) and is_split(p, fact.other_rest, [other])
    return (fact.card, fact.other_card) == (first, other) and splits


_FOR_THE_FIRST: dict[Known | Estimate, Check] = {
    Known.KEEPS: lambda p, f: _is_kept(f) and reading(f.group) == reading(f.other),
    Known.AVOIDS_BREAK: _avoids_break,
    Known.FEWER_PLAYS: lambda p, f: (
        len(f.rest) < len(f.other_rest) and bombs(f.rest) >= bombs(f.other_rest)
    ),
    Known.MORE_CARDS: lambda p, f: reading(f.play).size > reading(f.other).size,
    Estimate.HARDER_LATER: lambda p, f: (
        _is_not_higher(p, f.play, f.other) and is_clean(p, f) and is_clean(p, _swapped(f))
    ),
    Estimate.EASIER_HAND: lambda p, f: sorted(f.rest) != sorted(f.other_rest),
    Estimate.LIKELIER_TO_STAND: lambda p, f: _may_be_safer(p, f.play, f.other),
    Estimate.HARDER_TO_FOLLOW: lambda p, f: not p.top and _may_be_safer(p, f.play, f.other),
    Estimate.WEAKER_FIRST: lambda p, f: not p.top and _is_weaker(p, f),
    Estimate.RIVAL_SUITS_THEM: lambda p, f: (
        p.has_led(p.opponents, f.other) and not p.has_led(p.opponents, f.play)
    ),
    Estimate.RIVAL_LETS_OUT: lambda p, f: (
        f.seat in p.opponents and _is_likelier_out(p, f, f.other, f.play)
    ),
    Estimate.FEEDS_BETTER: lambda p, f: (
        f.seat == p.partner and _is_likelier_out(p, f, f.play, f.other)
    ),
    Estimate.BETTER_ENDGAME: lambda p, f: len(f.rest) <= 6,
    Estimate.PREFERRED: lambda p, f: f.play != f.other,
    Estimate.CLOSE: lambda p, f: bool(f.rest) == bool(f.other_rest),
}
_FOR_A_PASS: dict[Known | Estimate, Check] = {
    Known.ONLY_BY_BREAKING: breaks_group,
    Estimate.STAY_OUT_OF_WAY: lambda p, f: (
        f.seat == p.partner and f.seat in p.yet_to_play() and p.may_go_out(f.seat, p.top)
    ),
    Estimate.WOULD_LET_OUT: lambda p, f: (
        f.seat in p.opponents and p.may_go_out(f.seat, reading(f.play))
    ),
    Estimate.MAY_NOT_WIN: lambda p, f: p.possible_answers(f.play),
    Estimate.NEEDED_LATER: lambda p, f: reading(f.play).size < len(p.hand),
}
_AGAINST_A_PASS: dict[Known | Estimate, Check] = {
    Known.MISSES_OUT: lambda p, f: reading(f.play).size == len(p.hand),
    Estimate.MISSES_SHEDDING: lambda p, f: len(f.rest) < len(f.plan) and counts_hold(p, f),
    Estimate.PLAY_DOES_MORE: lambda p, f: reading(f.play).size < len(p.hand),
    Estimate.LEAVES_LEAD: lambda p, f: f.held and f.seat == p.next_leader() != p.partner,
}
CHECKS: dict[Known | Estimate, Check] = {
    **{claim: both(_favours_first, check) for claim, check in _FOR_THE_FIRST.items()},
    **{claim: both(_is_given_up, check) for claim, check in _FOR_A_PASS.items()},
    **{claim: both(_is_missed, check) for claim, check in _AGAINST_A_PASS.items()},
    # This may also warn of a lower play that is not on show.
    Known.KEEPS_WHOLE: lambda p, f: (
        p.is_first(f.play) and _avoids_break(p, f) and len(f.rest) < len(f.other_rest)
    ),
    Estimate.EASIER_LATER: both(_faults_other, lambda p, f: _is_not_higher(p, f.other, f.play)),
    Estimate.LESS_LIKELY_TO_STAND: both(
        _faults_other, lambda p, f: _may_be_safer(p, f.other, f.play)
    ),
    Estimate.SAVE_BOMB: lambda p, f: (
        p.is_runner_up(f.play)
        and reading(f.play).is_bomb
        and f.seat == p.next_leader()
        and f.held > FEW_CARDS
    ),
    Estimate.PARTNER_MAY_BEAT: lambda p, f: (
        p.partner in p.yet_to_play() and p.possible(p.partner, p.top)
    ),
    Known.PARTNER_HOLDS: lambda p, f: p.maker == p.partner and p.hands[p.partner],
    Known.PARTNER_OUT: lambda p, f: p.maker == p.partner and not p.hands[p.partner],
    Known.CANNOT_BEAT: lambda p, f: p.top and not p.readings(p.hand, p.top),
    Known.GIVES_LOWER: both(_compares_gifts, lambda p, f: p.power(f.card) < p.power(f.other_card)),
    Estimate.EASIER_GIFT: _compares_gifts,
    Estimate.CLOSE_GIFT: _compares_gifts,
}
