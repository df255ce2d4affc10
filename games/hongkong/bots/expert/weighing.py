"""Every legal action in chips: what the hand is worth after it, less what it may give away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from games.core.moves import Action, Option
from games.hongkong.bots.expert.outlook import SPARED, Forecast, Outlook
from games.hongkong.bots.expert.threats import threats
from games.hongkong.scoring import By, Score, Setting, score
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.seating import OPPONENTS, SEATING
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile, without

NEXT_DRAW = 1.12
"""How much more a hand is worth when it is about to draw."""
IN_HAND = 1.25
"""How much a win that is there is preferred to estimates of a larger one."""


@dataclass(frozen=True)
class Weighed:
    action: Action
    value: float
    outlook: Outlook | None = None
    """The hand after it. None after a win."""
    thrown: Tile | None = None
    """What it discards or adds to a pung, or would discard next after a chow or pung."""


class Evaluation:
    def __init__(self, view: HongKongView) -> None:
        self.view, self.unseen = view, view.unseen()
        self.threats = threats(view, self.unseen)
        self.forecast = Forecast(view, self.unseen, self.threats)

    @cached_property
    def weighed(self) -> dict[Action, Weighed]:
        assert self.view.prompt
        calls = [self._call(each) for each in self.view.prompt.options if each.verb != "discard"]
        throws = (
            self._discards(self.view.hand, self.view.setting) if self.view.prompt.select else ()
        )
        return {option.action: option for option in (*calls, *throws)}

    @property
    def best(self) -> Weighed:
        return max(self.weighed.values(), key=lambda option: option.value)

    def danger(self, tile: Tile) -> float:
        """The chance that someone wins on the tile."""
        return min(1, sum(threat.wins_on(tile) for threat in self.threats))

    def risk(self, tile: Tile) -> float:
        """The chips that the tile gives away, on average."""
        return sum(threat.costs(tile) for threat in self.threats)

    def winning_score(self) -> Score:
        view = self.view
        if view.claiming and view.last:
            scored = score([*view.hand, view.last.tile], By.DISCARD, view.setting)
        else:
            scored = score(view.hand, By.SELF_DRAW, view.setting)
        assert scored
        return scored

    def _discards(self, hand: Sequence[Tile], setting: Setting) -> Iterator[Weighed]:
        among = self.forecast.promising(hand, setting)
        # Of equals the first is played, and honours are last in a hand.
        for tile in dict.fromkeys(reversed(hand)):
            outlook = self.forecast.outlook(without(hand, [tile]), setting, among)
            value = (1 - self.danger(tile)) * outlook.worth - self.risk(tile)
            yield Weighed(f"discard {tile}", value, outlook, tile)

    def _call(self, option: Option) -> Weighed:
        view = self.view
        if option.verb == "win":
            paid = self.forecast.paid(self.winning_score().fan)
            return Weighed(option.action, IN_HAND * (paid + SPARED))
        if option.verb == "kong":
            return self._kong(option.action, option.pieces[0])
        assert view.last
        if option.verb == PASS:
            outlook = self.forecast.outlook(view.hand, view.setting)
            is_next = not view.last.adding and SEATING.next_seat(view.last.seat) == view.seat
            worth = outlook.worth * (NEXT_DRAW if is_next else 1)
            return Weighed(PASS, worth - self._next_risk(view.hand), outlook)
        rest, melds = view.after_claim(option)
        setting = replace(view.setting, melds=melds)
        then = max(self._discards(rest, setting), key=lambda discard: discard.value)
        return replace(then, action=option.action)

    def _kong(self, action: Action, tile: Tile) -> Weighed:
        view, pung = self.view, Meld((tile,) * 3)
        rest, melds = view.after_kong(tile)
        outlook = self.forecast.outlook(rest, replace(view.setting, melds=melds))
        value = (
            NEXT_DRAW * outlook.worth + OPPONENTS * view.rules.kong_chips - self._next_risk(rest)
        )
        if pung not in view.melds:
            return Weighed(action, value, outlook)
        return Weighed(action, (1 - self.danger(tile)) * value - self.risk(tile), outlook, tile)

    def _next_risk(self, hand: Sequence[Tile]) -> float:
        """A discard that is put off must still be made, though with more choice."""
        return fmean(self.risk(tile) for tile in hand) / 2
