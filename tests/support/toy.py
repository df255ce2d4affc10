"""A tiny card game with all that mahjong lacks, to show that the table carries it.

Three cards each are dealt on a timer, during which anyone may show one. Then everyone plays two at
once, and the team with the highest card wins the match. The hand ends if a player leaves.
"""

from dataclasses import dataclass, field

from games.core.game import Game
from games.core.moves import Event, Option, Phrase, Prompt, Select, Timer, Waiting
from games.core.results import Result, Share
from games.core.switches import Switches
from games.core.text import Reason, Refused, Stale, Text
from games.core.traits import Traits
from games.core.views import Pile, Preview, View


class Why(Reason):
    WRONG = "Play two of your cards."


@dataclass
class State:
    deck: list
    hands: dict
    played: dict = field(default_factory=dict)
    host: int | None = None
    left: bool = False


class Toy(Game):
    id = name = summary = "toy"
    revision = 1
    traits = Traits(sizes=(2, 3, 4), partnerships=True, grace=120, join_mid_hand=False, hosted=True)
    rules = Switches
    faces = tuple("ABCDEFGHIJKL")
    phrases = {"show": Phrase("%(name)s shows %(pieces)s")}

    def deal(self, rules, seats, standing, rng):
        return {"seats": list(seats), "deck": list(self.faces[: 3 * len(seats)])}

    def start(self, deal):
        return State(list(deal["deck"]), {seat: [] for seat in deal["seats"]}), []

    def waiting(self, state):
        if state.deck:
            shows = {
                seat: Prompt(tuple(Option(f"show {card}") for card in hand))
                for seat, hand in state.hands.items()
            }
            return Waiting(0, shows, Timer(0.5, f"card {len(state.deck)}"))
        plays = {
            seat: Prompt(select=Select("play", 2, 2), default=f"play {' '.join(hand[:2])}")
            for seat, hand in state.hands.items()
            if seat not in state.played
        }
        return Waiting(1, plays)

    def apply(self, state, actor, action):
        verb, *words = action.split()
        if actor is None and verb == "host":
            state.host = int(words[0])
        elif actor is None and verb == "left":
            state.left = True
        elif actor is None and action == f"card {len(state.deck)}":
            min(state.hands.values(), key=len).append(state.deck.pop(0))
        elif actor is None or actor in state.played:
            raise Stale
        elif not self.preview(self.view(state, actor), words).legal:
            raise Refused(Why.WRONG)
        elif state.deck:
            return [Event("show", actor, tuple(words))]
        else:
            state.played[actor] = words
        return []

    def view(self, state, seat):
        hand = tuple(state.hands.get(seat, ()))
        return View(seat=seat, hand=hand, prompt=self.waiting(state).prompts.get(seat), turn=None)

    def preview(self, view, selection):
        wanted = 2 if view.prompt.select else 1
        return Preview(len(set(selection) & set(view.hand)) == len(selection) == wanted, Text(""))

    def result(self, state):
        if not state.left and len(state.played) < len(state.hands):
            return None
        best = max(state.played, key=lambda seat: max(state.played[seat]), default=0)
        winners = [seat for seat in state.hands if seat % 2 == best % 2 and not state.left]
        shares = tuple(
            Share(seat, len(state.hands) * (seat in winners) - len(winners), seat in winners, "")
            for seat in state.hands
        )
        return Result(shares, {}, None, True, {"host": state.host})

    def piles(self, state):
        return [Pile(state.deck, frozenset())]

    def advise(self, view, level):
        return []

    def baseline(self, view):
        return None

    def piece_name(self, face):
        return Text(face)
