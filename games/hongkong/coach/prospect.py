"""The expert's estimate for the hand that a move leaves: its aim, its chance and its chips."""

from dataclasses import dataclass, replace
from typing import Self

from games.core.moves import Action
from games.hongkong.bots.expert.forecast import Forecast, Forecaster, WinPath
from games.hongkong.coach import aims
from games.hongkong.coach.facts import Aim, Estimate, Fact, Known
from games.hongkong.coach.progress import HandProgress
from games.hongkong.scoring import By, counted_fan
from games.mahjong.tiles import Tile

MIN_SECOND_TARGET_SHARE = 0.5
"""A second target is named if it has this share of the first one's value."""
_WINS = {By.DISCARD: Known.DISCARD_WIN, By.SELF_DRAW: Known.DRAWN_WIN}


@dataclass(frozen=True)
class Prospect:
    forecaster: Forecaster
    forecast: Forecast
    progress: HandProgress
    path: WinPath | None
    """The coach describes this way to win. It is None if the expert sees none."""

    @classmethod
    def of(
        cls,
        forecaster: Forecaster,
        forecast: Forecast,
        move: Action | None,
        tile: Tile | None,
        *,
        nearest: bool = False,
    ) -> Self:
        """Describe a ready hand by its waits, and any other by its best or its nearest target."""
        hand, setting = forecast.hand, forecast.setting
        held = HandProgress(move, tile, hand, setting, forecaster.unseen)
        if held.winning_waits and forecaster.view.wall:
            # The expert does not look for waits in a hand whose valuable targets are all far off.
            if not forecast.waits and (ready := forecaster.ready_path(hand, setting, ())):
                forecast = replace(forecast, paths=(ready[0], *forecast.paths), waits=ready[1])
            waiting = next(path for path in forecast.paths if not path.target)
            return cls(forecaster, forecast, held, waiting)
        found = [
            cls(forecaster, forecast, replace(held, wanted=aims.of_target(target, setting)), path)
            for path in forecast.paths[: None if nearest else 1]
            if (target := path.target)
        ]
        nothing = cls(forecaster, forecast, held, None)
        return min(found, key=lambda each: each.progress.away, default=nothing)

    @property
    def chance(self) -> float:
        return self.path.chance if self.path else 0

    def chances(self) -> Fact:
        """Return the chance of winning, with the smallest win on a discard and by self-draw."""
        if not self.path:
            return self.progress.fact(
                Estimate.NO_WAY if self.forecaster.view.wall else Estimate.WALL_EMPTY
            )
        wins = self._smallest_wins(self.path)
        main = replace(self.progress.fact(Estimate.CHANCES, *wins), chance=self.path.chance)
        if second := self._second_aim(self.path):
            return replace(self.progress.fact(Estimate.SECOND_AIM, main), aim=second)
        return main

    def smallest_wins(self) -> Fact | None:
        """Return what the hand that is described would pay, with no word of its chance."""
        if not self.path:
            return None if self.forecaster.view.wall else self.chances()
        return self.progress.fact(Known.PAYS, *self._smallest_wins(self.path))

    def towards_minimum(self) -> Fact:
        """Return the fan with which the hand would reach the minimum."""
        assert self.path
        rules, smallest = self.forecast.setting.rules, self.path.smallest
        counted = {k: fan for k, fan in smallest.patterns.items() if counted_fan(rules, {k: fan})}
        return replace(self.progress.fact(Known.MINIMUM), by=smallest.by, patterns=counted)

    def _smallest_wins(self, path: WinPath) -> list[Fact]:
        return [win for by in _WINS if (win := self._smallest_win(path, by))]

    def _smallest_win(self, path: WinPath, by: By) -> Fact | None:
        finishes = [finish for finish in path.finishes if finish.by is by]
        if not finishes:
            return None
        # A ready hand has a finish for each wait. A target has a second, smaller one only for a
        # flower that is yet to be drawn, and the coach counts the flowers as they are.
        finish = (max if path.target else min)(finishes, key=lambda each: each.fan)
        chips = self.forecaster.paid(finish.fan, by)
        return replace(self.progress.fact(_WINS[by]), by=by, patterns=finish.patterns, chips=chips)

    def _second_aim(self, first: WinPath) -> Aim | None:
        named = self.progress.aim or Aim()
        # Staying concealed is too small a difference to be named as a second target.
        known = {"concealed_hand", *named.patterns, *named.pungs, named.suit, ""}
        for path in self.forecast.paths:
            if path.target and path.expected_chips > MIN_SECOND_TARGET_SHARE * first.expected_chips:
                aim = aims.of_target(path.target, self.forecast.setting)
                if not known.issuperset((*aim.patterns, *aim.pungs, aim.suit)):
                    return aim
        return None
