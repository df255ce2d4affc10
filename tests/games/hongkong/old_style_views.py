"""Views of Old Style positions, for the tests of the bots and the coach."""

from games.hongkong.rules import OLD_STYLE, Rules
from games.hongkong.view import view
from games.mahjong.tiles import BONUS, parse
from tests.games.hongkong.positions import old_style, play

WALL = "9s" * 60


def random_old_style(rng):
    values = {"preset": OLD_STYLE}
    for name, switch in Rules.declared(OLD_STYLE).items():
        allowed = switch.span[:6] if switch.span else list(switch.choices or (True, False))
        is_list = switch.is_list
        values[name] = rng.sample(allowed, rng.randrange(7)) if is_list else rng.choice(allowed)
    return Rules.from_json(values)


def on_turn(hand, melds=None, discards=None, wall=WALL, flowers_held="2f", **rules):
    """Return East's view after a draw. Its flower is another seat's, and scores nothing."""
    state = old_style({0: hand}, wall=wall, melds=melds, **rules)
    state.flowers[0] = parse(flowers_held) if state.rules.flowers else []
    for seat in (1, 2, 3):
        state.hands[seat] = ["9s"] * (13 - 3 * len(state.melds[seat]))
    for seat, thrown in (discards or {}).items():
        state.discards[seat] = parse(thrown)
    return view(state, 0)


def offered(hand, tile, wall=WALL, **rules):
    """Return South's view of East's discard."""
    state = old_style({0: tile, 1: hand}, wall=wall, **rules)
    state.flowers[1] = ["1f"]
    play(state, f"0 discard {tile}")
    return view(state, 1)


def flower_offer(flowers, others="", wall=WALL):
    """Return South's view when it has just drawn that many bonus tiles."""
    state = old_style({0: "7z", 1: "147s258p369m1234z"}, wall=BONUS[flowers - 1] + wall)
    state.flowers[1], state.flowers[2] = list(BONUS[: flowers - 1]), parse(others)
    play(state, "0 discard 7z", "timer")
    return view(state, 1)
