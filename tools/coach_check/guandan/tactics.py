"""The checks of what a play is said to do at the table."""

from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.readings import Reading
from tools.coach_check.guandan.groups import bombs, counts_hold
from tools.coach_check.guandan.position import FEW_CARDS, Check, Position, both, reading


def _known_cards(p: Position) -> list[list[str]]:
    """Return groups of cards that the viewer can place in one opponent's hand."""
    unseen = p.unseen()
    if len(unseen) == sum(len(p.hands[seat]) for seat in p.opponents):
        return [unseen] if len(p.opponents) == 1 else [[card] for card in unseen]
    gifts = [
        (seat, card)
        for each in p.state.exchanges.values()
        for seat, card in ((each.receiver, each.paid), (each.payer, each.returned))
        if each.paid != each.returned
    ]
    played = [(t.seat, card) for t in p.state.turns if t.play for card in t.play.cards]
    kept = (card for seat, card in gifts if seat in p.opponents and (seat, card) not in played)
    return [[card] for card in kept if card]


def _is_open_question(p: Position, fact: Fact) -> bool:
    """Return whether counting cannot tell if an opponent can beat the play without a new bomb."""
    play = reading(fact.play)
    known = [each for cards in _known_cards(p) for each in p.readings(cards, play)]
    is_possible = any(each.is_bomb == play.is_bomb for each in p.possible_answers(fact.play))
    return is_possible and all(each.is_bomb != play.is_bomb for each in known)


def _have_passed(p: Position, fact: Fact) -> bool:
    play, passers = reading(fact.play), set()
    top: tuple[int, Reading] | None = None
    for turn in p.state.turns:
        if turn.play:
            top = turn.seat, turn.play.reading
        elif top and top[0] % 2 == p.me % 2 and top[1].kind is play.kind:
            is_no_higher = top[1].height(p.level) <= play.height(p.level)
            passers |= {turn.seat} if is_no_higher else set()
    return passers >= set(p.opponents)


def _can_retake(p: Position, fact: Fact) -> bool:
    play, top = reading(fact.play), reading(fact.group)
    return fact.group in fact.rest and top.matches(play) and p.beats(top, play)


def _partner_has_higher(p: Position, fact: Fact) -> bool:
    play = reading(fact.play)
    return any(each.matches(play) for each in p.readings(p.view.partner_hand or (), play))


def _is_bomb_at_leader(p: Position, fact: Fact) -> bool:
    return reading(fact.play).is_bomb and fact.seat == p.next_leader() != p.partner


def _is_waiting(p: Position, fact: Fact) -> bool:
    """Return whether the seat is still to play, and might go out on the play to beat."""
    return fact.held > 0 and fact.seat in p.yet_to_play() and p.may_go_out(fact.seat, p.top)


def _may_follow_out(p: Position, fact: Fact) -> bool:
    return p.may_go_out(fact.seat, reading(fact.play))


_CHECKS: dict[Known | Estimate, Check] = {
    Known.UNBEATABLE: lambda p, f: not p.possible_answers(f.play) and not p.real_answers(f.play),
    Known.ONLY_BOMBS: lambda p, f: all(
        each.is_bomb for each in (*p.possible_answers(f.play), *p.real_answers(f.play))
    ),
    Known.BEATABLE: lambda p, f: p.real_answers(f.play) and not _is_open_question(p, f),
    Known.PARTNER_HAS_HIGHER: _partner_has_higher,
    Known.OVERTAKES: lambda p, f: p.maker == p.partner and not p.is_recommended(f.play),
    Known.CANNOT_GO_OUT: lambda p, f: (
        f.seat in p.opponents and 0 < f.held <= FEW_CARDS and not _may_follow_out(p, f)
    ),
    Known.LEAVES_PARTNER: lambda p, f: not f.play and p.maker == p.partner and p.hands[p.partner],
    Known.YIELDS_LEAD: lambda p, f: not f.play and f.held and f.seat == p.next_leader(),
    Known.PARTNER_TO_PLAY: lambda p, f: (
        f.held and f.seat == p.partner and f.seat in p.yet_to_play()
    ),
    Estimate.NO_BIGGER_BOMB: lambda p, f: reading(f.play).is_bomb and _is_open_question(p, f),
    Estimate.PASSED_BEFORE: both(_have_passed, _is_open_question),
    Estimate.NO_HIGHER: _is_open_question,
    Estimate.FAIR_CHANCE: _is_open_question,
    Estimate.COSTS_THEM: lambda p, f: p.possible_answers(f.play),
    Estimate.RETAKE: both(counts_hold, _can_retake),
    Estimate.SUITS_THEM: lambda p, f: p.has_led(p.opponents, f.play) and not p.is_first(f.play),
    Estimate.SUITS_PARTNER: lambda p, f: (
        p.has_led([p.partner], f.play) and len(p.hands[p.partner]) >= reading(f.play).size
    ),
    Estimate.TOO_FAR: lambda p, f: (
        reading(f.play).is_bomb and counts_hold(p, f) and len(f.rest) - bombs(f.rest) > 2
    ),
    Estimate.EARLY_BOMB: lambda p, f: (
        _is_bomb_at_leader(p, f) and f.held > FEW_CARDS and not p.is_first(f.play)
    ),
    Estimate.TIME_FOR_BOMB: lambda p, f: _is_bomb_at_leader(p, f) and 0 < f.held <= FEW_CARDS,
    Estimate.SPARE_BOMB: lambda p, f: (
        reading(f.play).is_bomb and counts_hold(p, f) and bombs(f.rest)
    ),
    Estimate.PARTNER_BEATEN_ANYWAY: lambda p, f: (
        p.maker == p.partner and any(p.possible(seat, p.top) for seat in p.yet_to_play())
    ),
    Estimate.COVERS_PARTNER: lambda p, f: (
        p.maker == p.partner and any(p.possible(seat, p.top) for seat in p.opponents)
    ),
    Estimate.WORTH_OVERTAKING: lambda p, f: p.maker == p.partner and not p.is_first(None),
    Estimate.LETS_OUT: lambda p, f: (
        f.seat in p.opponents and _may_follow_out(p, f) and not p.is_recommended(f.play)
    ),
    Estimate.RAISES: lambda p, f: f.seat in p.opponents and _is_waiting(p, f),
    Estimate.LEADS_OUT: lambda p, f: (
        f.seat in p.opponents and f.seat == p.next_leader() and p.may_go_out(f.seat, None)
    ),
    Estimate.SHUTS_PARTNER_OUT: lambda p, f: f.seat == p.partner and _is_waiting(p, f),
    Estimate.FEEDS: lambda p, f: f.seat == p.partner and _may_follow_out(p, f),
    Estimate.WORSE_ENDGAME: lambda p, f: f.rest and counts_hold(p, f) and not p.is_first(f.play),
    Estimate.GOOD_ENDGAME: lambda p, f: 0 < len(f.rest) <= 3 and counts_hold(p, f),
}
CHECKS = {claim: both(Position.is_subject, check) for claim, check in _CHECKS.items()}
