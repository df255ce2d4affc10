"""The hand that a move leaves, and what the rules say of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from games.core.facts import Claim, Statement
from games.core.moves import Action
from games.hongkong.coach.facts import Fact
from games.hongkong.scoring import By, Score, Setting, reaches_minimum, score
from games.mahjong.shapes import Meld
from games.mahjong.tiles import COPIES, KINDS, Tile, parse, without
from tools.coach_check import mahjong
from tools.coach_check.scenes import Scene


@dataclass(frozen=True, eq=False)
class Hand:
    tiles: tuple[Tile, ...]
    setting: Setting
    seen: Counter[Tile]

    @property
    def melded(self) -> list[Tile]:
        return [tile for meld in self.setting.melds for tile in meld.tiles]

    @cached_property
    def shanten(self) -> int:
        """Return the distance from ready in any shape that the table allows."""
        tiles, rules, melds = self.tiles, self.setting.rules, self.setting.melds
        found = [mahjong.sets_lacking(tiles, len(melds), melded=self.melded)]
        if rules.seven_pairs and not melds:
            found.append(mahjong.seven_pairs_lacking(tiles))
        if rules.thirteen_orphans and not melds:
            found.append(mahjong.thirteen_orphans_lacking(tiles))
        return min(found) - 1

    def win(self, tile: Tile, by: By) -> Score | None:
        """Return the score on that tile, if the hand is then complete and reaches the minimum."""
        scored = score([*self.tiles, tile], by, self.setting, tile)
        return scored if scored and reaches_minimum(self.setting.rules, scored) else None

    @cached_property
    def large_waits(self) -> set[Tile]:
        """Return the kinds, live or not, on which the hand reaches the minimum in some way."""
        own = Counter([*self.tiles, *self.melded])
        kinds = [] if self.shanten else [tile for tile in KINDS if own[tile] < COPIES]
        return {t for t in kinds if self.win(t, By.SELF_DRAW) or self.win(t, By.DISCARD)}

    @property
    def winning_waits(self) -> set[Tile]:
        return {tile for tile in self.large_waits if self.seen[tile] < COPIES}

    def are_live(self, copies: tuple[Tile, ...], kinds: set[Tile]) -> bool:
        """Return whether these are exactly the unseen copies of those kinds."""
        return Counter(copies) == Counter({tile: COPIES - self.seen[tile] for tile in kinds})


def after(scene: Scene, move: Action | None, tile: Tile | None = None) -> Hand:
    """Return the hand after the move, and then without the tile unless the move is a kong."""
    view = scene.view
    verb, _space, argument = (move or "").partition(" ")
    tiles, melds = list(view.hand), list(view.melds)
    if verb == "kong":
        kind = argument or view.last.tile
        melds = [meld for meld in melds if meld.tiles != (kind,) * 3]
        melds.append(Meld((kind,) * COPIES, concealed=tiles.count(kind) == COPIES))
        tiles, tile = [held for held in tiles if held != kind], None
    elif verb in ("chow", "pung"):
        group = tuple(parse(argument)) or (view.last.tile,) * 3
        tiles = without([*tiles, view.last.tile], group)
        melds.append(Meld(group))
    setting = replace(view.setting, melds=tuple(melds))
    left = tuple(without(tiles, [tile] if tile else []))
    return _hand(left, setting, frozenset(mahjong.seen_tiles(view).items()))


@lru_cache(maxsize=64)
def _hand(tiles: tuple[Tile, ...], setting: Setting, seen: frozenset[tuple[Tile, int]]) -> Hand:
    """Return one object for each hand, since many facts ask the same questions about it."""
    return Hand(tiles, setting, Counter(dict(seen)))


def left_by(scene: Scene, fact: Fact) -> Hand:
    return after(scene, fact.move, fact.tile)


def is_about_scene(scene: Scene, fact: Fact) -> bool:
    """Return whether the fact is about the move that it is shown for, and names its tile."""
    if fact.move is None:
        return True
    if scene.action is None:
        moves = [option.action for option in scene.options[:1]]
    else:
        moves = [scene.action, *([scene.rival] if scene.is_verdict and scene.rival else [])]
    verb, _space, tile = fact.move.partition(" ")
    return fact.move in moves and (verb != "discard" or fact.tile in (tile, None))


def shown(scene: Scene, move: Action | None, *claims: Claim) -> Fact | None:
    """Return the first fact with one of these claims among the reasons shown for that move."""
    reasons = (text for option in scene.options if option.action == move for text in option.reasons)
    facts = (text.fact for text in reasons if isinstance(text, Statement))
    parts = (part for fact in facts if isinstance(fact, Fact) for part in _with_quoted(fact))
    return next((part for part in parts if part.claim in claims), None)


def _with_quoted(fact: Fact) -> Iterator[Fact]:
    yield fact
    for quoted in fact.quoted:
        yield from _with_quoted(quoted)
