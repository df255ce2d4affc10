"""A hand's forecast: for each target, the chance of winning with it and the chips that it pays."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.hongkong import payments
from games.hongkong.bots.expert import completions
from games.hongkong.bots.expert.targets import Target, targets
from games.hongkong.bots.expert.threats import Threat
from games.hongkong.bots.expert.win_chance import WinChanceModel
from games.hongkong.rules import waits
from games.hongkong.scoring import By, Setting, score
from games.hongkong.view import HongKongView
from games.mahjong.tiles import INDEX, ORPHANS, Counts, Tile, count

AVOIDED_LOSS = 2.0
"""A win also saves about this many chips, because nobody else wins."""
NORM_POWER = 3.0
"""Targets overlap, so their values are combined as a p-norm of this power, and not summed."""
MIN_TARGET_SHARE = 0.2
"""A target below this share of the best one's value is not evaluated for each discard."""
SELF_DRAW_SHARE = 0.27
"""This share of wins comes from the wall."""


@dataclass(frozen=True)
class WinPath:
    """One way to win."""

    target: Target | None
    """This is None for a hand that is ready as it stands."""
    chance: float
    chips: float
    fan: int
    """The win would score at least this many fan."""

    @property
    def expected_chips(self) -> float:
        return self.chance * (self.chips + AVOIDED_LOSS)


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
        self._paid: dict[int, int] = {}

    def paid(self, fan: int) -> int:
        """Return the chips for a win, which are the same from the wall and from a discard."""
        if fan not in self._paid:
            seat, dealer = self.view.seat, self.view.dealer
            assert seat is not None and dealer is not None
            self._paid[fan] = payments.for_win(self.view.rules, fan, dealer, seat, None)[seat]
        return self._paid[fan]

    def viable_targets(self, hand: Sequence[Tile], setting: Setting) -> list[tuple[Target, int]]:
        """Return the targets worth evaluating. No discard can improve a target that is dropped."""
        held = count(hand)
        possible = targets(setting, held)
        weights = [self._completion_weight(target, held, setting) for target, _ in possible]
        values = [path.expected_chips for path in self._win_paths(possible, weights)]
        minimum = MIN_TARGET_SHARE * max(values, default=0)
        return [each for each, value in zip(possible, values, strict=True) if value > minimum]

    def forecast(
        self,
        hand: Sequence[Tile],
        setting: Setting,
        among: Sequence[tuple[Target, int]] | None = None,
    ) -> Forecast:
        held = count(hand)
        among = self.viable_targets(hand, setting) if among is None else among
        weights = [self._completion_weight(target, held, setting) for target, _ in among]
        paths = self._win_paths(among, weights)
        wanted: tuple[Tile, ...] = ()
        may_be_ready = max(weights, default=1) >= 0.99 * completions.LIVE_COPY_WEIGHT
        if may_be_ready and (ready := self._ready(hand, setting)):
            now, wanted = ready
            # A target that pays little more is the same win, so it is not counted twice.
            paths = [now, *(path for path in paths if path.chips > 1.3 * now.chips)]
        paths = [path for path in paths if path.chance]
        paths.sort(key=lambda path: -path.expected_chips)
        return Forecast(tuple(hand), setting, tuple(paths), wanted)

    def _completion_weight(self, target: Target, held: Counts, setting: Setting) -> float:
        return target.completion_weight(held, self.unseen, 14 - 3 * len(setting.melds))

    def _win_paths(
        self, among: Sequence[tuple[Target, int]], weights: Sequence[float]
    ) -> list[WinPath]:
        return [self._win_path(*each, weight) for each, weight in zip(among, weights, strict=True)]

    def _win_path(self, target: Target, fan: int, weight: float) -> WinPath:
        drawn = fan + 1
        taken = fan + target.concealed + ("all_chows" in target.patterns)
        minimum = self.view.rules.min_fan
        sources = [
            (share, scored)
            for share, scored in ((SELF_DRAW_SHARE, drawn), (1 - SELF_DRAW_SHARE, taken))
            if scored >= minimum
        ]
        if not (sources and weight):
            return WinPath(target, 0, 0, fan)
        shares = sum(share for share, _ in sources)
        paid = sum(share * self.paid(scored) for share, scored in sources) / shares
        # Fewer sources slow down only the last tile, so the share has an exponent below 1.
        chance = self._win_chance.for_target(target, weight) * shares**0.7
        return WinPath(target, chance, paid, min(s for _, s in sources))

    def _ready(
        self, hand: Sequence[Tile], setting: Setting
    ) -> tuple[WinPath, tuple[Tile, ...]] | None:
        """Return a ready hand's path and waits, scoring each wait as a draw and as a discard."""
        wins = []
        for tile in waits(setting.rules, hand, setting.melds):
            each_draw = self.unseen[INDEX[tile]] / max(1, sum(self.unseen))
            discard_factor = 3.0 if tile in ORPHANS else 2.3
            for by, rate in ((By.SELF_DRAW, each_draw), (By.DISCARD, discard_factor * each_draw)):
                scored = score([*hand, tile], by, setting)
                if rate and scored and scored.fan >= setting.rules.min_fan:
                    wins.append((tile, rate, scored.fan))
        if not wins:
            return None
        rate = sum(rate for _, rate, _ in wins)
        paid = sum(share * self.paid(fan) for _, share, fan in wins) / rate
        tiles = tuple(dict.fromkeys(tile for tile, _, _ in wins))
        chance = self._win_chance.for_ready_hand(rate)
        return WinPath(None, chance, paid, min(fan for _, _, fan in wins)), tiles
