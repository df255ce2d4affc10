"""Whole hands of any game, played by a mix of skill and chance."""

import json
import pickle
from functools import cache
from itertools import islice
from random import Random

from games.core.moves import TABLE
from games.core.switches import Conflict


def copied(value):
    """Return a deep copy. Pickling is several times quicker than `deepcopy`."""
    return pickle.loads(pickle.dumps(value))


def random_rules(game, rng):
    values = {}
    for name, switch in game.rules.declared().items():
        allowed = switch.span[:4] if switch.span else list(switch.choices or (True, False))
        if switch.is_list:
            values[name] = rng.sample(allowed, rng.randrange(4))
        else:
            values[name] = rng.choice([switch.default, rng.choice(allowed)])
    try:
        return game.rules.from_json(values)
    except Conflict:
        return random_rules(game, rng)


def play_moves(game, state, *moves):
    """Apply moves, each `timer` or a seat and its action, and return the kinds of their events."""
    events = []
    for move in moves:
        if move == "timer":
            events += game.apply(state, TABLE, game.waiting(state).timer.action)
        else:
            events += game.apply(state, int(move[0]), move[2:])
    return [event.kind for event in events]


def any_move(game, state, rng):
    """Return a random move of any seat or the timer. Rare verbs are as likely as common ones."""
    waiting = game.waiting(state)
    asked = [seat for seat, prompt in waiting.prompts.items() if not prompt.is_idle]
    actor = rng.choice([*asked, *([TABLE] if waiting.timer else [])])
    if actor is TABLE or (game.view(state, None).dealing and rng.random() < 0.9):
        return TABLE, waiting.timer.action
    prompt = waiting.prompts[actor]
    if (levels := game.traits.quick_levels) and rng.random() < 0.5:
        # Experts are slow, and have tests of their own.
        weights = [0.1 if level == "expert" else 1 for level in levels]
        advice = game.advise(game.view(state, actor), *rng.choices(levels, weights))
        if advice:
            return actor, advice[0].action
    if prompt.select and rng.random() < 0.8 and (chosen := any_selection(game, state, actor, rng)):
        return actor, " ".join([prompt.select.verb, *chosen])
    if not (prompt.options or prompt.default):
        return any_move(game, state, rng)
    verb = rng.choice(sorted({option.verb for option in prompt.options}) or [None])
    actions = [option.action for option in prompt.options if option.verb == verb]
    return actor, rng.choice(actions or [prompt.default])


def any_selection(game, state, seat, rng):
    """Return some neighbouring pieces of the hand, if they happen to be a legal selection."""
    view = game.view(state, seat)
    select = view.prompt.select
    size = rng.randint(select.least, min(select.most, select.least + 7))
    first = rng.randrange(max(1, len(view.hand) - size + 1))
    chosen = view.hand[first : first + size]
    preview = game.preview(view, chosen)
    return chosen if preview.legal and not preview.readings else ()


@cache
def _script(game, seed, standing, switches):
    """Return a hand's rules, seats, deal and moves, cached because choosing moves is slow."""
    rng, switches = Random(seed), json.loads(switches)
    rules = game.rules.from_json(switches) if switches else random_rules(game, rng)
    seats = sorted(rng.sample(game.traits.seats, rng.choice(game.sizes(rules))))
    if game.traits.levels:
        # Bots fill every seat, so only a game without them has gaps in its numbers.
        seats = list(range(len(seats)))
    deal = game.deal(rules, seats, json.loads(standing), rng)
    (state, _), moves = game.start(deal), []
    while not game.result(state):
        assert len(moves) < 2000, "the hand does not end"
        moves.append(any_move(game, state, rng))
        game.apply(state, *moves[-1])
    return rules, seats, deal, moves, game.result(state)


class Playout:
    """A seeded hand. Iterating over it gives the state before each move and after the last."""

    def __init__(self, game, seed, standing=None, switches=None):
        self.game, self.rng = game, Random(seed)
        script = _script(game, seed, json.dumps(standing), json.dumps(switches))
        self.rules, self.seats, self.deal, self.script, self.result = copied(script)
        self.state, self.events = game.start(self.deal)
        self.moves = []
        # A match's later hands are many, so the long ones are sampled more thinly.
        self.thinning = 3 if standing and len(self.script) > 80 else 1

    def __iter__(self):
        yield self.state
        for move in self.script:
            self.moves.append(move)
            self.events += self.game.apply(self.state, *move)
            yield self.state

    def sample(self, every):
        """Return evenly spaced positions in play, and at least one."""
        every *= self.thinning
        first = self.rng.randrange(min(every, len(self.script)))
        return islice(self, first, len(self.script), every)


def match(game, switches):
    """Yield every hand of a whole match."""
    standing = None
    for seed in range(100, 200):
        yield (hand := Playout(game, seed, standing, switches))
        if hand.result.match_over:
            return
        standing = hand.result.standing
    raise AssertionError("the match does not end")


def reshuffled(game, state, seat, rng):
    """Return a copy in which every piece that is hidden from that seat may have moved."""
    state = copied(state)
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
