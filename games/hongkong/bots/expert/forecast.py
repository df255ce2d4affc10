"""A hand's forecast: for each target, the chance of winning with it and the chips that it pays."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.hongkong.bots.expert import completions, house_targets, old_style_targets, prices
from games.hongkong.bots.expert.honour_chances import needed_honours
from games.hongkong.bots.expert.targets import Finish, ScoredTarget, Target
from games.hongkong.bots.expert.threats import Threat
from games.hongkong.bots.expert.win_chance import WinChanceModel
from games.hongkong.patterns import fan_table
from games.hongkong.rules import HOUSE, OLD_STYLE, waits
from games.hongkong.scoring import By, Setting, is_barred, reaches_minimum, score
from games.hongkong.view import HongKongView
from games.mahjong.tiles import BONUS, INDEX, ORPHANS, Counts, Tile, count

NORM_POWER = 3.0
"""Targets overlap, so their values are combined as a p-norm of this power, and not summed."""
MIN_TARGET_SHARE = 0.2
"""A target below this share of the best one's value is not evaluated for each discard."""
HALF_FLUSH_LOG_ODDS = 0.6
"""At Old Style tables a half flush is finished about twice as often as its fit says."""
EASE_EXPONENTS = {HOUSE: 0.7, OLD_STYLE: 0.85}
"""Fewer ways to finish slow down only the last tile, so their share has an exponent below 1."""


@dataclass(frozen=True)
class WinPath:
    """One way to win."""

    target: Target | None
    """This is None for a hand that is ready as it stands."""
    chance: float
    chips: float
    expected_chips: float
    """These include the loss that a win avoids."""
    finishes: tuple[Finish, ...]

    @property
    def smallest(self) -> Finish:
        """Return the finish with the fewest fan, and of those the likeliest."""
        return min(self.finishes, key=lambda finish: (finish.fan, -finish.share))

    @property
    def needs_self_draw(self) -> bool:
        return all(finish.by.is_drawn for finish in self.finishes)


@dataclass(frozen=True)
class Forecast:
    """The ways in which a hand that waits for its next tile may win."""

    hand: tuple[Tile, ...]
    setting: Setting
    paths: tuple[WinPath, ...]
    """The best path is first. There is none if nothing can reach the table's minimum."""
    waits: tuple[Tile, ...]
    """These are the live tiles on which the hand may win now."""

    @property
    def expected_chips(self) -> float:
        total = sum(path.expected_chips**NORM_POWER for path in self.paths)
        return float(total ** (1 / NORM_POWER))


class Forecaster:
    """A maker of forecasts, for the live tiles and the turns that the other seats will leave."""

    def __init__(self, view: HongKongView, unseen: Counts, threats: Sequence[Threat]) -> None:
        self.view, self.unseen = view, unseen
        self._win_chance = WinChanceModel(view.wall, sum(unseen), threats)
        self.avoided_loss = prices.avoided_loss(view.rules)
        self._paid: dict[tuple[int, By], int] = {}

    def paid(self, fan: int, by: By) -> int:
        """Return the chips that such a win brings."""
        if (fan, by) not in self._paid:
            seat, dealer = self.view.seat, self.view.dealer
            assert seat is not None and dealer is not None
            self._paid[fan, by] = prices.winnings(self.view.rules, dealer, seat, fan, by)
        return self._paid[fan, by]

    def eight_flowers_chips(self) -> int:
        return self.paid(fan_table(self.view.rules)["eight_flowers"].fan, By.FLOWERS)

    def last_flower_chance(self) -> float:
        """Return the chance that a seat with seven bonus tiles goes on to draw the eighth."""
        view = self.view
        if not view.wall or sum(len(side.flowers) for side in view.sides) == len(BONUS):
            return 0
        # No hand can hide a bonus tile, so it lies in the wall. In play, a replacement is due.
        return min(1, (self._win_chance.turns_left + (not view.first_turn)) / view.wall)

    def viable_targets(self, hand: Sequence[Tile], setting: Setting) -> list[ScoredTarget]:
        """Return the targets worth evaluating. No discard can improve a target that is dropped."""
        held = count(hand)
        book = old_style_targets if setting.rules.is_old_style else house_targets
        possible = book.targets(setting, held)
        weights = [self._completion_weight(target, held, setting) for target, _ in possible]
        values = [path.expected_chips for path in self._win_paths(possible, weights, held)]
        minimum = MIN_TARGET_SHARE * max(values, default=0)
        return [each for each, value in zip(possible, values, strict=True) if value > minimum]

    def forecast(
        self,
        hand: Sequence[Tile],
        setting: Setting,
        among: Sequence[ScoredTarget] | None = None,
        passed: Sequence[Tile] = (),
    ) -> Forecast:
        """Forecast the hand. `passed` holds the wins passed, whose bar lasts until a discard."""
        held = count(hand)
        among = self.viable_targets(hand, setting) if among is None else among
        weights = [self._completion_weight(target, held, setting) for target, _ in among]
        paths = self._win_paths(among, weights, held)
        wanted: tuple[Tile, ...] = ()
        may_be_ready = max(weights, default=1) >= 0.99 * completions.LIVE_COPY_WEIGHT
        # Old Style adds up patterns in more ways than the targets list, so it is always checked.
        may_be_ready |= setting.rules.is_old_style
        if may_be_ready and (ready := self.ready_path(hand, setting, passed)):
            now, wanted = ready
            # A target that pays little more is the same win, so it is not counted twice.
            paths = [now, *(path for path in paths if path.chips > 1.3 * now.chips)]
        paths = [path for path in paths if path.chance]
        paths.sort(key=lambda path: -path.expected_chips)
        return Forecast(tuple(hand), setting, tuple(paths), wanted)

    def _completion_weight(self, target: Target, held: Counts, setting: Setting) -> float:
        return target.completion_weight(held, self.unseen, 14 - 3 * len(setting.melds))

    def _win_paths(
        self, among: Sequence[ScoredTarget], weights: Sequence[float], held: Counts
    ) -> list[WinPath]:
        paths, exponent = [], EASE_EXPONENTS[self.view.rules.book]
        for (target, finishes), weight in zip(among, weights, strict=True):
            ease = sum(finish.share for finish in finishes) ** exponent
            chance = self._chance(target, weight, held) * ease if weight else 0
            paths.append(self._win_path(target, chance, finishes))
        return paths

    def _chance(self, target: Target, weight: float, held: Counts) -> float:
        model = self._win_chance
        if not self.view.rules.is_old_style:
            return model.for_target(target, weight)
        honours = needed_honours(target, held, self.unseen, model.turns_left)
        bonus = HALF_FLUSH_LOG_ODDS if target.patterns == ("half_flush",) else 0
        return honours.chance * model.for_target(target, weight / honours.weight, bonus)

    def _win_path(
        self, target: Target | None, chance: float, finishes: tuple[Finish, ...]
    ) -> WinPath:
        paid = sum(each.share * self.paid(each.fan, each.by) for each in finishes)
        paid /= sum(each.share for each in finishes)
        return WinPath(target, chance, paid, chance * (paid + self.avoided_loss), finishes)

    def ready_path(
        self, hand: Sequence[Tile], setting: Setting, passed: Sequence[Tile]
    ) -> tuple[WinPath, tuple[Tile, ...]] | None:
        """Return a ready hand's path and waits, scoring each wait as a draw and as a discard."""
        wins = []
        for tile in waits(setting.rules, hand, setting.melds):
            each_draw = self.unseen[INDEX[tile]] / max(1, sum(self.unseen))
            discard_factor = 3.0 if tile in ORPHANS else 2.3
            for by, rate in ((By.SELF_DRAW, each_draw), (By.DISCARD, discard_factor * each_draw)):
                scored = score([*hand, tile], by, setting, tile)
                if rate and scored and reaches_minimum(setting.rules, scored):
                    wins.append((tile, Finish(rate, by, scored.patterns)))
        if not wins:
            return None
        finishes = tuple(finish for _, finish in wins)
        barred = sum(f.share for tile, f in wins if is_barred(setting.rules, f.by, tile, passed))
        chance = self._win_chance.for_ready_hand(sum(each.share for each in finishes), barred)
        tiles = tuple(dict.fromkeys(tile for tile, _ in wins))
        return self._win_path(None, chance, finishes), tiles
