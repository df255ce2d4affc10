"""A tiny game for three to eight, with bots and teams, and with no templates of its own.

The dealer bids the stake. Then three tricks are played, and the highest card takes each one. Every
opponent pays the stake to each member of the team that took the trick.
"""

from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from games.core.bot import DEFAULT_BUDGET, Bot, FunctionBot
from games.core.game import Game
from games.core.moves import Event, Option, Phrase, Prompt, Select, Waiting
from games.core.results import Result, Share
from games.core.seating import Seating
from games.core.switches import Switches, switch
from games.core.text import Reason, Refused, Stale, Text
from games.core.traits import Traits
from games.core.views import Pile, Preview, View

HAND_SIZE = 3
BIDS = Prompt((Option("bid 1"), Option("bid 2")), default="bid 1")


class Why(Reason):
    NOT_HELD = "Play one of your cards."


@dataclass(frozen=True)
class Rules(Switches):
    pairs: bool = switch(False, "Opposite seats play as pairs")


@dataclass
class State:
    seating: Seating
    hands: list
    stake: int = 0
    played: list = field(default_factory=list)

    @property
    def turn(self):
        return len(self.played) % self.seating.size if any(self.hands) else None


class HighestCardBot(Bot):
    def choose(self, view, budget=DEFAULT_BUDGET):
        return f"play {max(view.hand)}" if view.prompt.select else "bid 2"


class ToyTricks(Game):
    id = "toy_tricks"
    name = "Tricks"
    summary = "The highest card takes the trick."
    revision = 1
    traits = Traits(sizes=tuple(range(3, 9)), levels=("beginner", "expert"), claims=False)
    rules = Rules
    faces = tuple(ascii_uppercase[: 8 * HAND_SIZE])
    phrases = {
        "bid": Phrase("%(name)s bids %(number)s"),
        "play": Phrase("%(name)s plays %(pieces)s"),
    }
    outcomes = {"won": "Won", "lost": "Lost"}
    asks = {}
    bots = {"beginner": FunctionBot(lambda view: view.prompt.default), "expert": HighestCardBot()}

    def sizes(self, rules):
        return [size for size in self.traits.sizes if size % 2 == 0 or not rules.pairs]

    def seating(self, rules, size):
        if size % 2:
            return Seating(size)
        return Seating.alternating(size, teams=size // 2 if rules.pairs else 2)

    def deal(self, rules, seats, standing, rng):
        return {"rules": rules.to_json(), "deck": rng.sample(self.faces, HAND_SIZE * len(seats))}

    def start(self, deal):
        deck = deal["deck"]
        hands = [sorted(deck[at : at + HAND_SIZE]) for at in range(0, len(deck), HAND_SIZE)]
        return State(self.seating(self.rules.from_json(deal["rules"]), len(hands)), hands), []

    def waiting(self, state):
        if not state.stake:
            return Waiting(0, {0: BIDS})
        step, seat = len(state.played) + 1, state.turn
        if seat is None:
            return Waiting(step)
        prompt = Prompt(select=Select("play", 1, 1), default=f"play {state.hands[seat][0]}")
        return Waiting(step, {seat: prompt})

    def apply(self, state, actor, action):
        if actor is None or actor != state.turn:
            raise Stale
        verb, _, word = action.partition(" ")
        if not state.stake and action in BIDS.actions:
            state.stake = int(word)
            return [Event("bid", actor, number=state.stake)]
        if not (state.stake and verb == "play" and word in state.hands[actor]):
            raise Refused(Why.NOT_HELD)
        state.hands[actor].remove(word)
        state.played.append(word)
        return [Event("play", actor, (word,))]

    def view(self, state, seat):
        hand = () if seat is None else tuple(state.hands[seat])
        prompt = self.waiting(state).prompts.get(seat)
        return View(seat=seat, hand=hand, prompt=prompt, turn=state.turn, dealer=0)

    def preview(self, view, selection):
        if len(selection) == 1 and selection[0] in view.hand:
            return Preview(True, self.piece_name(selection[0]))
        return Preview(False, Text(Why.NOT_HELD.value))

    def result(self, state):
        if state.turn is not None:
            return None
        seating, changes = state.seating, [0] * state.seating.size
        for at in range(0, len(state.played), seating.size):
            trick = state.played[at : at + seating.size]
            taker = trick.index(max(trick))
            for winner in (taker, *seating.partners(taker)):
                for loser in seating.opponents(taker):
                    changes[winner] += state.stake
                    changes[loser] -= state.stake
        shares = tuple(
            Share(seat, change, change > 0, "won" if change > 0 else "lost")
            for seat, change in enumerate(changes)
        )
        return Result(shares, {}, 0, False, {})

    def piles(self, state):
        hands = [Pile(hand, frozenset({seat})) for seat, hand in enumerate(state.hands)]
        return [*hands, Pile(state.played)]

    def piece_name(self, face):
        return Text("%(face)s", face=face)


class ToyTricksForTwelve(ToyTricks):
    """The same game at a table whose seat numbers run to two digits."""

    id = "toy_twelve"
    traits = replace(ToyTricks.traits, sizes=(12,))
    faces = tuple(f"{number:02}" for number in range(12 * HAND_SIZE))


@dataclass(frozen=True)
class GrowingRules(Rules):
    players: int = switch(5, "Number of players", span=range(4, 9))
    teams: bool = switch(False, "Alternate seats play as teams")


class GrowingTricks(ToyTricks):
    """The same game with its number of players in the rules, so that its rooms grow and shrink."""

    id = "toy_growing"
    traits = replace(ToyTricks.traits, sizes=tuple(range(4, 9)), fixed_seats=True)
    rules = GrowingRules

    def sizes(self, rules):
        return (rules.players,)

    def resized(self, rules, size):
        is_allowed = size in self.traits.sizes and not (rules.teams and size % 2)
        return replace(rules, players=size) if is_allowed else None

    def seating(self, rules, size):
        return Seating.alternating(size) if rules.teams else Seating(size)

    def result(self, state):
        result = super().result(state)
        return result and replace(result, standing={"size": state.seating.size})
