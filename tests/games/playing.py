"""Whole hands of any game, played by a mix of skill and chance."""

import json
from copy import deepcopy
from functools import cache
from itertools import islice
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


@cache
def _script(game, seed, standing, switches):
    """A hand's seats, deal and moves. Kept, because choosing the moves is the slow part."""
    rng, switches = Random(seed), json.loads(switches)
    seats = range(rng.choice(game.traits.sizes))
    rules = game.rules.from_json(switches) if switches else random_rules(game, rng)
    deal = game.deal(rules, seats, json.loads(standing), rng)
    (state, _), moves = game.start(deal), []
    while not game.result(state):
        assert len(moves) < 2000, "the hand does not end"
        moves.append(any_move(game, state, rng))
        game.apply(state, *moves[-1])
    return seats, deal, moves, game.result(state)


class Playout:
    """Iterating gives the state before each move and after the last."""

    def __init__(self, game, seed, standing=None, switches=None):
        self.game, self.rng = game, Random(seed)
        script = _script(game, seed, json.dumps(standing), json.dumps(switches))
        self.seats, self.deal, self.script, self.result = deepcopy(script)
        self.state, self.events = game.start(self.deal)
        self.moves = []

    def __iter__(self):
        yield self.state
        for move in self.script:
            self.moves.append(move)
            self.events += self.game.apply(self.state, *move)
            yield self.state

    def sample(self, every):
        """Evenly spaced positions in play, and at least one."""
        first = self.rng.randrange(min(every, len(self.script)))
        return islice(self, first, len(self.script), every)


def match(game, preset):
    """Every hand of a whole match."""
    standing = None
    for seed in range(100, 200):
        yield (hand := Playout(game, seed, standing, {"preset": preset}))
        if hand.result.match_over:
            return
        standing = hand.result.standing
    raise AssertionError("the match does not end")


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
