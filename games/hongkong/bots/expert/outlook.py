"""What a hand may still become: for each aim, the chance of winning with it and its chips."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.hongkong import payments
from games.hongkong.bots.expert import ways
from games.hongkong.bots.expert.aims import Aim, aims
from games.hongkong.bots.expert.pace import Pace
from games.hongkong.bots.expert.threats import Threat
from games.hongkong.rules import waits
from games.hongkong.scoring import By, Setting, score
from games.hongkong.view import HongKongView
from games.mahjong.tiles import INDEX, ORPHANS, Counts, Tile, count

SPARED = 2.0
"""The chips that a win saves beside those it earns, since nobody else wins."""
BLEND = 3.0
"""Aims overlap, so their worths add up only as this norm."""
NEGLIGIBLE = 0.2
"""An aim with less than this share of the best one's worth is not followed through the discards."""
SELF_DRAWN = 0.27
"""The share of wins that come from the wall."""


@dataclass(frozen=True)
class Hope:
    """One way to win."""

    aim: Aim | None
    """None for a ready hand as it stands."""
    chance: float
    chips: float
    fan: int
    """The least that it would score."""

    @property
    def worth(self) -> float:
        return self.chance * (self.chips + SPARED)


@dataclass(frozen=True)
class Outlook:
    """A hand that waits for its next tile."""

    hand: tuple[Tile, ...]
    setting: Setting
    hopes: tuple[Hope, ...]
    """The best first. Empty if nothing can reach the table's minimum."""
    waits: tuple[Tile, ...]
    """The live tiles on which it may win now."""

    @property
    def worth(self) -> float:
        return float(sum(hope.worth**BLEND for hope in self.hopes) ** (1 / BLEND))


class Forecast:
    """Weighs hands against the live tiles and the time that the other seats will leave."""

    def __init__(self, view: HongKongView, unseen: Counts, threats: Sequence[Threat]) -> None:
        self.view, self.unseen = view, unseen
        self._pace = Pace(view.wall, sum(unseen), threats)
        self._paid: dict[int, int] = {}

    def paid(self, fan: int) -> int:
        """The chips for a win, which are the same from the wall and from a discard."""
        if fan not in self._paid:
            seat, dealer = self.view.seat, self.view.dealer
            assert seat is not None and dealer is not None
            self._paid[fan] = payments.for_win(self.view.rules, fan, dealer, seat, None)[seat]
        return self._paid[fan]

    def promising(self, hand: Sequence[Tile], setting: Setting) -> list[tuple[Aim, int]]:
        """The aims worth following. No discard makes an aim better than it is with every tile."""
        held = count(hand)
        worths = [
            (self._hope(aim, fan, self._ways(aim, held, setting)).worth, aim, fan)
            for aim, fan in aims(setting, held)
        ]
        least = NEGLIGIBLE * max((worth for worth, _, _ in worths), default=0)
        return [(aim, fan) for worth, aim, fan in worths if worth > least]

    def outlook(
        self, hand: Sequence[Tile], setting: Setting, among: Sequence[tuple[Aim, int]] | None = None
    ) -> Outlook:
        held = count(hand)
        among = self.promising(hand, setting) if among is None else among
        weights = [self._ways(aim, held, setting) for aim, _ in among]
        hopes = [self._hope(*aimed, weight) for aimed, weight in zip(among, weights, strict=True)]
        wanted: tuple[Tile, ...] = ()
        if max(weights, default=1) >= 0.99 * ways.DRAW and (ready := self._ready(hand, setting)):
            now, wanted = ready
            # An aim that would pay little more is this same win, counted again.
            hopes = [now, *(hope for hope in hopes if hope.chips > 1.3 * now.chips)]
        hopes = sorted((hope for hope in hopes if hope.chance), key=lambda hope: -hope.worth)
        return Outlook(tuple(hand), setting, tuple(hopes), wanted)

    def _ways(self, aim: Aim, held: Counts, setting: Setting) -> float:
        return aim.ways(held, self.unseen, 14 - 3 * len(setting.melds))

    def _hope(self, aim: Aim, fan: int, weight: float) -> Hope:
        drawn = fan + 1
        taken = fan + aim.concealed + ("all_chows" in aim.patterns)
        least = self.view.rules.min_fan
        sources = [
            (share, scored)
            for share, scored in ((SELF_DRAWN, drawn), (1 - SELF_DRAWN, taken))
            if scored >= least
        ]
        if not (sources and weight):
            return Hope(aim, 0, 0, fan)
        shares = sum(share for share, _ in sources)
        paid = sum(share * self.paid(scored) for share, scored in sources) / shares
        # With fewer sources the last tile takes longer, but the earlier ones do not.
        chance = self._pace.to_finish(aim, weight) * shares**0.7
        return Hope(aim, chance, paid, min(s for _, s in sources))

    def _ready(
        self, hand: Sequence[Tile], setting: Setting
    ) -> tuple[Hope, tuple[Tile, ...]] | None:
        """Exactly: each wait is scored, from the wall and from a discard."""
        wins = []
        for tile in waits(setting.rules, hand, setting.melds):
            each_draw = self.unseen[INDEX[tile]] / max(1, sum(self.unseen))
            thrown = 3.0 if tile in ORPHANS else 2.3
            for by, rate in ((By.SELF_DRAW, each_draw), (By.DISCARD, thrown * each_draw)):
                scored = score([*hand, tile], by, setting)
                if rate and scored and scored.fan >= setting.rules.min_fan:
                    wins.append((tile, rate, scored.fan))
        if not wins:
            return None
        rate = sum(rate for _, rate, _ in wins)
        paid = sum(share * self.paid(fan) for _, share, fan in wins) / rate
        tiles = tuple(dict.fromkeys(tile for tile, _, _ in wins))
        return Hope(None, self._pace.to_hit(rate), paid, min(fan for _, _, fan in wins)), tiles
