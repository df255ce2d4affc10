"""A hand's fan, and the tiles that it waits for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from games.core.text import gettext_noop
from games.mahjong.shapes import Meld, is_run, melded
from games.mahjong.tiles import COPIES, SUITED, Tile, in_order, without
from games.taojiang import grouping
from games.taojiang.grouping import Groups
from games.taojiang.rules import EYES, Rules, king_of


class By(StrEnum):
    DEAL = "deal"
    FIRST_DRAW = "first_draw"
    DRAW = "draw"
    KONG = "kong"
    DISCARD = "discard"
    ROB = "rob"
    KONG_DISCARD = "kong_discard"

    @property
    def is_own(self) -> bool:
        return self in (By.DEAL, By.FIRST_DRAW, By.DRAW, By.KONG)


@dataclass(frozen=True)
class Pattern:
    name: str
    fan: int
    help: str


PATTERNS = {
    "plain": Pattern(
        gettext_noop("Plain win (平胡)"), 1, gettext_noop("Four sets and a pair of eyes")
    ),
    "all_pungs": Pattern(
        gettext_noop("All pungs (碰碰胡)"), 2, gettext_noop("Four sets of three alike and a pair")
    ),
    "full_flush": Pattern(gettext_noop("Full flush (清一色)"), 2, gettext_noop("One suit only")),
    "seven_pairs": Pattern(
        gettext_noop("Seven pairs (七小对)"),
        2,
        gettext_noop("With no melds. Four alike are two pairs."),
    ),
    "all_eyes": Pattern(
        gettext_noop("All eyes (将将胡)"),
        2,
        gettext_noop("Only twos, fives and eights, in any shape"),
    ),
    "declared_ready": Pattern(
        gettext_noop("Declared ready (起手报听)"), 2, gettext_noop("Declared on the dealt tiles")
    ),
    "dealt_win": Pattern(
        gettext_noop("Dealt win (起手胡)"), 2, gettext_noop("The dealer's first 14 tiles")
    ),
    "kong_win": Pattern(
        gettext_noop("Kong win (杠上花)"), 2, gettext_noop("On a tile of one's own kong")
    ),
    "heaven": Pattern(
        gettext_noop("Heaven (天胡)"), 2, gettext_noop("Three kings, on one's own tile")
    ),
    "double_heaven": Pattern(
        gettext_noop("Double heaven (天天胡)"), 4, gettext_noop("Four kings, on one's own tile")
    ),
    "earth_set": Pattern(
        gettext_noop("Earth set (地胡带拖)"),
        2,
        gettext_noop("Three earth tiles in hand as a set, on one's own tile"),
    ),
    "earth": Pattern(
        gettext_noop("Earth (地胡)"), 2, gettext_noop("Three earth tiles in hand, with no shape")
    ),
    "black_heaven": Pattern(
        gettext_noop("Black heaven (黑天胡)"),
        2,
        gettext_noop("A first 14 tiles with no king, no eye and no three alike"),
    ),
}
COMBINED_FAN = {frozenset({"heaven", "seven_pairs"}): 5, frozenset({"heaven", "kong_win"}): 6}
"""These combinations have a total of their own, if the hand has no other pattern."""
MAX_KINGS_ON_A_DISCARD = 2

_WIN_ON_A_DISCARD = {"all_pungs", "full_flush", "seven_pairs", "all_eyes", "declared_ready"}


@dataclass(frozen=True)
class Setting:
    """Everything that affects a score, apart from the concealed tiles and the way of winning."""

    rules: Rules
    earth: Tile
    melds: tuple[Meld, ...] = ()
    declared: bool = False

    @property
    def king(self) -> Tile:
        return king_of(self.earth)


@dataclass(frozen=True)
class Score:
    patterns: frozenset[str]
    hard: bool
    groups: Groups

    @property
    def sum(self) -> int:
        return COMBINED_FAN.get(self.patterns) or sum(PATTERNS[key].fan for key in self.patterns)

    @property
    def fan(self) -> int:
        return self.sum * (2 if self.hard else 1)


def score(hand: Sequence[Tile], tile: Tile, by: By, setting: Setting) -> Score | None:
    """Return the best allowed win of the hand with one more tile."""
    return _score(in_order(hand), tile, by, setting)


def is_complete(hand: Sequence[Tile], tile: Tile, setting: Setting, *, is_own: bool) -> bool:
    """Return whether the tile completes the hand, ignoring the limits on winning by discard.

    The hand is scored as for a kong or a robbed kong, because neither allows a shapeless win.
    """
    return score(hand, tile, By.KONG if is_own else By.ROB, setting) is not None


def waits(hand: Sequence[Tile], setting: Setting) -> tuple[Tile, ...]:
    return _waits(in_order(hand), setting)


def is_ready(hand: Sequence[Tile], setting: Setting) -> bool:
    """Return whether the hand has any wait, which is quicker to learn than all its waits."""
    if not is_complete(hand, setting.king, setting, is_own=True):
        return False
    return hand.count(setting.king) < COPIES or bool(waits(hand, setting))


def waits_after_kong(hand: Sequence[Tile], tile: Tile, setting: Setting) -> tuple[Tile, ...]:
    """Return the waits that a kong of that tile would leave, however the kong is made."""
    others = (meld for meld in setting.melds if meld.tiles != (tile,) * 3)
    after = replace(setting, melds=(*others, Meld((tile,) * COPIES)))
    return waits([other for other in hand if other != tile], after)


def penalty_fan(hand: Sequence[Tile], setting: Setting, *, after_kong: bool = False) -> int:
    """Return the fan that a ready hand pays for a false win, or when its kong gives a win away."""
    best = best_wait(hand, setting, By.KONG if after_kong else By.DRAW)
    return best.fan if best else 1


def best_wait(hand: Sequence[Tile], setting: Setting, by: By) -> Score | None:
    """Return the score of the best wait. The king counts only if it is the sole wait."""
    wanted = waits(hand, setting)
    counted = [tile for tile in wanted if tile != setting.king] or wanted
    scores = (score(hand, tile, by, setting) for tile in counted)
    return max(filter(None, scores), key=lambda scored: scored.fan, default=None)


@lru_cache(maxsize=2048)
def _waits(hand: tuple[Tile, ...], setting: Setting) -> tuple[Tile, ...]:
    held = [*hand, *melded(setting.melds)]
    # A king can stand for any tile, so a hand that does not wait for a king has no wait.
    if not is_complete(hand, setting.king, setting, is_own=True):
        return ()
    possible = (tile for tile in SUITED if held.count(tile) < COPIES)
    return tuple(tile for tile in possible if is_complete(hand, tile, setting, is_own=True))


@lru_cache(maxsize=8192)
def _score(hand: tuple[Tile, ...], tile: Tile, by: By, setting: Setting) -> Score | None:
    tiles = [*hand, tile]
    kings = (tiles if by.is_own else hand).count(setting.king)
    found = list(_complete(tiles, kings, by, setting))
    if by is By.DISCARD:
        allowed = (each for each in found if each.hard or each.patterns & _WIN_ON_A_DISCARD)
        found = list(allowed) if kings <= MAX_KINGS_ON_A_DISCARD else []
    found += _shapeless(tiles, by, setting)
    return max(found, key=lambda each: each.fan, default=None)


def _complete(tiles: list[Tile], kings: int, by: By, setting: Setting) -> Iterator[Score]:
    """Yield the score of one grouping of each kind that could be the best."""
    given = {
        "declared_ready": setting.declared,
        "dealt_win": by is By.DEAL,
        "kong_win": by is By.KONG,
    }
    extras = {"heaven": by.is_own and kings == 3, "double_heaven": by.is_own and kings == 4}
    may_be_hard = kings not in (1, 2) or setting.rules.hard_kings == "any"
    for wilds in {kings, 0 if may_be_hard else kings}:
        real = without(tiles, [setting.king] * wilds)
        for groups, shape in _shapes(real, wilds, by, setting):
            big = {key for key, holds in (given | shape).items() if holds}
            plain = {"plain"} if big <= {"earth_set"} else set()
            patterns = big | plain | {key for key, holds in extras.items() if holds}
            yield Score(frozenset(patterns), not wilds, groups)


def _shapes(
    real: list[Tile], wilds: int, by: By, setting: Setting
) -> Iterator[tuple[Groups, dict[str, bool]]]:
    rules, earth, melds = setting.rules, setting.earth, setting.melds
    seen = real + melded(melds)
    spare = "5" + seen[0][1]
    is_flush, are_eyes = len({tile[1] for tile in seen}) == 1, EYES.issuperset(seen)
    has_earth = by.is_own and real.count(earth) >= 3
    has_run = any(is_run(meld.tiles) for meld in melds)

    for pungs_only in (False,) if has_run else (True, False):
        is_free = (pungs_only or is_flush) and rules.big_hand_pair == "any"
        for aside in ([earth] * 3, []) if has_earth else ([],):
            may_pair = (SUITED if is_free else EYES).__contains__
            rest = without(real, aside)
            if groups := grouping.sets_and_pair(rest, wilds, spare, not pungs_only, may_pair):
                shape = {"all_pungs": pungs_only, "all_eyes": pungs_only and are_eyes}
                shape |= {"full_flush": is_flush, "earth_set": bool(aside)}
                yield ((grouping.without_wilds(aside), *groups) if aside else groups), shape
    if not melds and (groups := grouping.seven_pairs(real, wilds, spare)):
        yield groups, {"seven_pairs": True, "full_flush": is_flush, "all_eyes": are_eyes}
    if are_eyes:
        loose = grouping.without_wilds(real) + grouping.alike(spare, 0, wilds)
        yield (loose,), {"all_eyes": True, "full_flush": is_flush, "earth_set": has_earth}


def _shapeless(tiles: list[Tile], by: By, setting: Setting) -> Iterator[Score]:
    if by not in (By.DEAL, By.FIRST_DRAW, By.DRAW):
        return
    groups = (grouping.without_wilds(tiles),)
    if tiles.count(setting.earth) >= 3:
        yield Score(frozenset({"earth"}), False, groups)
    is_bare = EYES.isdisjoint(tiles) and setting.king not in tiles
    if by is not By.DRAW and not setting.melds and is_bare and max(map(tiles.count, tiles)) < 3:
        yield Score(frozenset({"black_heaven"}), False, groups)
