"""The intermediate: it heads for the nearest hand that may win, by the count of live tiles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.core.coaching import Advice
from games.core.moves import Option
from games.core.text import Text, gettext_noop
from games.hongkong.bots.plans import Plan, plans
from games.hongkong.scoring import Setting
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.coaching import advice
from games.mahjong.progress import Prospect, live_tiles, nearest_discards
from games.mahjong.shapes import Meld
from games.mahjong.tiles import ORPHANS, Counts, Tile, count, name, without

WINS = gettext_noop("The hand is complete and may win.")
READY = gettext_noop(
    "Discarding the %(tile)s leaves you ready, with %(live)s live tiles to win on."
)
AWAY = gettext_noop(
    "Discarding the %(tile)s leaves you %(away)s from ready, with %(live)s live tiles that help."
)
NEARER = gettext_noop("This set brings you nearer to a hand that may win.")
REVIVES = gettext_noop("Nothing you wait for is left; this set gives you live tiles again.")
FREE_KONG = gettext_noop("The kong costs your hand nothing and draws a tile.")
NO_HELP = gettext_noop("Passing keeps your hand as it is.")


@dataclass(frozen=True)
class _Aim:
    """The plans that some concealed tiles are nearest to."""

    plans: tuple[Plan, ...]
    distance: int

    def lacking(self, held: Counts) -> int:
        return min(plan.lacking(held) for plan in self.plans)


def advise(view: HongKongView) -> list[Advice]:
    if not view.prompt:
        return []
    options = view.prompt.options
    wins = [advice(view, "win", [Text(WINS)])] if "win" in view.prompt.actions else []
    kongs = [
        advice(view, option.action, [Text(FREE_KONG)])
        for option in options
        if option.verb == "kong" and _kong_is_free(view, option.pieces[0])
    ]
    return wins + (kongs + _discards(view) if view.prompt.select else _claims(view, options, kongs))


def _aim(hand: Sequence[Tile], setting: Setting) -> _Aim:
    held = count(hand)
    distances = {plan: plan.lacking(held) for plan in plans(setting, held)}
    fewest = min(distances.values())
    # One draw cannot bring a farther plan ahead of these, so the rest need no more thought.
    return _Aim(tuple(plan for plan in distances if distances[plan] == fewest), fewest)


def _prospects(hand: Sequence[Tile], setting: Setting, unseen: Counts) -> list[Prospect]:
    """The best discards, the very best first."""
    winds = (setting.seat_wind, setting.round_wind)

    def rank(prospect: Prospect) -> tuple[int, bool, bool, int]:
        # Among equals, keep the winds that score and the tiles that join the most runs.
        tile = prospect.discard
        centrality = 0 if tile in ORPHANS else 4 - abs(int(tile[0]) - 5)
        return -prospect.live, tile in winds, tile[1] != "z", centrality

    return sorted(nearest_discards(hand, _aim(hand, setting).lacking, unseen), key=rank)


def _discards(view: HongKongView) -> list[Advice]:
    found = []
    for prospect in _prospects(view.hand, view.setting, view.unseen()):
        away, tile = prospect.lacking - 1, prospect.discard
        reason = Text(AWAY if away else READY, tile=name(tile), away=away, live=prospect.live)
        found.append(advice(view, f"discard {tile}", [reason]))
    return found


def _claims(view: HongKongView, options: Sequence[Option], kongs: list[Advice]) -> list[Advice]:
    assert view.last
    setting, unseen = view.setting, view.unseen()
    now = _aim(view.hand, setting)
    is_dead = not live_tiles(count(view.hand), now.lacking, unseen)
    helpful = []
    for option in options:
        if option.verb not in ("chow", "pung"):
            continue
        rest = without([*view.hand, view.last.tile], option.pieces)
        after = replace(setting, melds=(*setting.melds, Meld(option.pieces)))
        if not _may_win(rest, after):
            continue
        best = _prospects(rest, after, unseen)[0]
        if best.live and (
            best.lacking < now.distance or (is_dead and best.lacking == now.distance)
        ):
            reason = Text(NEARER if best.lacking < now.distance else REVIVES)
            helpful.append(((best.lacking, -best.live), advice(view, option.action, [reason])))
    helpful.sort(key=lambda ranked: ranked[0])
    return [*kongs, *(claim for _, claim in helpful), advice(view, PASS, [Text(NO_HELP)])]


def _may_win(hand: Sequence[Tile], setting: Setting) -> bool:
    return any(plan.fan >= setting.rules.min_fan for plan in plans(setting, count(hand)))


def _kong_is_free(view: HongKongView, tile: Tile) -> bool:
    """Whether the hand is no farther from a win after the kong."""
    setting = view.setting
    kong = Meld((tile,) * 4, concealed=view.hand.count(tile) == 4)
    melds = tuple(meld for meld in setting.melds if meld.tiles != kong.tiles[:3])
    after = replace(setting, melds=(*melds, kong))
    rest = [other for other in view.hand if other != tile]
    # A complete hand too small to win still needs one tile, like a ready one.
    now = max(1, _aim(view.hand, setting).distance)
    return _may_win(rest, after) and _aim(rest, after).distance <= now
