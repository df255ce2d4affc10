"""How far the hand that a move leaves is from ready, and the live tiles that help it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from games.core.facts import Claim
from games.core.moves import Action
from games.hongkong.bots.expert.targets import Target
from games.hongkong.coach.aims import shape_of
from games.hongkong.coach.facts import Aim, Fact, Known
from games.hongkong.rules import shanten
from games.hongkong.scoring import By, Setting, reaches_minimum, score
from games.mahjong.claims import PASS
from games.mahjong.efficiency import add_copies
from games.mahjong.tiles import INDEX, KINDS, ORPHANS, Counts, Tile, count

_INTRODUCTIONS = {"discard": Known.AFTER_DISCARD, "kong": Known.AFTER_KONG, PASS: Known.AFTER_PASS}
_HAND_SIZE = 14


@dataclass(frozen=True)
class HandProgress:
    """A hand that waits for its next tile. Every figure is counted, and none is estimated."""

    move: Action | None
    tile: Tile | None
    hand: tuple[Tile, ...]
    setting: Setting
    unseen: Counts
    wanted: Aim | None = None

    @cached_property
    def near(self) -> int:
        return shanten(self.setting.rules, self.hand, self.setting.melds)

    @cached_property
    def aim(self) -> Aim | None:
        """Return the wanted hand, unless this one can win as it is or that one cannot be made."""
        if not self.wanted or self.winning_waits:
            return None
        return self.wanted if self._lacking(count(self.hand)) <= _HAND_SIZE else None

    @cached_property
    def away(self) -> int:
        return self._lacking(count(self.hand)) - 1 if self.aim else self.near

    @cached_property
    def winning_waits(self) -> tuple[Tile, ...]:
        """Return the live kinds on which the hand reaches the minimum in some way."""
        return tuple(tile for tile in self._waits if self.unseen[INDEX[tile]] and self._wins(tile))

    @cached_property
    def live(self) -> tuple[Tile, ...]:
        if not self.aim:
            return self._copies(self.winning_waits)
        held, suits = count(self.hand), dict(self._target.groups_by_suit)
        return self._copies(
            tile
            for index, tile in enumerate(KINDS)
            if self.unseen[index] and tile[1] in suits
            if self._lacking(add_copies(held, index, 1)) <= self.away
        )

    @cached_property
    def drawn_only(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.winning_waits if not self._wins(tile, (By.DISCARD,)))

    def _copies(self, kinds: Iterable[Tile]) -> tuple[Tile, ...]:
        return tuple(tile for tile in kinds for _ in range(self.unseen[INDEX[tile]]))

    def fact(self, claim: Claim, *quoted: Fact) -> Fact:
        return Fact(
            claim, self.move, self.tile, aim=self.aim, near=self.near, away=self.away, quoted=quoted
        )

    @cached_property
    def sentence(self) -> Fact:
        assert self.move
        claim = _INTRODUCTIONS.get(self.move.partition(" ")[0], Known.AFTER_CLAIM)
        return self.fact(claim, self.shape())

    def shape(self) -> Fact:
        """Return the fact that follows "the hand is". It always begins with the true distance."""
        if self.winning_waits:
            claim = Known.PARTLY_READY if self.drawn_only else Known.READY
            claim = Known.READY_TO_DRAW if self.drawn_only == self.winning_waits else claim
            return replace(self.fact(claim), live=self.live, tiles=self.drawn_only)
        if self.near:
            now = self.fact(Known.AWAY)
        else:
            is_small = not any(map(self._wins, self._waits))
            now = self.fact(Known.TOO_SMALL if is_small else Known.DEAD_WAIT)
        if not self.aim:
            return now
        if not self.near:
            return replace(self.fact(Known.MUST_CHANGE, now), live=self.live)
        claim = Known.AWAY_FOR if self.away == self.near else Known.FARTHER_FOR
        return replace(self.fact(claim), live=self.live)

    @cached_property
    def _waits(self) -> list[Tile]:
        if self.near:
            return []
        # Outside thirteen orphans, a winning tile is always a copy or a neighbour of a held one.
        beside = {INDEX[tile] + step for tile in self.hand for step in (-1, 0, 1)}
        is_orphans = ORPHANS.issuperset(self.hand)
        tried = (t for t in KINDS if INDEX[t] in beside or (is_orphans and t in ORPHANS))
        rules, melds = self.setting.rules, self.setting.melds
        return [tile for tile in tried if shanten(rules, [*self.hand, tile], melds) < 0]

    @cached_property
    def _limits(self) -> Counts:
        return tuple(map(sum, zip(count(self.hand), self.unseen, strict=True)))

    @cached_property
    def _target(self) -> Target:
        assert self.wanted
        return shape_of(self.wanted, self.setting)

    def _lacking(self, held: Counts) -> int:
        return self._target.lacking(held, self._limits, 4 - len(self.setting.melds))

    def _wins(self, tile: Tile, ways: Iterable[By] = (By.SELF_DRAW, By.DISCARD)) -> bool:
        scores = (score([*self.hand, tile], by, self.setting, tile) for by in ways)
        return any(each and reaches_minimum(self.setting.rules, each) for each in scores)
