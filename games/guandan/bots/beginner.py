"""The beginner overlooks sequences, breaks up sets, may beat its partner, and bombs too soon."""

from random import Random

from games.cards.deck import RANK
from games.core.moves import Action
from games.guandan.bots.heuristics import Choice, Heuristic, HeuristicBot, seeded_rng, weakest
from games.guandan.readings import MIN_BOMB_SIZE, WIDTH, Play
from games.guandan.rules import SEATING
from games.guandan.view import GuandanView

NOTICE_SEQUENCE_CHANCE = 0.7
YIELD_TO_PARTNER_CHANCE = 0.85
EARLY_BOMB_CHANCE = 0.4


class Beginner(HeuristicBot):
    def choose_exchange(self, view: GuandanView) -> Action | None:
        assert view.prompt
        return view.prompt.default

    def lead(self, view: GuandanView) -> Choice:
        plain, lowest = _plain(view, _noticed(view, seeded_rng(view))), RANK[view.hand[-1]]
        with_lowest = [play for play in plain if lowest in map(RANK.get, play.cards)]
        longest = min(
            with_lowest or plain or view.options,
            key=lambda play: (-len(play.cards), play.reading.height(view.level)),
        )
        return Choice(longest, Heuristic.LEAD_LOWEST)

    def follow(self, view: GuandanView) -> Choice:
        assert view.top
        rng, is_partner = seeded_rng(view), view.top.seat == SEATING.partner(view.me)
        noticed = _noticed(view, rng)
        if is_partner and rng.random() < YIELD_TO_PARTNER_CHANCE:
            return Choice(None, Heuristic.PARTNER_WINNING)
        if cheapest := weakest(view, _plain(view, noticed)):
            return Choice(cheapest, Heuristic.CHEAPEST_WINNER)
        bomb = weakest(view, [play for play in noticed if play.reading.is_bomb])
        if bomb and not is_partner and rng.random() < EARLY_BOMB_CHANCE:
            return Choice(bomb, Heuristic.EARLY_BOMB)
        return Choice(None, Heuristic.NO_CHEAP_WINNER)


def _noticed(view: GuandanView, rng: Random) -> list[Play]:
    return [
        play
        for play in view.options
        if play.reading.kind not in WIDTH or rng.random() < NOTICE_SEQUENCE_CHANCE
    ]


def _plain(view: GuandanView, plays: list[Play]) -> list[Play]:
    """Return the plays that are not bombs, use no wild, and take no card from a bomb."""
    ranks = [RANK[card] for card in view.hand]
    return [
        play
        for play in plays
        if not play.reading.is_bomb
        and view.wild not in play.cards
        and all(ranks.count(RANK[card]) < MIN_BOMB_SIZE for card in play.cards)
    ]
