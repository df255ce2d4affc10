"""The intermediate bot, which heads for the nearest hand that may win and counts live tiles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action, Option
from games.hongkong.bots.plans import Plan, can_reach_minimum, plans
from games.hongkong.scoring import Setting
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.efficiency import DiscardOutcome, add_copies
from games.mahjong.tiles import DRAGONS, INDEX, ORPHANS, Counts, Tile, count, in_order


class Intermediate(Bot[HongKongView]):
    def choose(self, view: HongKongView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        return next((move.action for move in ranked_moves(view)), None)


@dataclass(frozen=True)
class Move:
    action: Action
    discard: DiscardOutcome | None = None
    """Only a discard has this."""
    is_nearer: bool = False
    """A chow or pung that brings the hand no nearer is taken only to give it live tiles again."""


@dataclass(frozen=True)
class _NearestPlans:
    plans: tuple[Plan, ...]
    distance: int

    def lacking(self, held: Counts) -> int:
        return min(plan.lacking(held) for plan in self.plans)

    def live(self, held: Counts, unseen: Counts) -> int:
        """Return how many unseen tiles would bring the hand nearer."""
        now = self.lacking(held)
        # Only a plan that is still nearest can get nearer, and only by one of its own tiles.
        helpful: set[int] = set()
        for plan in self.plans:
            if plan.lacking(held) == now:
                tried = {INDEX[tile] for tile in plan.tiles} - helpful
                helpful |= {
                    i for i in tried if unseen[i] and plan.lacking(add_copies(held, i, 1)) < now
                }
        return sum(unseen[index] for index in helpful)

    def discards(self, hand: Sequence[Tile], unseen: Counts) -> list[DiscardOutcome]:
        """Return the discards that leave the hand nearest, in order."""
        held = count(hand)
        left = {tile: add_copies(held, INDEX[tile], -1) for tile in in_order(set(hand))}
        distances = {tile: self.lacking(rest) for tile, rest in left.items()}
        fewest = min(distances.values())
        return [
            DiscardOutcome(tile, fewest, self.live(rest, unseen))
            for tile, rest in left.items()
            if distances[tile] == fewest
        ]


def ranked_moves(view: HongKongView) -> Iterator[Move]:
    """Yield the moves that the bot would accept, the best first."""
    if not view.prompt:
        return
    if "win" in view.prompt.actions:
        yield Move("win")
    if view.flower_offer:
        yield Move(PASS)
        return
    for option in view.prompt.options:
        if option.verb == "kong" and _kong_is_free(view, option.pieces[0]):
            yield Move(option.action)
    if view.prompt.select:
        for outcome in _best_discards(view.hand, view.setting, view.unseen()):
            yield Move(f"discard {outcome.discard}", outcome)
    else:
        yield from _helpful_claims(view, view.prompt.options)
        yield Move(PASS)


def _nearest_plans(hand: Sequence[Tile], setting: Setting) -> _NearestPlans:
    held = count(hand)
    distances = {plan: plan.lacking(held) for plan in plans(setting, held)}
    fewest = min(distances.values())
    # One draw cannot bring a farther plan ahead of the nearest, so farther plans are dropped.
    return _NearestPlans(tuple(plan for plan in distances if distances[plan] == fewest), fewest)


def _best_discards(hand: Sequence[Tile], setting: Setting, unseen: Counts) -> list[DiscardOutcome]:
    """Return the discards that leave the hand nearest, with the most live tiles first."""
    scoring = (setting.seat_wind, setting.round_wind, *DRAGONS * setting.rules.is_old_style)

    def rank(outcome: DiscardOutcome) -> tuple[int, bool, bool, int]:
        # On a tie, the bot keeps the honours that score and the tiles that join the most runs.
        tile = outcome.discard
        centrality = 0 if tile in ORPHANS else 4 - abs(int(tile[0]) - 5)
        return -outcome.live, tile in scoring, tile[1] != "z", centrality

    return sorted(_nearest_plans(hand, setting).discards(hand, unseen), key=rank)


def _helpful_claims(view: HongKongView, options: Sequence[Option]) -> list[Move]:
    setting, unseen = view.setting, view.unseen()
    now = _nearest_plans(view.hand, setting)
    is_dead = not now.live(count(view.hand), unseen)
    helpful = []
    for option in options:
        if option.verb not in ("chow", "pung"):
            continue
        rest, melds = view.after_claim(option)
        after = replace(setting, melds=melds)
        if not can_reach_minimum(after, count(rest)):
            continue
        best = _best_discards(rest, after, unseen)[0]
        is_nearer = best.lacking < now.distance
        if best.live and (is_nearer or (is_dead and best.lacking == now.distance)):
            helpful.append(((best.lacking, -best.live), Move(option.action, is_nearer=is_nearer)))
    return [move for _, move in sorted(helpful, key=lambda ranked: ranked[0])]


def _kong_is_free(view: HongKongView, tile: Tile) -> bool:
    """Return whether the hand is no farther from a win after the kong."""
    rest, melds = view.after_kong(tile)
    after = replace(view.setting, melds=melds)
    # A complete hand with too few fan to win still needs one tile, as a ready hand does.
    now = max(1, _nearest_plans(view.hand, view.setting).distance)
    return can_reach_minimum(after, count(rest)) and _nearest_plans(rest, after).distance <= now
