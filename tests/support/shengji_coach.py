"""Checking the coach of Tractor or of Finding Friends in one position."""

from dataclasses import replace

from games.core.facts import Statement
from games.shengji import following, units
from games.shengji.state import Phase, action
from tools.coach_check.checking import checks_of, fault_of
from tools.coach_check.scenes import Scene, sentences
from tools.coach_check.shengji.position import is_same_move


def said(advice):
    return " ".join(map(str, advice.reasons))


def careless(view, rng):
    """Return a legal move that a person might make and the expert would not consider."""
    if not view.prompt.select:
        return rng.choice(view.prompt.actions)
    if view.phase is Phase.BURYING:
        return action("bury", rng.sample(view.hand, view.rules.kitty_size))
    if view.trick:
        costs = {card: rng.random() for card in view.hand}
        return action("play", following.cheapest(view.hand, view.duty, costs.get))
    found = units.split(rng.choice(view.trump.grouped(view.hand)), view.trump)
    thrown = found[: rng.randint(1, 2) if view.rules.throws else 1]
    return action("play", [card for unit in thrown for card in unit])


def descriptions(scene, moves):
    """Yield each sentence that describes one of two moves, with the scene that it is about."""
    options = tuple(scene.game.describe(scene.view, moves))
    assert [option.action for option in options] == moves
    for option, rival in zip(options, reversed(moves), strict=True):
        assert option.reasons and option.label
        about = replace(scene, action=option.action, rival=rival, options=options)
        yield from ((about, text) for text in (*option.reasons, *option.badges))
    if not is_same_move(*moves):
        # The search may prefer either move, so the contrast must be true the other way round too.
        about = replace(scene, action=moves[0], rival=moves[1], options=options[::-1])
        yield from ((about, text) for text in scene.game.contrast(scene.view, *moves))


def checked_claims(game, state, seat, rng):
    """Check all that is said to a seat, also of a careless move, and return the claims made."""
    view = game.view(state, seat)
    scene, coaching = Scene(game, state, view), game.coach(view)
    if not coaching.options:
        found = [(scene, text) for text in coaching.overview]
    else:
        found, move = list(sentences(scene, rng)), careless(view, rng)
        about = replace(scene, action=move, options=coaching.options, is_verdict=True)
        about = replace(about, rival=coaching.options[0].action)
        if verdict := game.assess(view, move):
            found += [(about, text) for text in (verdict.text, *verdict.reasons)]
        found += descriptions(scene, [coaching.options[0].action, move])
    found += [
        (about, p) for about, text in found for _, p in text.params if isinstance(p, Statement)
    ]
    for about, text in found:
        assert not fault_of(about, text, checks_of(game)), (str(text), about.action, view)
        assert "%(" not in str(text)
    return {text.fact.claim for _, text in found}


def holds(game, state, fact, move=None, rival=None):
    """Return the checker's opinion of a fact that is told to the seat whose turn it is."""
    scene = Scene(game, state, game.view(state, state.turn), move, rival)
    return checks_of(game)[fact.claim](scene, fact)
