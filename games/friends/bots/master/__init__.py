"""Finding Friends' part of the master: the calls, and what a hand's result is worth to a seat."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from games.cards.deck import Card, without
from games.core.moves import Action
from games.friends import standing
from games.friends.bots.calling import Caller
from games.friends.bots.expert import ranked_actions
from games.friends.bots.master.cues import FriendsCues
from games.friends.calls import Call
from games.friends.rules import Rules
from games.friends.standing import Standing
from games.friends.view import FriendsView
from games.search.playouts import Playouts
from games.shengji import scoring
from games.shengji.bots.master.playouts import ShengjiPlayouts
from games.shengji.bots.master.samples import Samples
from games.shengji.bots.master.table import Table

STOP_WORTH, MATCH_WORTH = 1, 2
"""Only a win among the dealers leaves a stop or wins the match, so joining is worth this more."""


class FriendsPlayouts(ShengjiPlayouts[FriendsView]):
    network_file = Path(__file__).with_name("policy.npy")

    def score(self, total: int, dealer_count: int, is_with_dealer: bool) -> float:
        view, rules = self.view, self.view.rules
        seat = 0 if view.me == view.dealer else 1 if is_with_dealer else -1
        wins_as_dealer = is_with_dealer and total < scoring.points_to_win(rules.deck_count)
        return _scores(total, dealer_count, rules)[seat] + self._joining_worth * wins_as_dealer

    @cached_property
    def _joining_worth(self) -> int:
        view, level = self.view, self.view.levels[self.view.me]
        if view.sides_are_known or view.is_with_dealer(view.me):
            return 0
        if level == view.rules.last_level:
            return MATCH_WORTH
        return STOP_WORTH * (level in view.rules.stops)

    def new_samples(self) -> Samples:
        return Samples(FriendsCues(self.view), self.view.rules.seating)

    @cached_property
    def table(self) -> Any:
        tables, rules = super().table, self.view.rules
        tables[0].throw_fine, tables[0].join_twice = rules.throw_fine, rules.join_twice
        self._write_calls(tables[0], self.view.calls)
        return tables

    def start(self, move: Action) -> Any:
        """After a burial or a call, the dealer makes the remaining calls as the expert would."""
        view, (verb, *words) = self.view, move.split()
        if verb == "play":
            return self.table
        tables = super().start(move).copy()
        if verb == "bury":
            calls = self._completed((), without(view.hand, words), words)
        else:
            made = (*view.calls, Call(words[0], int(words[1])))
            calls = self._completed(made, view.hand, view.kitty)
        self._write_calls(tables[0], calls)
        return tables

    def _completed(
        self, made: Sequence[Call], hand: Sequence[Card], buried: Sequence[Card]
    ) -> list[Call]:
        calls, caller = list(made), Caller(self.view, hand, buried)
        while len(calls) < self.view.rules.call_count:
            calls.append(caller.ranked(calls)[0].call)
        return calls

    def _write_calls(self, table: Table, calls: Sequence[Call]) -> None:
        still_open = sorted((call for call in calls if call.is_open), key=lambda call: call.nth)
        table.called = self.codes.mask(call.card for call in still_open)
        for number, call in enumerate(still_open):
            table.call_cards[number] = self.codes.mask([call.card])
            table.copies_to_go[number] = call.nth - call.played


def playouts(view: FriendsView) -> Playouts | None:
    if view.is_declaring or view.forced_play:
        return None
    return FriendsPlayouts(view, list(filter(None, ranked_actions(view))))


@lru_cache(maxsize=1024)
def _scores(total: int, dealer_count: int, rules: Rules) -> tuple[int, ...]:
    """Return each seat's score, at a table where the dealer and then the friends sit first."""
    levels = Standing.opening(rules).levels
    return standing.outcome(levels, 0, range(dealer_count), total, rules).scores
