"""Setting up a search from one seat's view."""

from collections import Counter
from random import Random

import numpy as np

from games.cards.deck import FACES, Card
from games.core.moves import Seat
from games.guandan.bots.master import weights
from games.guandan.bots.master.encoding import move_of, pack, pack_by_suit, tables_for
from games.guandan.bots.master.position import NOBODY
from games.guandan.bots.master.rollouts import MAX_RISE, Search, prepare
from games.guandan.bots.master.value import WORTH_OF_RISE
from games.guandan.rules import SEATING
from games.guandan.sampling import known_cards, possible_faces
from games.guandan.view import GuandanView

TRUST = 0.95
"""The inference learnt how one policy plays, so it is discounted a little for other players."""
HORIZON, ENDGAME_CARDS = 24, 5
_LEVELS = tuple(map(float, range(MAX_RISE + 1)))
_LEVELS_AT_ACE = (0.0, 1.0, 3.0, 3.0)
"""At A, either larger win takes the match, and the smallest does not."""


def stock_size(view: GuandanView) -> int:
    """Return how many unseen cards are in no hand, as in a lesson that uses only some."""
    hidden_hands = sum(view.held) - len(view.hand) - len(view.partner_hand or ())
    return view.unseen.total() - hidden_hands


def worth_of_rise(view: GuandanView, winner: Seat) -> tuple[float, ...]:
    """Return what each rise counts for, if that seat's side goes out first."""
    if view.standing.at_stake and view.standing.owner == SEATING.team(winner):
        return _LEVELS_AT_ACE
    return _LEVELS if view.out else WORTH_OF_RISE


def search_for(view: GuandanView, seed: int = 0) -> Search:
    """Return the prepared search. The seed matters only for which cards are in a stock."""
    search, level = Search.zeros(), view.level
    played: list[list[Card]] = [[] for _ in SEATING.seats]
    for turn in view.turns:
        played[turn.seat] += turn.play.cards if turn.play else ()
    in_hands = _fill_dealer(search, view, played, Random(seed))
    # The replay starts from before the first turn.
    root = search.root
    root.held[:] = [view.held[seat] + len(played[seat]) for seat in SEATING.seats]
    root.unplayed = sum(pack(cards, level) for cards in (view.hand, in_hands, *played))
    root.turn, root.first_out = view.me, view.out[0] if view.out else NOBODY
    search.own_cards[:] = pack_by_suit(view.hand, level)
    search.scores[0] = np.negative(worth_of_rise(view, SEATING.opponents(view.me)[0]))
    search.scores[1] = worth_of_rise(view, view.me)
    # The value network knows only the usual worth of a result.
    search.horizon = 0 if view.out or view.standing.at_stake else HORIZON
    search.endgame_cards = ENDGAME_CARDS
    turns = [(turn.seat, *move_of(turn.play, level)) for turn in view.turns]
    history = np.array(turns, np.int64).reshape(len(turns), 4)
    prepare(search, tables_for(level, view.rules), weights.load(), history)
    return search


def _fill_dealer(
    search: Search, view: GuandanView, played: list[list[Card]], rng: Random
) -> list[Card]:
    """Tell the dealer what is certain about the other hands, and return all their cards."""
    dealer, level, stock = search.dealer, view.level, stock_size(view)
    placed: list[Card] = []
    for other, seat in enumerate(SEATING.after(view.me)):
        known = known_cards(view, seat, played[seat])
        dealer.known[other] = pack_by_suit(known, level)
        placed += known
        # The cards that are left once a stock is drawn might not fit the bars.
        if not stock:
            possible = possible_faces(view, seat)
            dealer.barred[other] = pack((face for face in FACES if face not in possible), level)
    hidden = sorted((view.unseen + Counter(view.partner_hand or ()) - Counter(placed)).elements())
    if stock:
        hidden = rng.sample(hidden, len(hidden) - stock)
    dealer.hidden[:], dealer.trust = pack_by_suit(hidden, level), TRUST
    return [*placed, *hidden]
