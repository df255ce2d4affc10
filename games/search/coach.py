"""The master's advice and verdicts: the search says how much, and the game's own facts say why."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol

from games.core.coaching import Advice, Verdict
from games.core.facts import Statement
from games.core.moves import Action
from games.core.text import Param, Text
from games.core.views import View
from games.search.analysis import Analysis, Gap
from games.search.facts import Fact, Framing, Judgement, Searched, Solved, statement

if TYPE_CHECKING:
    from games.search.game import SearchGame

    AnySearchGame = SearchGame[Any, Any, Any]

MAX_OPTIONS = 6

_recent: deque[tuple[object, View, Analysis | None]] = deque(maxlen=16)
"""A verdict usually follows advice on the same view, so the latest searches are kept."""


class Comparison(Protocol):
    """A search's results, whether it has just been made or was stored with a puzzle."""

    @property
    def best(self) -> Action: ...

    @property
    def is_exact(self) -> bool: ...

    def loss(self, action: Action) -> Gap: ...

    def is_real(self, gap: Gap) -> bool: ...


def advise(game: "AnySearchGame", view: View) -> list[Advice]:
    """Return the expert's options with the search's figures, and the master's move first."""
    expert = game.explain(view, game.traits.coach)
    if not expert or not (analysis := _analyse(game, view)):
        return expert
    moves = list(dict.fromkeys([analysis.best, *(each.action for each in expert)]))[:MAX_OPTIONS]
    return _options(game, view, analysis, moves, expert[0])


def options_by(
    game: "AnySearchGame", view: View, analysis: Comparison, moves: Sequence[Action]
) -> list[Advice]:
    """Return those moves, of which the first is the best, with a stored search's figures."""
    return _options(game, view, analysis, moves, None)


def _options(
    game: "AnySearchGame",
    view: View,
    analysis: Comparison,
    moves: Sequence[Action],
    expert: Advice | None,
) -> list[Advice]:
    """`expert` is the expert's first option, whose reasons stand if the search agrees."""
    best, *others = game.describe(view, moves)
    gaps = [analysis.loss(other.action) for other in others]
    is_experts, reasons = expert and best.action == expert.action, best.reasons
    if expert and is_experts and not _gives_worth(game, *expert.reasons):
        reasons = expert.reasons
    elif gaps and (not is_experts or analysis.is_real(gaps[0])):
        claim = _lead_claim(analysis, gaps[0])
        reasons = (_compare(game, view, claim, best, others[0], gaps[0]), *reasons)
    badge = Statement(Fact(Framing.RECOMMENDED, best.action))
    options = [replace(best, reasons=reasons, badges=(badge, *best.badges))]
    for other, gap in zip(others, gaps, strict=True):
        figure = _compare(game, view, _loss_claim(analysis, gap), other, best, gap)
        options.append(replace(other, reasons=(*other.reasons, figure)))
    return options


def assess(game: "AnySearchGame", view: View, action: Action) -> Verdict | None:
    """Return the verdict by the search, or the expert's on a decision that is left to it."""
    expert = game.assess(view, action)
    if not expert or not (analysis := _analyse(game, view)):
        return expert
    return _verdict(game, view, analysis, action, expert, analysis.best == analysis.expert_move)


def verdict_by(
    game: "AnySearchGame", view: View, analysis: Comparison, action: Action
) -> Verdict | None:
    """Return the verdict by a stored search."""
    expert, is_experts = game.assess(view, action), game.master.expert.choose(view) == analysis.best
    return _verdict(game, view, analysis, action, expert, is_experts) if expert else None


def _verdict(
    game: "AnySearchGame",
    view: View,
    analysis: Comparison,
    action: Action,
    expert: Verdict,
    is_experts: bool,
) -> Verdict:
    """`is_experts` says whether the search kept the expert's own move."""
    described = game.describe(view, list(dict.fromkeys([action, analysis.best])))
    mine, best = described[0], described[-1]
    if action == analysis.best and is_experts:
        text = _compare(game, view, Judgement.SAME, mine, best)
        reasons = mine.reasons[:1] if _gives_worth(game, *expert.reasons) else expert.reasons
        return Verdict(True, text, reasons, is_searched=True)
    gap = analysis.loss(action)
    is_named_alike = game.name_move(view, mine, best) == game.name_move(view, best, mine)
    figure = _compare(game, view, _loss_claim(analysis, gap), mine, best, gap)
    if not analysis.is_real(gap):
        claim = Judgement.SAME if is_named_alike else Judgement.AS_GOOD
        reasons = mine.reasons[:1] if is_named_alike else (*mine.reasons[:1], figure)
        return Verdict(True, _compare(game, view, claim, mine, best), reasons, is_searched=True)
    claim = Judgement.WORSE_PIECES if is_named_alike else Judgement.WORSE
    text = _compare(game, view, claim, mine, best)
    # The figure comes first, or it would seem to be about the coach's own move.
    if is_experts and not expert.agrees and not _gives_worth(game, *expert.reasons):
        reasons = (figure, *expert.reasons)
    else:
        reasons = (figure, *game.contrast(view, action, best.action))
    return Verdict(False, text, reasons, round(gap.mean, 3), is_searched=True, better=best.pieces)


def _analyse(game: "AnySearchGame", view: View) -> Analysis | None:
    for master, seen, analysis in _recent:
        if master is game.master and seen == view:
            return analysis
    analysis = game.master.analyse(view)
    _recent.appendleft((game.master, view, analysis))
    return analysis


def _lead_claim(analysis: Comparison, lead: Gap) -> Searched | Solved:
    if analysis.is_exact:
        return Solved.GAINS
    return Searched.GAINS if analysis.is_real(lead) else Searched.CLOSE


def _loss_claim(analysis: Comparison, loss: Gap) -> Searched | Solved:
    if analysis.is_exact:
        return Solved.LOSES if analysis.is_real(loss) else Solved.AS_GOOD
    if analysis.is_real(loss):
        return Searched.LOSES
    if abs(loss.mean) <= loss.error:
        return Searched.AS_GOOD
    return Searched.SLIGHTLY_BEHIND if loss.mean > 0 else Searched.ALSO_FAIR


def _compare(
    game: "AnySearchGame",
    view: View,
    claim: Searched | Solved | Judgement,
    move: Advice,
    rival: Advice,
    gap: Gap | None = None,
) -> Statement:
    names = {"move": game.name_move(view, move, rival), "rival": game.name_move(view, rival, move)}
    return statement(Fact(claim, move.action, rival.action, gap), game.unit, **names)


def _gives_worth(game: "AnySearchGame", *texts: Param) -> bool:
    """Return whether any of the texts, or anything that they quote, weighs moves as the expert."""
    return any(
        (isinstance(text, Statement) and text.fact.claim in game.worth_claims)
        or _gives_worth(game, *dict(text.params).values())
        for text in texts
        if isinstance(text, Text)
    )
