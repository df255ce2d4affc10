"""Positions and moves in notation. The earth tile is 8s, so the king is 9s."""

from functools import partial

from games.mahjong.shapes import Meld
from games.mahjong.tiles import parse
from games.taojiang import scoring
from games.taojiang.game import Taojiang
from games.taojiang.rules import Rules
from games.taojiang.scoring import By, Setting
from games.taojiang.state import Phase
from games.taojiang.wall import Wall
from tests.support import taojiang_deals
from tests.support.playouts import play_moves

GAME = Taojiang()
play = partial(play_moves, GAME)


def melds(text):
    return [Meld.parse(each) for each in text.split()]


def dealt(hands, draws="", kong="", sheet=(), **rules):
    """Return the state at the moment when the opening dice are thrown."""
    deal = taojiang_deals.deal(hands, draws, kong, sheet=list(sheet))
    return GAME.start({"revision": 1, "rules": rules, **deal})[0]


def position(hands, wall="1m2m3m4m6m7m8m9m9m9m", declared=None, **rules):
    """Return a state in which seat 0 has just drawn its last tile.

    A kong turns up the three tiles before the wall's last.
    """
    state = dealt({}, **rules)
    state.hands = [parse(hands.get(seat, taojiang_deals.IDLE[seat])) for seat in range(4)]
    state.wall = Wall(list(range(len(parse(wall)))), parse(wall), "8s", -1)
    state.phase, state.drew, state.have_drawn = Phase.TURN, By.DRAW, {0, 1, 2, 3}
    for seat, text in (declared or {}).items():
        state.melds[seat] = melds(text)
    return state


def under_way(hand, shown=None, thrown=None, left=40, **rules):
    """Return a position with the discards, hand sizes and wall length that bots read."""
    state = position({0: hand}, "1m" * left, shown, **rules)
    for seat in range(1, 4):
        state.hands[seat] = state.hands[seat][3 * len(state.melds[seat]) :]
        state.discards[seat] = parse((thrown or {}).get(seat, ""))
    return state


def offered(state, seat):
    prompt = GAME.waiting(state).prompts.get(seat)
    return [action for action in prompt.actions if "discard" not in action] if prompt else []


def changes(state):
    """Return each seat's change of score, skipping past the bird if it is being shown."""
    if state.phase is Phase.BIRD:
        play(state, "timer")
    return [share.change for share in GAME.result(state).shares]


def scored(tiles, by="draw", shown="", declared=False, **rules):
    """Return the fan and patterns, with `hard`, of a hand whose last tile is the winning one."""
    *hand, tile = parse(tiles)
    setting = Setting(Rules(**rules), "8s", tuple(melds(shown)), declared)
    score = scoring.score(hand, tile, By(by), setting)
    return score and " ".join([str(score.fan), *["hard"] * score.hard, *sorted(score.patterns)])
