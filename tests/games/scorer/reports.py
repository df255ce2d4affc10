"""Short ways to ask each game's scorer about a hand."""

from games.core.scorer import PadState
from games.registry import GAMES

HONGKONG, TAOJIANG = GAMES["hongkong"], GAMES["taojiang"]
OLD_STYLE = {"preset": "old_style"}
PAD = PadState({"dealer": 2, "round_wind": "2z"}, ("Ann", "Bo", "Cy", "Di"))


def report(game, switches, pad=None, **params):
    return game.scorer.report(game.rules.from_json(switches), params, pad)


def house(hand, pad=None, **params):
    return report(HONGKONG, {}, pad, hand=hand, **params)


def old_style(hand, switches=(), pad=None, **params):
    return report(HONGKONG, OLD_STYLE | dict(switches), pad, hand=hand, **params)


def taojiang(hand, switches=(), pad=None, king="9s", **params):
    return report(TAOJIANG, dict(switches), pad, hand=hand, king=king, **params)


def tapped(game, *taps, **params):
    for tap in taps:
        params = game.scorer.tap(game.rules(), params, tap)
    return params


def asked(found):
    return {q.key: [choice.value for choice in q.choices] for q in found.questions}


def patterns(found):
    return {line.key: line.worth for line in found.outcome.lines}


def yes_or_no(truth):
    return "yes" if truth else "no"
