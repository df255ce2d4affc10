"""The fan that a hand shows while it is in play, to set against the minimum."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.hongkong import conditions
from games.hongkong.rules import waits
from games.hongkong.scoring import count_patterns, counted_fan, score
from games.hongkong.setting import By, Setting
from games.mahjong.shapes import is_run, melded
from games.mahjong.tiles import Tile


@dataclass(frozen=True)
class Tally:
    """Only fan that count towards the minimum are included."""

    least: int
    most: int
    """The two differ when a ready hand's waits are worth different amounts."""
    is_ready: bool = False

    @property
    def figure(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"


def tally(hand: Sequence[Tile], setting: Setting) -> Tally:
    """Return what a ready hand would score on a discard, or else what its tiles already show."""
    rules = setting.rules
    wanted = waits(rules, hand, setting.melds) if len(hand) % 3 == 1 else []
    scores = (score([*hand, tile], By.DISCARD, setting, tile) for tile in wanted)
    if fans := [counted_fan(rules, scored.patterns) for scored in scores if scored]:
        return Tally(min(fans), max(fans), is_ready=True)
    fan = counted_fan(rules, count_patterns(rules, _shown_patterns(hand, setting)))
    return Tally(fan, fan)


def _shown_patterns(hand: Sequence[Tile], setting: Setting) -> dict[str, int]:
    """Return the Old Style patterns that the hand keeps if it only adds tiles of its own suits."""
    pungs = {tile for tile in hand if hand.count(tile) >= 3}
    pungs |= {meld.tiles[0] for meld in setting.melds if not is_run(meld.tiles)}
    suits = {tile[1] for tile in (*hand, *melded(setting.melds))}
    return {
        **conditions.flush_patterns(suits),
        **conditions.honour_patterns(pungs, setting),
        **conditions.old_style_flower_patterns(setting),
        "concealed_hand": setting.is_concealed,
        "all_pungs": len(pungs) == 4,
    }
