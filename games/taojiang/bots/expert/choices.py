"""The options of one decision, each weighed: what it may win, less what it may give away."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from games.core.moves import Action, Option
from games.learning.network import Networks
from games.mahjong.claims import PASS
from games.mahjong.seating import SEATING
from games.mahjong.tiles import INDEX, SUITED, Tile
from games.taojiang.bots.expert.hands import Array, Hands, counted
from games.taojiang.bots.expert.lookahead import FULL_ROUND, Lookahead, anyone, discarders_part
from games.taojiang.bots.expert.table import Table
from games.taojiang.bots.expert.worth import POINTS_A_FAN, USUAL_LOSS, Prospects, at_a_glance, merit
from games.taojiang.bots.policy import takes_win
from games.taojiang.offers import READY, WIN
from games.taojiang.state import Phase
from games.taojiang.view import TaojiangView

SHORTLIST = 5
"""How many discards, the best at a glance, are looked into."""
USUAL_FAN = 2.3
"""Of a win on a discard."""
FED = np.array([0.09, 0.05, 0.01], np.float32)
"""The part of its prospects that a hand loses when each other seat claims its discard."""


@dataclass(frozen=True, eq=False)
class Weighed:
    option: Option
    hand: Hands
    """As the option leaves it."""
    prospects: Prospects
    """Of that hand."""
    value: float
    """In points, with what the option risks taken off."""
    risk: float = 0
    """The chance that it gives another seat the win at once."""
    discard: Tile | None = None
    """Its own tile, or the one that would follow a chow or pung."""
    hit: float = 0
    """A kong's chance of winning on its three tiles."""

    @property
    def action(self) -> Action:
        return self.option.action

    @property
    def chance(self) -> float:
        return float(self.prospects[0])

    @property
    def points(self) -> float:
        """Of its average win."""
        return float(self.prospects[1]) / self.chance


class Evaluation:
    def __init__(self, view: TaojiangView, networks: Networks) -> None:
        self.view, self.table = view, Table(view, networks["table"])
        self.lookahead = Lookahead(self.table, networks["hand"])
        self.hand = Hands.of(view.hand, view.setting, self.table.unseen, view.wall, view.is_locked)

    def ranked(self, also: Action | None = None, most: int = SHORTLIST) -> list[Weighed]:
        """The best first, a win before all. Of the discards, only `most` and `also`."""
        assert self.view.prompt
        options = self.view.prompt.options
        weighed = self._with_discards(
            [option for option in options if option.verb in ("discard", "chow", "pung")], also, most
        )
        for option in options:
            if option.verb == "kong":
                weighed.append(self._kong(option))
            elif option.verb in (PASS, READY):
                weighed.append(self._waiting(option))
            elif option.verb == WIN and self.view.win_fan:
                weighed.append(self._win(option))
        return sorted(weighed, key=lambda each: (each.action != WIN, -each.value))

    @cached_property
    def risks(self) -> Array:
        """For each tile, the chance that discarding it gives another seat the win."""
        return anyone(self.table.wins)

    @cached_property
    def penalty(self) -> float:
        """What doing so costs, in points."""
        return USUAL_FAN * POINTS_A_FAN * discarders_part(self.hand)

    def _with_discards(
        self, options: list[Option], also: Action | None, most: int
    ) -> list[Weighed]:
        if not options:
            return []
        chosen, tiles, left = self._shortlist(options, also, most)
        prospects = self.lookahead.prospects(left)
        values, best = self._less_risks(prospects, tiles), dict[Option, Weighed]()
        for at in np.argsort(-values, kind="stable"):
            option, tile = chosen[at], tiles[at]
            figures = prospects[:, at], float(values[at]), float(self.risks[tile])
            best.setdefault(option, Weighed(option, left[[at]], *figures, SUITED[tile]))
        return list(best.values())

    def _shortlist(
        self, options: list[Option], also: Action | None, most: int
    ) -> tuple[list[Option], Array, Hands]:
        """The moves that look best, and one for each claim: option, discard and the hand left."""
        turns = [self._turn(option) for option in options]
        moves = [(place, tile) for place, (_, tiles) in enumerate(turns) for tile in tiles]
        places, tiles = np.array(moves).T
        left = Hands.joined([hand for hand, _ in turns])[places].discarding(tiles)
        glances = at_a_glance(left, self.table, self.lookahead.network, is_later=False)
        order = np.argsort(-self._less_risks(glances, tiles), kind="stable").tolist()
        best_of = {options[places[move]]: move for move in reversed(order)}
        asked = [best_of[each] for each in options if each.verb != "discard" or each.action == also]
        best = order[: most if options[0].verb == "discard" else most // 2]
        kept = list(dict.fromkeys([*best, *asked]))
        return [options[place] for place in places[kept]], tiles[kept], left[kept]

    def _turn(self, option: Option) -> tuple[Hands, list[int]]:
        """The hand from which an option discards, and the tiles that it may."""
        if option.verb == "discard":
            return self.hand, [INDEX[option.pieces[0]]]
        hand = self._with_claimed_tile().melding(counted(option.pieces)[:, None])
        return hand, np.flatnonzero(hand.held).tolist()

    def _with_claimed_tile(self) -> Hands:
        assert self.view.last
        view, tiles = self.view, [*self.view.hand, self.view.last.tile]
        return Hands.of(tiles, view.setting, self.table.unseen, view.wall, view.is_locked)

    def _less_risks(self, prospects: Prospects, tiles: Array) -> Array:
        risks, fed = self.risks[tiles], FED @ self.table.claims[:, tiles]
        kept: Array = (1 - risks) * (1 - fed) * merit(prospects)
        return kept - risks * (self.penalty - USUAL_LOSS)

    def _kong(self, option: Option) -> Weighed:
        tile = option.pieces[0]
        hand = self._with_claimed_tile() if self.view.claiming else self.hand
        left = hand.konging(np.array([INDEX[tile]]))
        is_open = self.view.hand.count(tile) < 4
        kong = self.lookahead.kongs(left).robbed(
            anyone(self.table.completes)[[INDEX[tile]]] * is_open
        )
        prospects, risk = kong.prospects[:, 0], float(kong.risk[0])
        return Weighed(option, left, prospects, float(merit(prospects)), risk, hit=kong.hit.item())

    def _waiting(self, option: Option) -> Weighed:
        view = self.view
        hand = self.hand.locked(declaring=True) if option.verb == READY else self.hand
        assert view.dealer is not None
        next_seat = view.dealer if view.turn is None else SEATING.next_seat(view.turn)
        to_come = FULL_ROUND[SEATING.distance(self.table.seats[0], next_seat) :]
        prospects = self.lookahead.prospects(hand, to_come)[:, 0]
        return Weighed(option, hand, prospects, float(merit(prospects)))

    def _win(self, option: Option) -> Weighed:
        view = self.view
        is_discard = view.phase is Phase.CLAIM and view.last and not view.last.adding
        points = view.win_fan * POINTS_A_FAN * (discarders_part(self.hand) if is_discard else 1)
        prospects = np.array([1, points])
        return Weighed(option, self.hand, prospects, float(merit(prospects)))


def action_values(view: TaojiangView, options: list[Weighed]) -> dict[Action, float]:
    """Return the values by which the bot chooses, given `Evaluation.ranked`.

    A win that the bots always take is raised to the best value, and wins the tie by coming first.
    """
    values = {option.action: option.value for option in options}
    if takes_win(view):
        values[WIN] = max(values.values())
    return values
