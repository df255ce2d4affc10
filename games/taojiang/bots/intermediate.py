"""The intermediate bot, which values each pattern by its distance and its fan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action, Option
from games.mahjong.claims import PASS
from games.mahjong.tiles import INDEX, Counts, Tile, without
from games.taojiang import scoring
from games.taojiang.bots.estimates import Estimate, estimates
from games.taojiang.bots.policy import discardable, takes_win
from games.taojiang.prompts import READY, WIN
from games.taojiang.scoring import Setting
from games.taojiang.view import TaojiangView

MIN_LIVE_TO_LOCK = 4
FIRST_MELD_FACTOR = 1.1
"""A first meld rules out some patterns, so it must raise the hand's value by this factor."""


class Intermediate(Bot[TaojiangView]):
    def choose(self, view: TaojiangView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        return next((move.action for move in ranked_moves(view)), None)


@dataclass(frozen=True)
class Move:
    action: Action
    estimate: Estimate | None = None
    """A discard, chow or pung has an estimate of the hand that it leaves."""
    live_waits: int = 0
    """A kong or a declaration locks the hand on this many live tiles."""


def ranked_moves(view: TaojiangView) -> Iterator[Move]:
    """Yield the moves that the bot would accept, the best first."""
    if not view.prompt:
        return
    if takes_win(view):
        yield Move(WIN)
    options, unseen = view.prompt.options, view.unseen()
    for option in options:
        if option.verb in (READY, "kong"):
            live = _live_when_locked(view, option, unseen)
            if live >= MIN_LIVE_TO_LOCK or view.is_locked:
                yield Move(option.action, live_waits=live)
    if view.prompt.select:
        for estimate, tile in _discards(view.hand, discardable(view), view.setting, unseen):
            yield Move(f"discard {tile}", estimate)
    else:
        yield from _claims(view, options, unseen)
        yield Move(PASS)


def _live_when_locked(view: TaojiangView, option: Option, unseen: Counts) -> int:
    if option.verb == READY:
        waits = view.waits
    else:
        waits = scoring.waits_after_kong(view.hand, option.pieces[0], view.setting)
    return sum(unseen[INDEX[wait]] for wait in waits)


def _claims(view: TaojiangView, options: Sequence[Option], unseen: Counts) -> list[Move]:
    sets = [option for option in options if option.verb in ("chow", "pung")]
    if not (sets and view.last):
        return []
    [now], better = estimates([view.hand], view.setting, unseen), []
    enough = now.promise * (1 if view.melds else FIRST_MELD_FACTOR)
    for option in sets:
        rest, melds = view.after_claim(option)
        after = replace(view.setting, melds=melds)
        spare = [tile for tile in dict.fromkeys(rest) if tile not in (view.king, view.last.tile)]
        if spare and (best := _discards(rest, spare, after, unseen)[0][0]).promise > enough:
            better.append((best, option.action))
    return [Move(action, estimate) for estimate, action in sorted(better, reverse=True)]


def _discards(
    hand: Sequence[Tile], among: Sequence[Tile], setting: Setting, unseen: Counts
) -> list[tuple[Estimate, Tile]]:
    """Return the discards, the best first. On a tie, outer tiles go first and earth tiles last."""
    after = estimates([without(hand, [tile]) for tile in among], setting, unseen)
    return sorted(
        zip(after, among, strict=True),
        key=lambda each: (-each[0].promise, each[1] == setting.earth, -abs(int(each[1][0]) - 5)),
    )
