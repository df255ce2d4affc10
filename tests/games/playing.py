"""Whole hands of any game, played by a mix of skill and chance."""

from copy import deepcopy
from random import Random

from games.values import TABLE


def random_rules(game, rng):
    values = {}
    for name, switch in game.rules.declared().items():
        allowed = switch.span[:4] if switch.span else list(switch.choices or (True, False))
        values[name] = rng.choice([switch.default, rng.choice(allowed)])
    return game.rules.from_json(values)


def any_move(game, state, rng):
    """Seats and the timer in any order. Rare verbs are as likely as common ones."""
    waiting = game.waiting(state)
    actor = rng.choice([*waiting.prompts, *([TABLE] if waiting.timer else [])])
    if actor is TABLE:
        return actor, waiting.timer.action
    prompt = waiting.prompts[actor]
    if game.traits.levels and rng.random() < 0.7:
        advice = game.advise(game.view(state, actor), rng.choice(game.traits.levels))
        if advice:
            return actor, advice[0].action
    verb = rng.choice(sorted({option.verb for option in prompt.options}) or [None])
    actions = [option.action for option in prompt.options if option.verb == verb]
    return actor, rng.choice(actions or [prompt.default])


class Playout:
    """Iterating gives the state before each move and after the last."""

    def __init__(self, game, seed, standing=None):
        self.game, self.rng = game, Random(seed)
        self.seats = range(self.rng.choice(game.traits.sizes))
        self.deal = game.deal(random_rules(game, self.rng), self.seats, standing, self.rng)
        self.state, self.events = game.start(self.deal)
        self.moves = []

    def __iter__(self):
        yield self.state
        while not self.game.result(self.state):
            assert len(self.moves) < 2000, "the hand does not end"
            self.moves.append(any_move(self.game, self.state, self.rng))
            self.events += self.game.apply(self.state, *self.moves[-1])
            yield self.state

    def sample(self, every):
        """Some of the positions in play."""
        return (s for s in self if self.rng.randrange(every) == 0 and not self.game.result(s))


def reshuffled(game, state, seat, rng):
    """A copy in which every piece hidden from that seat may have moved."""
    state = deepcopy(state)
    hidden = [p for p in game.piles(state) if p.seen_by is not None and seat not in p.seen_by]
    places = [
        (p.pieces, i) for p in hidden for i, face in enumerate(p.pieces) if game.can_hold(face)
    ]
    moved = rng.sample([pieces[i] for pieces, i in places], len(places))
    for (pieces, index), face in zip(places, moved, strict=True):
        pieces[index] = face
    for pile in hidden:
        if not pile.seen_by:
            rng.shuffle(pile.pieces)
    return state
